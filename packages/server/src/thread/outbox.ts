// What the app's hooks have yet to hear of. It is stored with the change that it tells of, so a crash loses none of it.
import { generateId, getToolCallInfo, type AnyToolUIPart } from '#core';
import type { CallRecord, HookCall } from './thread.js';
import { requestId } from './to-stored.js';

const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = 60 * 60_000;

const hookCall = (about: HookCall['about'], now: number): HookCall => ({
  id: generateId(),
  about,
  tries: 1,
  retryAt: now + FIRST_RETRY_MS,
});

/** The hook to call when a call goes from one record to the next, if there is one. */
export function hookCallFor(
  part: AnyToolUIPart,
  before: CallRecord | undefined,
  after: CallRecord,
  now: number,
): HookCall | undefined {
  if (before?.actor === after.actor) return undefined;
  if (after.actor === 'approvers') return hookCall({ hook: 'onApprovalRequested', requestId: requestId(part) }, now);
  if (before?.actor === 'approvers') return hookCall({ hook: 'onApprovalDecided', requestId: requestId(part) }, now);

  const { deferredUntil } = getToolCallInfo(part);
  if (before?.actor !== 'app' || after.outcome !== 'unknown' || deferredUntil === undefined) return undefined;
  const reason = deferredUntil <= now ? 'deadline' : 'stopped';
  return hookCall({ hook: 'onCallCancelled', toolCallId: after.id, toolName: after.toolName, reason }, now);
}

/** The same calls, with each that is overdue set to be made again. */
export function withRetries(outbox: HookCall[], now: number): HookCall[] {
  if (outbox.every(({ retryAt }) => retryAt > now)) return outbox;
  return outbox.map((call) => {
    const delay = Math.min(FIRST_RETRY_MS * 2 ** call.tries, LONGEST_RETRY_MS);
    return call.retryAt > now ? call : { ...call, tries: call.tries + 1, retryAt: now + delay };
  });
}
