import { toolCallsOf, type ActionResult, type Feedback } from '#core';
import { callTool, queryTool, type PageRequest } from '../../handler/page-calls.js';
import { noThreadRefusal, refusal } from '../../refusal.js';
import type { ThreadKey } from '../../store/chat-store.js';
import { isTwin } from '../../thread/commands/page-calls.js';
import { withLiveReply } from '../../thread/draft.js';
import { forBrowser, PAGE_SIZE, toPage } from '../../thread/page.js';
import { readThread } from '../../thread/read-thread.js';
import { waitAtMost } from '../../wait-at-most.js';
import { bodyOf, jsonResponse, type Exchange } from '../exchange.js';
import { asId, asRecord, asRevision, asString, optional } from '../fields.js';
import { asReason, parsePageInput } from '../parse-command.js';
import { forTodaysTools } from '../thread-page.js';
import { respondTo } from './post-command.js';

/** Well within the time that a tab, or a proxy, waits for a response. A slower action's end comes by the feed. */
const ANSWER_WITHIN_MS = 20_000;

function parseRequest({ runtime }: Exchange, posted: Record<string, unknown>): PageRequest {
  const { toolName, input = {} } = asRecord(posted.command, 'command');
  asString(JSON.stringify(input), 'The input', runtime.limits.messageLength);
  return { toolName: asString(toolName, 'toolName', 200), input, body: parsePageInput(posted, runtime).body ?? {} };
}

/** `POST /:id/query`: runs a tool that changes nothing, and gives `{ output }`. */
export async function postQuery(exchange: Exchange, key: ThreadKey): Promise<Response> {
  const { runtime, actor } = exchange;
  const request = parseRequest(exchange, await bodyOf(exchange));
  return jsonResponse({
    output: await runtime.pageCalls.count(key.owner, () => queryTool(runtime, key, actor, request)),
  });
}

/** `POST /:id/calls`: makes an action, and answers when that has ended or waits. */
export async function postAction(exchange: Exchange, key: ThreadKey): Promise<Response> {
  const { runtime, store, actor } = exchange;
  const posted = await bodyOf(exchange);
  const after = optional(asRevision, posted.revision, 'revision');
  const id = asId(asRecord(posted.command, 'command').id, "The command's id");
  const request = { ...parseRequest(exchange, posted), id, isKnown: after !== undefined };

  let toolCallId = '';
  const done = runtime.pageCalls.count(key.owner, async () => {
    const action = await callTool(runtime, key, actor, request);
    toolCallId = action.toolCallId;
    await action.done;
  });
  runtime.inBackground(done.catch(() => {}));
  await waitAtMost(done, ANSWER_WITHIN_MS);

  const thread = await readThread(store, key, {
    branch: { limit: PAGE_SIZE },
    changedAfter: after,
    records: true,
    eventsAfter: 0,
  });
  if (!thread) throw noThreadRefusal(key.id);
  const calls = [...withLiveReply(thread).messages.values()].flatMap(({ message }) => toolCallsOf(forBrowser(message)));
  // A click that found the same action open has spent its id, and has no call of its own.
  const isSpent = thread.state.done.includes(id);
  const part =
    calls.findLast((call) => call.toolCallId === toolCallId) ??
    calls.findLast((call) => isSpent && isTwin(call, request.toolName, request.input));
  return jsonResponse({
    part,
    page: await forTodaysTools(exchange, thread, toPage(thread, { after })),
  } satisfies ActionResult);
}

/** `POST /:id/calls/:callId/state`: stores one value of a card's state. */
export async function postCallState(exchange: Exchange, key: ThreadKey, toolCallId: string): Promise<Response> {
  const { messageId, key: name, value = null, revision } = await bodyOf(exchange);
  const fields = { messageId: asId(messageId, 'messageId'), toolCallId, key: asString(name, 'key', 100), value };
  return respondTo(exchange, key, { type: 'setCallState', ...fields }, optional(asRevision, revision, 'revision'));
}

function parseFeedback(value: unknown): Feedback {
  const { rating, comment } = asRecord(value, 'feedback');
  if (rating !== 'up' && rating !== 'down') throw refusal('bad_request', 'The rating must be "up" or "down".');
  return { rating, comment: optional(asReason, comment, 'The comment') };
}

/** `POST /:id/messages/:messageId/feedback`: stores what the person thinks of a reply, or with `null` takes it back. */
export async function postFeedback(exchange: Exchange, key: ThreadKey, messageId: string): Promise<Response> {
  const { feedback, revision } = await bodyOf(exchange);
  const command = {
    type: 'setFeedback',
    messageId,
    feedback: optional(parseFeedback, feedback, 'feedback') ?? null,
  } as const;
  return respondTo(exchange, key, command, optional(asRevision, revision, 'revision'));
}
