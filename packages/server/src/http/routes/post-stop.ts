import {
  applyChunks,
  getToolCallInfo,
  toolCallsOf,
  type AnyToolUIPart,
  type OutputAnswer,
  type ToolSet,
  type UIMessage,
} from '#core';
import type { ThreadKey } from '../../store/chat-store.js';
import { asString, optional, readJsonBody } from '../read-body.js';
import { emptyResponse } from '../refusal.js';
import { requestContext, resolveOption, type Exchange } from '../../handler/options.js';
import { lateResultChunk, type ResultChunk } from '../../run/late-result.js';
import { changeHead, endOpenCalls } from '../../thread/open-calls.js';
import { updateThread } from '../../thread/open-thread.js';
import { readMessage } from '../../thread/thread.js';
import { answerList, parseOutputAnswer } from '../../handler/turn/parse-turn.js';
import { outputChunk } from '../../handler/turn/record-answers.js';

/** Whether a call was waiting for the browser's output when it was cut short. */
function wasAwaitingOutput(part: AnyToolUIPart): boolean {
  // A call has a digest once its input has been accepted.
  const { answeredBy, outcome, awaitsApproval, schemaDigest } = getToolCallInfo(part);
  if (answeredBy !== 'browser' || !schemaDigest || (outcome !== 'unknown' && outcome !== 'stopped')) return false;
  return part.approval ? part.approval.approved === true : !awaitsApproval;
}

/** What browser tools and the person had come up with by the time of the stop. */
async function finishedResults(
  message: UIMessage,
  answers: OutputAnswer[],
  tools: ToolSet | undefined,
): Promise<ResultChunk[]> {
  const results: ResultChunk[] = [];
  for (const part of toolCallsOf(message)) {
    const answer = answers.find(({ toolCallId }) => toolCallId === part.toolCallId);
    if (!answer || !wasAwaitingOutput(part)) continue;
    // An output that does not fit must not keep the run from stopping.
    const chunk = await outputChunk(part, answer, tools).catch(() => undefined);
    if (chunk) results.push(lateResultChunk(part, chunk as ResultChunk));
  }
  return results;
}

/** `POST /:id/stop`: cancels the named run, or else the latest, and ends the calls that it left open. */
export async function postStop(exchange: Exchange, key: ThreadKey): Promise<Response> {
  const body = await readJsonBody(exchange.request, exchange.limits.bodyBytes);
  const runId = optional(asString, body.runId, 'runId');
  const answers = answerList(body.answers).map(parseOutputAnswer);

  await updateThread(exchange, key, async (thread) => {
    const { run, claims } = thread.state;
    if (!run || (runId ?? run.id) !== run.id) return undefined;
    if (run.leaseUntil !== undefined) return { state: { run: { ...run, isStopRequested: true } } };

    const head = await readMessage(exchange.store, key, thread.state.head);
    if (!head) return undefined;
    const endings = endOpenCalls(head.message, claims, 'stopped');
    const tools =
      answers.length > 0
        ? await resolveOption(exchange.options.tools, requestContext(exchange, key.id, body))
        : undefined;
    const chunks = [...endings, ...(await finishedResults(applyChunks(head.message, endings), answers, tools))];
    return chunks.length > 0 ? changeHead(head, claims, chunks) : undefined;
  });
  return emptyResponse();
}
