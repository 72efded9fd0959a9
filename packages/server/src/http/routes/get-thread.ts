import { isToolUIPart, type ThreadPage, type UIMessage } from '#core';
import type { ThreadKey } from '../../store/chat-store.js';
import { pageSize } from '../read-body.js';
import { emptyResponse, jsonResponse, refusal } from '../refusal.js';
import { requestContext, resolveOption, type Exchange } from '../../handler/options.js';
import { readHead } from '../../run/stored-log.js';
import { MessageTree } from '../../thread/branches.js';
import { requireThread } from '../../thread/open-thread.js';
import { degradeStaleCalls } from '../../thread/stale-calls.js';
import { liveRun, parseMessage } from '../../thread/thread.js';

async function forTodaysTools(exchange: Exchange, key: ThreadKey, messages: UIMessage[]): Promise<UIMessage[]> {
  if (!messages.some(({ parts }) => parts.some(isToolUIPart))) return messages;
  const option = exchange.options.tools;
  // History stays readable while a source of tools, such as an MCP server, is down.
  const tools = await resolveOption(option, requestContext(exchange, key.id)).catch((error: unknown) => {
    exchange.report(error);
    return undefined;
  });
  return Promise.all(messages.map((message) => degradeStaleCalls(message, tools, typeof option !== 'function')));
}

/** `GET /:id`: a page of the current branch, or 204 if the client's `revision` is still good. */
export async function getThread(exchange: Exchange, key: ThreadKey): Promise<Response> {
  const { store, query } = exchange;
  const thread = await requireThread(exchange, key);
  const { head, revision, run, claims, allowances } = thread.state;
  const isRunning = liveRun(thread) !== undefined;
  const runningCalls = Object.keys(claims).filter((id) => claims[id]?.until !== undefined);
  if (query.get('revision') === revision && !isRunning && runningCalls.length === 0) return emptyResponse();

  const tree = new MessageTree(await store.getLinks(key));
  const cursor = query.get('cursor');
  if (cursor !== null && !tree.get(cursor)) throw refusal('bad_request', 'The cursor is not from this thread.');
  const links = tree.pathTo(cursor ?? head, pageSize(query));
  const ids = links.map(({ id }) => id);
  const messages = (await store.getMessages(key, ids)).map((stored) => parseMessage(stored).message);
  const reply = isRunning && cursor === null ? await readHead(store, thread) : undefined;
  if (reply) messages.splice(-1, 1, reply);

  return jsonResponse({
    messages: await forTodaysTools(exchange, key, messages),
    cursor: links[0]?.parentId ?? undefined,
    branches: tree.versionsOf(links),
    revision,
    runId: run?.id,
    isRunning,
    error: run?.messageId === head ? run.error : undefined,
    allowances,
    runningCalls,
  } satisfies ThreadPage);
}
