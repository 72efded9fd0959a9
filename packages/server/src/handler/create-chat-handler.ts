import { ChatError, CLIENT_HEADER, compact, DEFAULT_API, type ToolSet } from '#core';
import { checkTools } from '../loop/check-tools.js';
import { checkModel } from '../loop/settings.js';
import { reportError } from '../report-error.js';
import { anonymous, identify } from '../http/identity.js';
import { checkOrigin } from '../http/origin.js';
import { emptyResponse, errorResponse, refusal } from '../http/refusal.js';
import { DEFAULT_LIMITS, type ChatHandlerOptions, type Runtime } from './options.js';
import { route } from '../http/routes/router.js';
import { RunRegistry } from '../run/run-registry.js';

const DEFAULT_LEASE_MS = 10_000;

/** A web-standard request handler. */
export interface ChatHandler {
  (request: Request): Promise<Response>;
  /** The id that tools are told for this request, for the app's own routes. An anonymous browser has none until it writes. */
  user(request: Request): Promise<string | undefined>;
}

function checkOptions({ store, user, model, tools }: ChatHandlerOptions): void {
  if (typeof store?.saveThread !== 'function') {
    throw new TypeError(
      'createChatHandler needs a `store`: sqliteStore(database), postgresStore(pool) or memoryStore().',
    );
  }
  if (typeof user === 'function' ? user === (anonymous as unknown) : user?.type !== 'anonymous') {
    throw new TypeError("createChatHandler needs `user`: a function that gives a request's user id, or anonymous().");
  }
  if (typeof model !== 'function') checkModel(model);
  if (typeof tools !== 'function') checkTools(tools);
}

function createRuntime(options: ChatHandlerOptions): Runtime {
  const { store, user, onError, waitUntil, leaseMs = DEFAULT_LEASE_MS } = options;
  const limits = { ...DEFAULT_LIMITS, ...compact(options.limits ?? {}) };
  const runs = new RunRegistry(limits.runsPerUser, typeof user === 'function' ? Infinity : user.maxRuns);
  const report = (error: unknown): void => reportError(onError, { error }, 'the chat handler');

  function inBackground(work: Promise<unknown>): void {
    const reported = work.catch(report);
    try {
      waitUntil?.(reported);
    } catch (error) {
      report(error);
    }
  }
  return { options, store, limits, leaseMs, runs, report, inBackground };
}

/** Serves a chat whose threads the server owns. Mount it on `basePath` and every path below that. */
export function createChatHandler<Tools extends ToolSet>(handlerOptions: ChatHandlerOptions<Tools>): ChatHandler {
  const options = handlerOptions as unknown as ChatHandlerOptions;
  checkOptions(options);
  const runtime = createRuntime(options);
  const basePath = (options.basePath ?? DEFAULT_API).replace(/\/$/, '');

  async function answer(request: Request): Promise<Response> {
    if (request.method === 'OPTIONS') return emptyResponse();
    const { pathname, searchParams: query } = new URL(request.url);
    if (!`${pathname}/`.startsWith(`${basePath}/`)) {
      throw refusal(
        'not_found',
        `The chat handler serves ${basePath}, not ${pathname}. Set \`basePath\` to where it is mounted.`,
      );
    }
    const identity = await identify(request, options.user);
    if (!identity) throw refusal('unauthorized', 'You are not signed in. Sign in and try again.');
    const { user, cookie } = identity;
    const exchange = { request, query, user, isOwnClient: request.headers.has(CLIENT_HEADER), ...runtime };
    const response = await route(exchange, pathname.slice(basePath.length));
    if (cookie && request.method === 'POST') response.headers.append('set-cookie', cookie);
    return response;
  }

  function explain(error: unknown): Response {
    if (ChatError.isInstance(error) && error.status) return errorResponse(error);
    runtime.report(error);
    return errorResponse(refusal('server_error', 'Something went wrong on the server. Try again.'));
  }

  async function handle(request: Request): Promise<Response> {
    if (typeof request?.headers?.get !== 'function') {
      throw new TypeError(
        'The chat handler takes a web Request. For Node or Express, wrap it in toNodeHandler from toolchat/node.',
      );
    }
    let corsHeaders = {};
    let response: Response;
    try {
      corsHeaders = checkOrigin(request, options.origins);
      response = await answer(request);
    } catch (error) {
      response = explain(error);
    }
    for (const [name, value] of Object.entries<string>(corsHeaders)) response.headers.set(name, value);
    return response;
  }

  async function knownUser(request: Request): Promise<string | undefined> {
    const identity = await identify(request, options.user);
    return identity?.cookie ? undefined : identity?.user;
  }

  return Object.assign(handle, { user: knownUser });
}
