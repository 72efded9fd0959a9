import { callLastHooks } from '../handler/call-hook.js';
import type { Runtime } from '../handler/runtime.js';
import type { ThreadKey } from '../store/chat-store.js';
import { waitAtMost } from '../wait-at-most.js';
import { endAwaitedCalls } from './commands/later-calls.js';
import { Draft } from './draft.js';
import { readForCommand } from './read-thread.js';
import type { HookCall, Thread } from './thread.js';

/** How long a deletion waits for the app's hooks. */
const HOOK_WAIT_MS = 2000;

interface Ended {
  thread: Thread;
  /** The hook calls that this change has stored. */
  stored: HookCall[];
  /** Those that were owed before, or that the store did not take. */
  others: HookCall[];
}

/** Stores the end of the calls that the app's hooks must hear of, so that a sweep tells them if this process dies. */
async function endCallsFirst({ store, options, report }: Runtime, key: ThreadKey): Promise<Ended | undefined> {
  for (;;) {
    const thread = await readForCommand(store, key, {});
    if (!thread) return undefined;
    const others = thread.state.outbox ?? [];
    const draft = new Draft(thread);
    if (options.onApprovalDecided ?? options.onCallCancelled) endAwaitedCalls(draft);
    const added = draft.state.outbox?.slice(others.length) ?? [];
    try {
      if (added.length === 0 || (await draft.save(store))) return { thread, stored: added, others };
    } catch (error) {
      // A full disk must not keep a thread from being deleted.
      report(error);
      return { thread, stored: [], others: [...others, ...added] };
    }
  }
}

/** Deletes a thread, and says whether there was one. */
export async function deleteThread(runtime: Runtime, key: ThreadKey): Promise<boolean> {
  const ended = await endCallsFirst(runtime, key);
  if (ended && ended.stored.length > 0) {
    const telling = callLastHooks(runtime, ended.thread, ended.stored);
    runtime.inBackground(telling);
    await waitAtMost(telling, HOOK_WAIT_MS);
  }
  const isDeleted = await runtime.store.deleteThread(key);
  runtime.stepLog?.forget(key.owner, key.id);
  if (ended && ended.others.length > 0) runtime.inBackground(callLastHooks(runtime, ended.thread, ended.others));
  return isDeleted || ended !== undefined;
}
