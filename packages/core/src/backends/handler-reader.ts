import type { BackendHost, BackendResponse } from '../client/backend.js';
import { canUsePage } from '../client/state/reduce-page.js';
import { hasCode } from '../errors.js';
import { callHandler, inTime, readJson, threadPath, unexpectedResponse, type Call } from '../protocol/request.js';
import type { ConnectionOptions } from '../protocol/transport.js';
import type { ThreadPage } from '../protocol/wire.js';

/** Any other 404 is a proxy's or a router's, and says nothing about the thread. */
export function unlessNotFound(error: unknown): undefined {
  if (hasCode(error, 'not_found')) return undefined;
  throw error;
}

export async function readPage(response: Response): Promise<ThreadPage> {
  const page = await readJson<ThreadPage | null>(response);
  if (!Array.isArray(page?.messages)) throw unexpectedResponse(response);
  return page;
}

export interface HandlerReader {
  /** Calls a route below the thread's. */
  call: (path: string, init?: Omit<Call, 'headers'>, headers?: HeadersInit) => Promise<Response>;
  /** The query that asks only for what the tab lacks. */
  sinceRevision: () => string;
  load: (signal: AbortSignal) => Promise<BackendResponse>;
  loadOlder: (cursor: string) => Promise<ThreadPage>;
}

/** The part of the handler's client that opens a thread, which is all that a first paint needs. */
export function handlerReader({ getState, getOptions }: BackendHost<ConnectionOptions>): HandlerReader {
  function call(path: string, init: Omit<Call, 'headers'> = {}, headers?: HeadersInit): Promise<Response> {
    const { id = '', turnOptions } = getState();
    return inTime(callHandler(getOptions(), threadPath(id) + path, init, turnOptions, { headers }));
  }

  function sinceRevision(): string {
    const { revision } = getState().thread;
    return revision === undefined ? '' : `?revision=${revision}`;
  }

  const loadOlder = async (cursor: string): Promise<ThreadPage> =>
    readPage(await call(`?cursor=${encodeURIComponent(cursor)}`));

  async function load(signal: AbortSignal): Promise<BackendResponse> {
    const response = await call(sinceRevision(), { signal }).catch(unlessNotFound);
    if (!response) return { isMissing: true };
    if (response.status === 204) return {};
    const page = await readPage(response);
    return { page: canUsePage(getState().thread, page) ? page : await readPage(await call('', { signal })) };
  }

  return { call, sinceRevision, load, loadOlder };
}
