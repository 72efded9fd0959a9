import {
  applyChunks,
  getToolCallInfo,
  infoChunk,
  isSettled,
  mayHaveRun,
  partsBelow,
  settleChunks,
  settleOpenCalls,
  textEndings,
  toolCallsOf,
  whoActs,
  withTextDone,
  type AnyToolUIPart,
  type MessageBuilder,
  type ReplyEnd,
  type ToolChunk,
  type ToolOutcome,
  type UIMessage,
  type UIMessageChunk,
} from '#core';
import { agentReport, CUT_SHORT } from '../loop/agent/agent-report.js';
import type { Draft } from './draft.js';
import { isRunning, liveRun } from './thread.js';

/** How a call ends that is cut short: as unknown if it may have run, and otherwise as `outcome`. */
export function endingOf(draft: Draft, part: AnyToolUIPart, outcome: 'skipped' | 'stopped'): ToolOutcome {
  if (mayHaveRun(part, isRunning(draft.call(part.toolCallId)?.claim))) return 'unknown';
  // The person did answer a call that they approved, so it was not skipped.
  return part.approval?.approved ? 'stopped' : outcome;
}

/** Whether something has come for a message's calls that no run has taken up yet. */
function awaitsNextRun({ state }: Draft, messageId = ''): boolean {
  return state.hasNews === true && state.newsIn?.includes(messageId) === true;
}

/** Whether a call goes on when its turn does not: other people have to decide or have approved, or the app or an action is at work on it. */
export function outlivesTurn(draft: Draft, part: AnyToolUIPart): boolean {
  const actor = whoActs(part);
  const record = draft.call(part.toolCallId);
  // A sub-agent can ask the person in a message that the thread has moved on from. The next run acts on their approval.
  const isKept = getToolCallInfo(part).approvers !== undefined || awaitsNextRun(draft, record?.messageId);
  return (
    actor === 'approvers' ||
    actor === 'app' ||
    actor === 'action' ||
    (actor === 'server' && part.approval?.approved === true && isKept && !record?.claim)
  );
}

/** As `settleOpenCalls`, but a sub-agent's call ends only once all of its own have, and says which of those ran. */
function settleCalls(message: UIMessage, outcomeOf: (part: AnyToolUIPart) => ToolOutcome | undefined): ToolChunk[] {
  const isAgent = (part: AnyToolUIPart): boolean => whoActs(part) === 'agent';
  const chunks = settleOpenCalls(message, (part) => (isAgent(part) ? undefined : outcomeOf(part)));
  // The deepest are the last.
  for (const part of toolCallsOf(message).filter(isAgent).reverse()) {
    const outcome = outcomeOf(part);
    if (!outcome) continue;
    const parts = partsBelow(applyChunks(message, chunks).parts, part.toolCallId);
    if (toolCallsOf({ parts }).every(isSettled)) {
      chunks.push(...settleChunks(part, outcome, agentReport(CUT_SHORT, parts)));
    }
  }
  return chunks;
}

/** Ends the open calls, in every message, for which `outcomeOf` gives an outcome. Says whether there were any. */
export function endCalls(
  draft: Draft,
  outcomeOf: (part: AnyToolUIPart, messageId: string) => ToolOutcome | undefined,
): boolean {
  let hasEnded = false;
  for (const messageId of draft.openMessageIds()) {
    const message = draft.build(messageId)?.snapshot();
    const chunks = message ? settleCalls(message, (part) => outcomeOf(part, messageId)) : [];
    draft.apply(messageId, chunks);
    hasEnded ||= chunks.length > 0;
  }
  return hasEnded;
}

/** Ends the sub-agents that no run is going to take up, because their calls ended with nothing to wake them. */
export function endIdleAgents(draft: Draft): void {
  if (liveRun(draft) || !draft.openCalls().some(({ actor }) => actor === 'agent')) return;
  endCalls(draft, (part, messageId) =>
    whoActs(part) === 'agent' && !awaitsNextRun(draft, messageId) ? 'stopped' : undefined,
  );
}

/** A reply that its run has finished with, and the chunks that made it so. */
export interface EndedReply {
  message: UIMessage;
  chunks: UIMessageChunk[];
}

/** Ends a reply. After a stop or a failure no question or approval of the person's stays open. */
export function endReply(draft: Draft, builder: MessageBuilder, end: ReplyEnd | undefined): EndedReply {
  const reply = builder.snapshot();
  const isCutShort = end === 'stopped' || end === 'failed';
  const calls: ToolChunk[] = settleCalls(reply, (part) =>
    (isCutShort && !outlivesTurn(draft, part)) || whoActs(part) === 'model'
      ? endingOf(draft, part, 'stopped')
      : undefined,
  );
  const endings = end ? [...calls, infoChunk({ end })] : calls;
  // The builder is left as it is, because a save that meets a conflict ends the reply again.
  return { message: applyChunks(withTextDone(reply), endings), chunks: [...textEndings(builder), ...endings] };
}
