import type { ToolSet } from '#core';
import { anonymous, identify } from '../http/identity.js';
import { serve } from '../http/serve.js';
import { checkTools } from '../loop/check-tools.js';
import { checkModel, checkRange, LONGEST_TIMEOUT_MS } from '../loop/settings.js';
import type { Session } from '../thread/thread.js';
import { waitAtMost } from '../wait-at-most.js';
import { approvalsApi, type ApprovalsApi } from './approvals-api.js';
import { callsApi, type CallsApi } from './calls-api.js';
import type { ChatHandlerOptions } from './options.js';
import { createRuntime, type Runtime } from './runtime.js';
import { startSweeping } from './sweep-timer.js';
import { sweep } from './sweep.js';
import { ownerOf, threadsApi, type ThreadsApi } from './threads-api.js';
import { deleteUser, exportUser, type UserExport } from './users-api.js';

/** Within the 30 seconds that Kubernetes, Heroku and ECS give a process to end. */
const DEFAULT_CLOSE_MS = 25_000;
/** How long the last saves get, once the tools have had their time. */
const LAST_SAVES_MS = 2000;

/** A web-standard request handler, and the server's own way into the same threads. */
export interface ChatHandler<AppSession extends Session = Session> {
  (request: Request): Promise<Response>;
  /** The id that tools are told for this request, for the app's own routes. An anonymous browser has none until it writes. */
  user(request: Request): Promise<string | undefined>;
  threads: ThreadsApi<AppSession>;
  approvals: ApprovalsApi;
  calls: CallsApi;
  /** Deletes all of a user's threads, files and requests for approval. Their decisions on other people's requests stay. */
  deleteUser(user: string): Promise<void>;
  /** Gives all that is stored about a user. */
  exportUser(user: string): Promise<UserExport>;
  /** Takes up lapsed runs, ends what has passed its deadline, and deletes what is no longer kept. */
  sweep(): Promise<void>;
  /**
   * Refuses new requests, lets running tools finish, for 25 seconds by default, and leaves the rest of each reply to
   * another process. Call it before the process ends.
   */
  close(options?: { timeoutMs?: number }): Promise<void>;
}

function checkOptions({ store, user, model, tools, retention, suggestions }: ChatHandlerOptions): void {
  if (typeof store?.readThread !== 'function') {
    throw new TypeError(
      'createChatHandler needs a `store`: sqliteStore(database), postgresStore(pool) or memoryStore().',
    );
  }
  if (typeof user === 'function' ? user === (anonymous as unknown) : user?.type !== 'anonymous') {
    throw new TypeError("createChatHandler needs `user`: a function that gives a request's user id, or anonymous().");
  }
  if (retention !== undefined && !(retention?.days > 0)) {
    throw new TypeError('`retention` must be like { days: 90 }, with a number above 0.');
  }
  if (suggestions && typeof suggestions !== 'function' && !suggestions.specificationVersion) {
    throw new TypeError("`suggestions` must be a model, such as openai('gpt-5-nano'), or a function that gives texts.");
  }
  if (typeof model !== 'function') checkModel(model);
  if (typeof tools !== 'function') checkTools(tools);
}

/** A number that came from a missing environment variable is NaN, which every comparison lets pass. */
function checkNumbers({ limits = {}, leaseMs, sweepMs, pollMs }: ChatHandlerOptions): void {
  for (const [name, limit] of Object.entries(limits)) {
    checkRange(`limits.${name}`, limit, name === 'runsPerUser' ? 1 : 0);
  }
  checkRange('leaseMs', leaseMs, 1, LONGEST_TIMEOUT_MS);
  if (sweepMs !== false) checkRange('sweepMs', sweepMs, 0, LONGEST_TIMEOUT_MS);
  if (pollMs !== false) checkRange('pollMs', pollMs, 0, LONGEST_TIMEOUT_MS);
}

async function close(runtime: Runtime, timeoutMs: number): Promise<void> {
  const { background } = runtime;
  runtime.isClosed = true;
  for (const run of runtime.runs.all()) run.handOver(timeoutMs);

  async function finishBackground(): Promise<void> {
    while (background.size > 0) await Promise.all(background);
  }
  await waitAtMost(finishBackground(), timeoutMs + LAST_SAVES_MS);
  runtime.readers.closeAll();
}

/** Serves a chat whose threads the server owns. Mount it on `basePath` and every path below that. */
export function createChatHandler<Tools extends ToolSet, AppSession extends Session = Session>(
  handlerOptions: ChatHandlerOptions<Tools, AppSession>,
): ChatHandler<AppSession> {
  const options = handlerOptions as unknown as ChatHandlerOptions;
  checkOptions(options);
  checkNumbers(options);
  const runtime = createRuntime(options);
  const stopSweeping = startSweeping(runtime);

  return Object.assign((request: Request) => serve(runtime, request), {
    threads: threadsApi(runtime),
    approvals: approvalsApi(runtime),
    calls: callsApi(runtime),
    deleteUser: async (user: string) => deleteUser(runtime, ownerOf(user)),
    exportUser: async (user: string) => exportUser(runtime, ownerOf(user)),
    sweep: () => sweep(runtime),
    async user(request: Request) {
      const identity = await identify(request, options.user);
      return identity?.cookie ? undefined : identity?.session.id;
    },
    close({ timeoutMs = DEFAULT_CLOSE_MS } = {}) {
      stopSweeping();
      return close(runtime, timeoutMs);
    },
  });
}
