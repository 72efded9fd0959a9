import { generateId, hasExpired, ownValue, settleOpenCalls } from '#core';
import type { ThreadKey } from '../store/chat-store.js';
import { refusal } from '../http/refusal.js';
import type { Runtime } from '../handler/options.js';
import { closeRun, INTERRUPTED } from '../run/close-run.js';
import { readReply } from '../run/stored-log.js';
import { changeHead } from './open-calls.js';
import { liveRun, readMessage, readThread, saveChange, type Change, type Claim, type Thread } from './thread.js';

const hasLapsed = (claim: Claim | undefined): boolean => (claim?.until ?? Infinity) <= Date.now();

/** Ends a run whose process has died. */
async function recoverRun({ store, runs }: Runtime, thread: Thread): Promise<Change | undefined> {
  const run = liveRun(thread);
  if (!run || runs.get(run.id) || (run.leaseUntil ?? 0) > Date.now()) return undefined;
  const reply = await readReply(store, thread, run.messageId);
  if (!reply) return undefined;

  const { message, state } = closeRun(reply.builder, thread.state.claims, { type: 'error', errorText: INTERRUPTED });
  // Followers may have seen events that were never stored, so the log cannot go on from here.
  const ended = { ...run, saved: 0, leaseUntil: undefined, error: run.isStopRequested ? undefined : INTERRUPTED };
  return {
    messages: [{ message, parentId: reply.parentId }],
    state: { ...state, run: ended, revision: generateId() },
    clearEvents: true,
  };
}

/** Ends the approvals that have expired, and the calls of tabs that have died. */
async function endLapsedCalls({ store }: Runtime, thread: Thread): Promise<Change | undefined> {
  const { claims, expiresAt = Infinity } = thread.state;
  if (expiresAt > Date.now() && !Object.values(claims).some(hasLapsed)) return undefined;
  const head = await readMessage(store, thread, thread.state.head);
  if (!head) return undefined;

  const chunks = settleOpenCalls(head.message, (part) => {
    if (hasLapsed(ownValue(claims, part.toolCallId))) return 'unknown';
    return hasExpired(part) ? 'expired' : undefined;
  });
  return changeHead(head, claims, chunks);
}

/** Reads a thread, first ending whatever in it has run out of time. So no background job is needed. */
export async function openThread(runtime: Runtime, key: ThreadKey): Promise<Thread | undefined> {
  for (;;) {
    const thread = await readThread(runtime.store, key);
    const repair = thread && (await (liveRun(thread) ? recoverRun : endLapsedCalls)(runtime, thread));
    if (!repair) return thread;
    const repaired = await saveChange(runtime.store, thread, repair);
    if (repaired) return repaired;
  }
}

export async function requireThread(runtime: Runtime, key: ThreadKey): Promise<Thread> {
  const thread = await openThread(runtime, key);
  if (!thread) throw refusal('not_found', `There is no thread "${key.id}" for this user.`);
  return thread;
}

/** Saves the change that `plan` makes, and plans again whenever someone else has changed the thread first. */
export async function updateThread(
  runtime: Runtime,
  key: ThreadKey,
  plan: (thread: Thread) => Change | undefined | Promise<Change | undefined>,
): Promise<Thread> {
  for (;;) {
    const thread = await requireThread(runtime, key);
    const change = await plan(thread);
    const saved = change ? await saveChange(runtime.store, thread, change) : thread;
    if (saved) return saved;
  }
}
