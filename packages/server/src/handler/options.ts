import { FILE_TEXT_LENGTH, type Awaitable, type ToolSet, type UIMessage } from '#core';
import type { LoopSettings } from '../loop/settings.js';
import type { ChatStore } from '../store/chat-store.js';
import type { UserSource } from '../http/identity.js';
import type { RunRegistry } from '../run/run-registry.js';

/** What an option that is a function is told. */
export interface RequestContext {
  request: Request;
  user: string;
  threadId: string;
  /** The JSON body, with the fields from the client's `body` option. It is untrusted, and empty for a `GET`. */
  body: Record<string, unknown>;
}

type PerRequest<T> = T | ((context: RequestContext) => Awaitable<T>);
type PerRequestKey = 'model' | 'tools' | 'instructions' | 'toolsContext';

/** What the handler refuses. */
export interface HandlerLimits {
  /** The size of a JSON body. Default: 16 MiB. */
  bodyBytes: number;
  /** The characters of text in one message. Default: 500,000. */
  messageLength: number;
  /** The replies that one user can have running in one process. Default: 10. */
  runsPerUser: number;
  /** The size of one attachment. 0 turns attachments off. Default: 10 MiB. */
  fileBytes: number;
  /** The characters of text files in one model call, and so in one file. Default: 200,000. */
  fileTextLength: number;
  /** The attachments in one model call, and so in one message. Default: 20. */
  filesPerCall: number;
  /** Their size in all. Default: 20 MiB. */
  fileBytesPerCall: number;
  /** The attachments that one user can keep. Default: 500 MiB. */
  fileBytesPerUser: number;
  /** What all `anonymous()` users together can upload to one process in an hour. Default: 1 GiB. */
  anonymousFileBytesPerHour: number;
}

const MIB = 1024 * 1024;

export const DEFAULT_LIMITS: HandlerLimits = {
  bodyBytes: 16 * MIB,
  messageLength: 500_000,
  runsPerUser: 10,
  fileBytes: 10 * MIB,
  fileTextLength: FILE_TEXT_LENGTH,
  filesPerCall: 20,
  fileBytesPerCall: 20 * MIB,
  fileBytesPerUser: 500 * MIB,
  anonymousFileBytesPerHour: 1024 * MIB,
};

/** The options of `createChatHandler`. It also takes every option of the tool loop. */
export interface ChatHandlerOptions<Tools extends ToolSet = ToolSet> extends Omit<LoopSettings<Tools>, PerRequestKey> {
  model: PerRequest<LoopSettings['model']>;
  tools?: PerRequest<Tools>;
  instructions?: PerRequest<LoopSettings['instructions']>;
  toolsContext?: PerRequest<LoopSettings<Tools>['toolsContext']>;
  store: ChatStore;
  /** Who is asking: a function that gives an id or `null`, or `anonymous()`. */
  user: UserSource;
  /** Where the handler is mounted. Default: `/api/chat`. */
  basePath?: string;
  /** Other sites whose pages may call the handler, such as `https://app.example.com`. */
  origins?: string[];
  /** Accepts the tools that pages offer with `useTool`: all of them, or those with these names. */
  pageTools?: boolean | string[];
  /** Names a new thread. Until it resolves, and by default, the title is the start of the first message. */
  title?: (context: RequestContext & { message: UIMessage }) => Awaitable<string>;
  /** Keeps a serverless host alive while a run goes on after its response. */
  waitUntil?: (work: Promise<unknown>) => void;
  limits?: Partial<HandlerLimits>;
  /** How long a silent process keeps its runs before they count as interrupted. Default: 10 seconds. */
  leaseMs?: number;
}

/** What one handler's routes and runs share. */
export interface Runtime {
  options: ChatHandlerOptions;
  store: ChatStore;
  limits: HandlerLimits;
  leaseMs: number;
  runs: RunRegistry;
  report: (error: unknown) => void;
  inBackground: (work: Promise<unknown>) => void;
}

/** One request. */
export interface Exchange extends Runtime {
  request: Request;
  query: URLSearchParams;
  user: string;
  /** False for the AI SDK's client and for plain HTTP. */
  isOwnClient: boolean;
}

export function requestContext(
  { request, user }: Exchange,
  threadId: string,
  body: RequestContext['body'] = {},
): RequestContext {
  return { request, user, threadId, body };
}

export async function resolveOption<T>(option: PerRequest<T>, context: RequestContext): Promise<T> {
  return typeof option === 'function' ? (option as (context: RequestContext) => Awaitable<T>)(context) : option;
}

/** The loop's settings for one request. */
export async function resolveSettings(options: ChatHandlerOptions, context: RequestContext): Promise<LoopSettings> {
  const [model, tools, instructions, toolsContext] = await Promise.all([
    resolveOption(options.model, context),
    resolveOption(options.tools, context),
    resolveOption(options.instructions, context),
    resolveOption(options.toolsContext, context),
  ]);
  return { ...options, model, tools, instructions, toolsContext };
}
