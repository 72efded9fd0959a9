import type { BackendHost } from '../client/backend.js';
import type { PageAction } from '../client/state/state.js';
import { generateId } from '../id.js';
import { callHandler, inTime, readJson, resolveBody, threadPath, unexpectedResponse } from '../protocol/request.js';
import type { ConnectionOptions } from '../protocol/transport.js';
import type { ActionResult, PageCallBody } from '../protocol/wire.js';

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
