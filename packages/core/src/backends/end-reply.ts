// How a reply ends where no server keeps the thread, so that the tab has to say.
import { mayHaveRun } from '../call/call-rules.js';
import { settleOpenCalls, withTextDone } from '../call/settle.js';
import { getToolCallInfo, type AnyToolUIPart, type ToolOutcome } from '../call/tool-part.js';
import type { ReplyState } from '../client/state/state.js';
import { applyChunks } from '../message/message-builder.js';
import { withInfo, type ReplyEnd } from '../message/message-info.js';
import type { UIMessage } from '../message/ui-message.js';
import type { FinishReason } from '../protocol/ui-chunk.js';

const ENDS: Partial<Record<FinishReason, ReplyEnd>> = {
  length: 'length',
  'content-filter': 'refused',
  error: 'failed',
};

/** Nothing tells us whether the server began a call, but this tab knows which of the browser's it did. */
function outcomeOf(part: AnyToolUIPart, calls: ReplyState['calls']): ToolOutcome {
  const stage = calls.get(part.toolCallId);
  const isClaimed = getToolCallInfo(part).answeredBy !== 'browser' || stage === 'running' || stage === 'over';
  return mayHaveRun(part, isClaimed) ? 'unknown' : 'stopped';
}

/** A reply that was stopped or broke off, with its open calls ended. */
export function brokenReply(reply: UIMessage, end: 'stopped' | 'failed', calls: ReplyState['calls']): UIMessage {
  const endings = settleOpenCalls(reply, (part) => outcomeOf(part, calls));
  return withInfo(applyChunks(withTextDone(reply), endings), { end });
}

/** A reply whose stream came to its end, marked if that was not a good one. The backend's own mark stands. */
export function finishedReply(reply: UIMessage, finishReason: FinishReason | undefined): UIMessage {
  const isEmpty = reply.parts.every(
    (part) => part.type === 'step-start' || (part.type === 'text' && !part.text.trim()),
  );
  const end = (finishReason && ENDS[finishReason]) ?? (isEmpty ? 'empty' : undefined);
  return end && !reply.info?.end ? withInfo(reply, { end }) : reply;
}
