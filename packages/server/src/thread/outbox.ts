// What the app's hooks have yet to hear of. It is stored with the change that it tells of, so a crash loses none of it.
import { generateId, type AnyToolUIPart } from '#core';
import type { CallRecord, HookCall } from './thread.js';
import { requestId } from './to-stored.js';

const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = 60 * 60_000;

export function newHookCall(about: HookCall['about'], now: number): HookCall {
  return { id: generateId(), about, tries: 1, retryAt: now + FIRST_RETRY_MS };
}

/** What is to be done when a call goes from one record to the next. */
export function hooksFor(
  part: AnyToolUIPart,
  before: CallRecord | undefined,
  after: CallRecord,
  now: number,
): Array<HookCall['about']> {
  if (before?.actor === after.actor) return [];
  const hooks: Array<HookCall['about']> = [];
  const { id: toolCallId, toolName } = after;
  if (before?.state === 'approval-requested' && after.actor === 'action') hooks.push({ hook: 'action', toolCallId });
  if (after.actor === 'approvers') hooks.push({ hook: 'onApprovalRequested', requestId: requestId(part) });
  if (before?.actor === 'approvers') hooks.push({ hook: 'onApprovalDecided', requestId: requestId(part) });
  if (before?.actor === 'app' && after.outcome === 'unknown') {
    const reason = (before.deadline ?? Infinity) <= now ? 'deadline' : 'stopped';
    hooks.push({ hook: 'onCallCancelled', toolCallId, toolName, reason });
  }
  return hooks;
}

/** The same calls, with each that is overdue set to be made again. */
export function withRetries(outbox: HookCall[], now: number): HookCall[] {
  if (outbox.every(({ retryAt }) => retryAt > now)) return outbox;
  return outbox.map((call) => {
    const delay = Math.min(FIRST_RETRY_MS * 2 ** call.tries, LONGEST_RETRY_MS);
    return call.retryAt > now ? call : { ...call, tries: call.tries + 1, retryAt: now + delay };
  });
}

/** A hook that has failed for about a day is not going to work. */
export const isSpent = ({ tries }: HookCall): boolean => tries >= 30;
