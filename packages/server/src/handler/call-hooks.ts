import { readRequest } from '../approval/requests.js';
import type { HookCall, Thread } from '../thread/thread.js';
import type { Runtime } from './runtime.js';

/** A hook that has failed for a day is not going to work. */
const MAX_TRIES = 30;

export async function callHook(
  { options, store }: Runtime,
  { row, turn }: Thread,
  about: HookCall['about'],
): Promise<void> {
  const origin = { user: row.owner, session: turn?.session ?? { id: row.owner }, threadId: row.id };
  if (about.hook === 'onCallCancelled') {
    const { hook, ...call } = about;
    await options[hook]?.({ ...origin, ...call });
    return;
  }
  const approval = options[about.hook] && (await readRequest(store, about.requestId));
  if (approval) await options[about.hook]?.({ ...origin, approval });
}

/** Makes the hook calls that a change has added or renewed. Gives the ids of those that need not be made again. */
export async function callHooks(runtime: Runtime, thread: Thread, calls: HookCall[]): Promise<string[]> {
  const done: string[] = [];
  for (const { id, about, tries } of calls) {
    try {
      await callHook(runtime, thread, about);
      done.push(id);
    } catch (error) {
      runtime.report(error, { user: thread.row.owner, session: thread.turn?.session, threadId: thread.row.id });
      if (tries >= MAX_TRIES) done.push(id);
    }
  }
  return done;
}
