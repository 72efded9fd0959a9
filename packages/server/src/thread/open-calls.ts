import {
  applyChunks,
  getToolCallInfo,
  infoChunk,
  mayHaveRun,
  settleOpenCalls,
  textEndings,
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
import type { Draft } from './draft.js';
import { isRunning } from './thread.js';

/** How a call ends that is cut short: as unknown if it may have run, and otherwise as `outcome`. */
export function endingOf(draft: Draft, part: AnyToolUIPart, outcome: 'skipped' | 'stopped'): ToolOutcome {
  if (mayHaveRun(part, isRunning(draft.call(part.toolCallId)?.claim))) return 'unknown';
  // The person did answer a call that they approved, so it was not skipped.
  return part.approval?.approved ? 'stopped' : outcome;
}

/** Whether a call goes on when its turn does not: other people have to decide or have approved, or the app or an action is at work on it. */
export function outlivesTurn(draft: Draft, part: AnyToolUIPart): boolean {
  const actor = whoActs(part);
  const isApprovedByOthers = part.approval?.approved === true && getToolCallInfo(part).approvers !== undefined;
  return (
    actor === 'approvers' ||
    actor === 'app' ||
    actor === 'action' ||
    (actor === 'server' && isApprovedByOthers && !draft.call(part.toolCallId)?.claim)
  );
}

/** Ends the open calls, in every message, for which `outcomeOf` gives an outcome. Says whether there were any. */
export function endCalls(
  draft: Draft,
  outcomeOf: (part: AnyToolUIPart, messageId: string) => ToolOutcome | undefined,
): boolean {
  let hasEnded = false;
  for (const messageId of draft.openMessageIds()) {
    const chunks = settleOpenCalls(draft.build(messageId)?.snapshot(), (part) => outcomeOf(part, messageId));
    draft.apply(messageId, chunks);
    hasEnded ||= chunks.length > 0;
  }
  return hasEnded;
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
  const calls: ToolChunk[] = settleOpenCalls(reply, (part) =>
    (isCutShort && !outlivesTurn(draft, part)) || whoActs(part) === 'model'
      ? endingOf(draft, part, 'stopped')
      : undefined,
  );
  const endings = end ? [...calls, infoChunk({ end })] : calls;
  // The builder is left as it is, because a save that meets a conflict ends the reply again.
  return { message: applyChunks(withTextDone(reply), endings), chunks: [...textEndings(builder), ...endings] };
}
