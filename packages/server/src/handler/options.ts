import { FILE_TEXT_LENGTH, ToolchatError, type Awaitable, type Feedback, type ToolSet, type UIMessage } from '#core';
import type { ServerApprovalRequest } from '../approval/requests.js';
import type { UserSource } from '../http/identity.js';
import type { ReplySettings } from '../loop/reply-settings.js';
import type { LanguageModel } from '../model/language-model.js';
import type { ChatStore } from '../store/chat-store.js';
import type { Session } from '../thread/thread.js';

/** What an option that is a function is told. */
export interface RequestContext<AppSession extends Session = Session> {
  /** The owner's request. Reading it throws where there is none, as when a run is taken up after a restart. */
  readonly request: Request;
  user: string;
  /** What the `user` option gave: now if the owner's request is at hand, and otherwise when it last was. */
  session: AppSession;
  threadId: string;
  /** The fields of the client's `body` option, as they were when the turn began. They are untrusted. */
  body: Record<string, unknown>;
}

/** An option read `request` where no person's request was being served. */
export class RequestNeededError extends ToolchatError {
  constructor() {
    const message =
      'An option read `request`, but this work was not begun by a request: it follows a restart, a queued message or a ' +
      'call from your server. Return what the option needs from `user`, and read it from `session`.';
    super('RequestNeededError', 'request_needed', message);
  }
}

export type PerTurn<T, AppSession extends Session = Session> =
  | T
  | ((context: RequestContext<AppSession>) => Awaitable<T>);

type ThreadEvent<AppSession extends Session> = Pick<RequestContext<AppSession>, 'user' | 'session' | 'threadId'>;

/** What the hooks about approvers are told. `user` and `session` are those of the person who asked. */
export interface ApprovalEvent<AppSession extends Session = Session> extends ThreadEvent<AppSession> {
  approval: ServerApprovalRequest;
}

/** What `onCallCancelled` is told. The person stopped, replaced or deleted the call, or its deadline passed. */
export interface CallCancelledEvent<AppSession extends Session = Session> extends ThreadEvent<AppSession> {
  toolCallId: string;
  toolName: string;
  reason: 'stopped' | 'deadline';
}

/** What a `suggestions` function is told. */
export interface SuggestionContext<AppSession extends Session = Session> extends ThreadEvent<AppSession> {
  /** The thread since its last summary. The last message is the reply. */
  messages: UIMessage[];
  /** Aborts when the answer is no longer waited for. */
  abortSignal: AbortSignal;
}

/** What the handler refuses. */
export interface HandlerLimits {
  /** The size of a JSON body. Default: 16 MiB. */
  bodyBytes: number;
  /** The characters in one message: its text, and the JSON of its metadata and data parts. Default: 500,000. */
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
export interface ChatHandlerOptions<Tools extends ToolSet = ToolSet, AppSession extends Session = Session> extends Omit<
  ReplySettings<Tools, AppSession>,
  'model' | 'tools' | 'instructions' | 'toolsContext'
> {
  /** Who is asking: a function that gives an id, a session or `null`; or `anonymous()`. Put it first, to type `session`. */
  user: UserSource<AppSession>;
  model: PerTurn<ReplySettings['model'], NoInfer<AppSession>>;
  tools?: PerTurn<Tools, NoInfer<AppSession>>;
  instructions?: PerTurn<ReplySettings['instructions'], NoInfer<AppSession>>;
  toolsContext?: PerTurn<ReplySettings<Tools>['toolsContext'], NoInfer<AppSession>>;
  store: ChatStore;
  /** Where the handler is mounted. Default: `/api/chat`. */
  basePath?: string;
  /** Other sites whose pages may call the handler, such as `https://app.example.com`. */
  origins?: string[];
  /** Accepts the tools that pages offer with `useTool`: all of them, or those with these names. */
  pageTools?: boolean | string[];
  /** Names a new thread. Until it resolves, and by default, the title is the start of the first message. */
  title?: (context: RequestContext<NoInfer<AppSession>> & { message: UIMessage }) => Awaitable<string>;
  /** Offers what to say next, after a reply that ended well: a function, or a model, at the cost of one short call. */
  suggestions?: LanguageModel | ((context: SuggestionContext<NoInfer<AppSession>>) => Awaitable<string[] | undefined>);
  /** Called at least once, even across a crash, when a call waits for `approvers`. */
  onApprovalRequested?: (event: ApprovalEvent<NoInfer<AppSession>>) => Awaitable<unknown>;
  /** Called at least once when such a request stops waiting. Its `status` says why. */
  onApprovalDecided?: (event: ApprovalEvent<NoInfer<AppSession>>) => Awaitable<unknown>;
  /** Called at least once when nobody waits for a deferred call any more, so that your job can stop. */
  onCallCancelled?: (event: CallCancelledEvent<NoInfer<AppSession>>) => Awaitable<unknown>;
  /** Called at least once when the person rates a reply, changes their comment, or takes the rating back with `null`. */
  onFeedback?: (
    event: ThreadEvent<NoInfer<AppSession>> & { messageId: string; feedback: Feedback | null },
  ) => Awaitable<unknown>;
  /** For development: keeps the newest steps in memory, and shows their prompts and true errors to the thread's owner. */
  inspector?: boolean;
  /** Keeps a serverless host alive while a run goes on after its response. */
  waitUntil?: (work: Promise<unknown>) => void;
  /** Has idle pages look for changes at this interval, and hold no connection. Default: 3 seconds with `waitUntil`. */
  pollMs?: number | false;
  /** How often a timer calls `sweep`. Default: `leaseMs`, or never with `waitUntil`. */
  sweepMs?: number | false;
  /** Deletes the threads in which nothing has happened or waited for this long, and the decided requests for approval that are as old. */
  retention?: { days: number };
  limits?: Partial<HandlerLimits>;
  /** How long a silent process keeps its runs before another takes them up. Default: 10 seconds. */
  leaseMs?: number;
}
