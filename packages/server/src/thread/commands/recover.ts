import { applyChunks, settleOpenCalls, whoActs, withTextDone, type AnyToolUIPart, type ToolOutcome } from '#core';
import type { Draft } from '../draft.js';
import { endCalls, endingOf, endReply, outlivesTurn } from '../open-calls.js';
import { withRetries } from '../outbox.js';
import { liveRun, type RunState } from '../thread.js';
import { beginRun, currentTurn, finishedPart } from './begin-run.js';
import type { Circumstances, Command } from './command.js';
import { advance, ROOM_WAIT_MS, scheduleAdvance } from './queue.js';

/** A reply that kills its process would otherwise take down one after another. */
const MAX_RECOVERIES = 2;
export const INTERRUPTED = 'The reply was interrupted before it finished. Try again.';

/** How a call ends whose process has gone. A decision or a sub-agent is kept for the next run, and so is whatever waits for the browser. */
function orphanEnding(draft: Draft, part: AnyToolUIPart): ToolOutcome | undefined {
  const actor = whoActs(part);
  if (actor === 'person' || actor === 'browser' || actor === 'agent' || outlivesTurn(draft, part)) return undefined;
  const ending = endingOf(draft, part, 'stopped');
  return ending === 'stopped' && part.state === 'approval-responded' ? undefined : ending;
}

/** Has a new run go on from the finished steps of one whose process has gone, or else ends its reply. */
function takeOver(draft: Draft, run: RunState, circumstances: Circumstances): void {
  const builder = draft.build(run.messageId);
  if (!builder) return;
  const recoveries = run.recoveries + (run.isHandedOver ? 0 : 1);
  const isOver = run.isStopRequested || recoveries > MAX_RECOVERIES;
  const error = isOver && !run.isStopRequested ? ({ code: 'run_failed', message: INTERRUPTED } as const) : undefined;

  // Followers may have seen events that were never stored, so the log cannot go on from here.
  draft.extras.dropEvents = 'all';
  draft.state.deliveries = [];
  draft.state.run = { ...run, leaseUntil: undefined, hasLapsed: true, error };
  if (isOver) draft.replace(endReply(draft, builder, error ? 'failed' : 'stopped').message);
  else {
    const reply = withTextDone(builder.snapshot());
    const endings = settleOpenCalls(reply, (part) => orphanEnding(draft, part));
    draft.replace(applyChunks(reply, endings));
  }
  endCalls(draft, (part) => orphanEnding(draft, part));
  if (isOver) return scheduleAdvance(draft);

  const { kept, carriesOn } = finishedPart(draft.find(run.messageId)?.message ?? builder.snapshot(), run);
  draft.replace(kept);
  beginRun(draft, currentTurn(draft, circumstances), {
    recoveries,
    carriesOn,
    formerIds: [...(run.formerIds ?? []), run.id],
  });
}

/** Ends the calls that have passed their deadline, and those of tabs that have died. */
export function endLapsedCalls(draft: Draft): void {
  const hasPassed = (time = Infinity): boolean => time <= draft.now;
  if (!draft.openCalls().some(({ claim, deadline }) => hasPassed(claim?.until) || hasPassed(deadline))) return;
  endCalls(draft, (part) => {
    const { claim, deadline } = draft.call(part.toolCallId) ?? {};
    if (!hasPassed(claim?.until) && !hasPassed(deadline)) return undefined;
    return part.state === 'approval-requested' ? 'expired' : 'unknown';
  });
  scheduleAdvance(draft);
}

/** Does whatever has fallen due in a thread. */
export function recover(draft: Draft, _command: Command<'recover'>, circumstances: Circumstances): void {
  const run = liveRun(draft);
  if (run) {
    if ((run.leaseUntil ?? 0) > draft.now) return;
    const waitsForRoom = circumstances.isFull && run.isHandedOver && !run.isStopRequested;
    if (!waitsForRoom) return takeOver(draft, run, circumstances);
    draft.isQuiet = true;
    draft.state.run = { ...run, leaseUntil: draft.now + ROOM_WAIT_MS };
    return;
  }
  if (draft.state.outbox) draft.state.outbox = withRetries(draft.state.outbox, draft.now);
  endLapsedCalls(draft);
  if ((draft.state.freeEventsAt ?? Infinity) <= draft.now) {
    draft.extras.dropEvents = 'all';
    draft.state.freeEventsAt = undefined;
  }
  if ((draft.state.advanceAt ?? Infinity) <= draft.now) advance(draft, {}, circumstances);
}
