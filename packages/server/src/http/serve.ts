import { CLIENT_HEADER, PROTOCOL_VERSION, type ChatError } from '#core';
import type { Runtime } from '../handler/runtime.js';
import { refusal, refusalStatus, shuttingDownRefusal } from '../refusal.js';
import type { Session } from '../thread/thread.js';
import { emptyResponse, errorResponse, type Exchange } from './exchange.js';
import { identify } from './identity.js';
import { checkOrigin } from './origin.js';
import { route } from './router.js';

/** Marks a request that has been sent back once for its cookie. */
const COOKIE_MARK = 'toolchat-cookie';

/**
 * Has a browser send its first message or action again with its new cookie. Were the message taken now and the response lost,
 * the retry would come from another user, and be carried out a second time.
 */
function cookieRedirect({ request, query, isStranger, isOwnClient }: Exchange, path: string): Response | undefined {
  const isFromBrowser = isOwnClient || request.headers.has('origin');
  const isCommand = request.method === 'POST' && /^\/?$|\/calls$/.test(path);
  if (!isStranger || !isFromBrowser || !isCommand || query.has(COOKIE_MARK)) return undefined;
  const location = `?${new URLSearchParams([...query, [COOKIE_MARK, '1']])}`;
  return new Response(null, { status: 307, headers: { location, 'cache-control': 'no-store' } });
}

function explain(runtime: Runtime, error: unknown, session?: Session): Response {
  const status = refusalStatus(error);
  if (status !== undefined) return errorResponse(error as ChatError, status);
  runtime.report(error, session && { user: session.id, session });
  return errorResponse(refusal('server_error', 'Something went wrong on the server. Try again.'), 500);
}

async function answer(runtime: Runtime, request: Request): Promise<Response> {
  const { basePath, store } = runtime;
  if (request.method === 'OPTIONS') return emptyResponse();
  if (runtime.isClosed) throw shuttingDownRefusal();
  const { pathname, searchParams: query } = new URL(request.url);
  if (!`${pathname}/`.startsWith(`${basePath}/`)) {
    throw refusal(
      'not_found',
      `The chat handler serves ${basePath}, not ${pathname}. Set \`basePath\` to where it is mounted.`,
    );
  }
  const version = request.headers.get(CLIENT_HEADER);
  if (version !== null && version !== PROTOCOL_VERSION) {
    throw refusal('bad_request', 'This page is out of date. Reload it.');
  }

  const identity = await identify(request, runtime.options.user);
  if (!identity) throw refusal('unauthorized', 'You are not signed in. Sign in and try again.');
  const { session, cookie } = identity;
  const actor = { role: 'owner', session, request } as const;
  const exchange = {
    runtime,
    store,
    request,
    query,
    actor,
    isStranger: cookie !== undefined,
    isOwnClient: version !== null,
  };
  const path = pathname.slice(basePath.length);
  try {
    const response = cookieRedirect(exchange, path) ?? (await route(exchange, path));
    if (cookie && request.method === 'POST') response.headers.append('set-cookie', cookie);
    return response;
  } catch (error) {
    return explain(runtime, error, session);
  }
}

/** Answers one request. It only parses, signs in and dispatches. */
export async function serve(runtime: Runtime, request: Request): Promise<Response> {
  if (typeof request?.headers?.get !== 'function') {
    throw new TypeError(
      'The chat handler takes a web Request. For Node or Express, wrap it in toNodeHandler from toolchat/node.',
    );
  }
  let corsHeaders = {};
  let response: Response;
  try {
    corsHeaders = checkOrigin(request, runtime.options.origins);
    response = await answer(runtime, request);
  } catch (error) {
    response = explain(runtime, error);
  }
  for (const [name, value] of Object.entries<string>(corsHeaders)) response.headers.set(name, value);
  return response;
}
