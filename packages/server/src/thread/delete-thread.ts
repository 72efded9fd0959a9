import { callHook } from '../handler/call-hook.js';
import type { Runtime } from '../handler/runtime.js';
import type { ThreadKey } from '../store/chat-store.js';
import { Draft } from './draft.js';
import { endCalls, endingOf } from './open-calls.js';
import { readForCommand } from './read-thread.js';

/**
 * Deletes a thread, and says whether there was one. It writes nothing first, so that it works on a full disk. That leaves
 * the hooks about its open calls nowhere to wait, so each is tried once.
 */
export async function deleteThread(runtime: Runtime, key: ThreadKey): Promise<boolean> {
  const thread = await readForCommand(runtime.store, key, {});
  if (!(await runtime.store.deleteThread(key))) return false;
  runtime.stepLog?.forget(key.owner, key.id);
  if (!thread) return true;
  const draft = new Draft(thread);
  endCalls(draft, (part) => endingOf(draft, part, 'skipped'));
  for (const { about } of draft.state.outbox ?? []) runtime.inBackground(callHook(runtime, thread, about));
  return true;
}
