import { toolCallsOf } from '../call/tool-part.js';
import type { BackendHost } from '../client/backend.js';
import type { PageAction } from '../client/state/state.js';
import { ChatError } from '../errors.js';
import { generateId } from '../id.js';
import { callHandler, inTime, readJson, resolveBody, threadPath, unexpectedResponse } from '../protocol/request.js';
import type { ConnectionOptions } from '../protocol/transport.js';
import { MAX_STATE_LENGTH, type ActionResult, type PageCallBody, type ThreadPage } from '../protocol/wire.js';
import { handlerReader, readPage } from './handler-reader.js';

type Host = BackendHost<ConnectionOptions>;

async function post({ getState, getOptions }: Host, path: string, body: PageCallBody): Promise<Response> {
  // A query needs no thread, and does not start one.
  const { id = generateId(), turnOptions } = getState();
  const json = { ...(await resolveBody(getOptions(), turnOptions)), ...body };
  return inTime(callHandler(getOptions(), threadPath(id) + path, { json }, turnOptions));
}

export async function postAction(host: Host, command: PageAction): Promise<ActionResult> {
  const response = await post(host, '/calls', { command, revision: host.getState().thread.revision });
  const result = await inTime(readJson<ActionResult | null>(response));
  if (!Array.isArray(result?.page?.messages)) throw unexpectedResponse(response);
  return result;
}

export async function postQuery(host: Host, toolName: string, input: unknown): Promise<unknown> {
  const response = await post(host, '/query', { command: { toolName, input } });
  return (await inTime(readJson<{ output: unknown }>(response))).output;
}

export async function postCallState(host: Host, toolCallId: string, key: string, value: unknown): Promise<ThreadPage> {
  const { messages, revision } = host.getState().thread;
  const message = messages.findLast((each) => toolCallsOf(each).some((part) => part.toolCallId === toolCallId));
  if (!message) throw new ChatError('not_found', 'This chat shows no such call.');
  // A browser fails a large `keepalive` request as if the network were down, so the server could not say why.
  if (JSON.stringify(value).length > MAX_STATE_LENGTH) {
    throw new ChatError('too_large', `The state of one call is limited to ${MAX_STATE_LENGTH} characters of JSON.`);
  }
  const json = { messageId: message.id, key, value, revision };
  const response = await handlerReader(host).call(`/calls${threadPath(toolCallId)}/state`, { json, keepalive: true });
  return inTime(readPage(response));
}
