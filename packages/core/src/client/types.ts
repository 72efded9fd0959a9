import type { ChatError } from '../errors.js';
import type { RequestOptions } from '../protocol/request-options.js';
import type { ConnectionOptions } from '../protocol/transport.js';
import type { Allowance, Answer, ToolApprovalDecision, PageToolDefinition } from '../protocol/wire.js';
import type { AnyToolUIPart, ToolUIPart, UITool } from '../call/tool-part.js';
import type { DataChunk, FinishReason } from '../protocol/ui-chunk.js';
import type { PageContext } from '../message/page-context.js';
import type { Feedback } from '../message/message-info.js';
import type { DataOf, FileUIPart, ToolsOf, UIMessage } from '../message/ui-message.js';

/** `submitted` is the wait for the first event of a reply. */
export type ChatStatus = 'ready' | 'submitted' | 'streaming' | 'error';

/** One snapshot of a chat. Whatever has not changed keeps its identity. */
export interface ChatState<Message extends UIMessage = UIMessage> {
  /** The thread. Unless you name one, it is made with the first message. */
  id: string | undefined;
  messages: Message[];
  status: ChatStatus;
  error: ChatError | undefined;
  /** Messages sent during a reply, which go out in order once it ends. */
  queue: Message[];
  /** The id of a message in `messages` that the server has not accepted yet. After an error, `retry` resends it. */
  unsentId: string | undefined;
  /** The person's answers that did not reach the server. Their calls are open again, until answered or retried. */
  unsentAnswers: Answer[];
  /** The approval ids on which this tab's decision lost to a different one from another tab. */
  overruled: string[];
  /** The thread was here, and has been deleted. A message then starts it afresh. */
  isDeleted: boolean;
  /** Why `loadOlder` failed. It is not in `error`, so that it can be shown where it happened. */
  olderError: ChatError | undefined;
  /** True until the thread's history has arrived. */
  isLoading: boolean;
  /** Whether `loadOlder` has more to load. */
  hasOlder: boolean;
  /** For each shown message that has other versions: the ids of all versions, oldest first. */
  branches: Record<string, string[]>;
  /** What the person has allowed for the rest of this thread. */
  allowances: Allowance[];
  /** The ids of the browser tool calls that this tab or another is running. */
  runningCalls: string[];
}

/** Runs a tool in the browser. What it returns or throws is the output. */
export type BrowserExecute<T extends UITool = UITool> = (
  input: T['input'],
  options: { toolCallId: string; abortSignal: AbortSignal },
) => T['output'] | PromiseLike<T['output']>;

/** The browser's side of each tool, by name. */
export type BrowserTools<Message extends UIMessage = UIMessage> = {
  [Name in keyof ToolsOf<Message>]?: { execute?: BrowserExecute<ToolsOf<Message>[Name]> };
};

/** The tools that the page itself offers to the model. */
export interface PageTools {
  describe: () => Promise<PageToolDefinition[]>;
  has: (name: string) => boolean;
  /**
   * Takes on a call to a tool of this name that was on offer, and gives the code to run. A question has none,
   * and `fail` ends it if it cannot be answered.
   */
  take: (name: string, input: unknown, fail: (error: unknown) => void) => BrowserExecute | undefined;
}

type ToolName<Message extends UIMessage> = keyof ToolsOf<Message> & string;

/** A call that waits for the browser. Narrow it on `toolName`, after checking `dynamic`. */
export type ToolCall<Message extends UIMessage = UIMessage> = { toolCallId: string } & (
  | {
      [Name in ToolName<Message>]: { toolName: Name; input: ToolsOf<Message>[Name]['input']; dynamic?: false };
    }[ToolName<Message>]
  | { toolName: string; input: unknown; dynamic: true }
);

/** The browser's answer to a call: an output, or an error. */
export type ToolOutput<Message extends UIMessage = UIMessage, Name extends ToolName<Message> = ToolName<Message>> = {
  tool: Name;
  toolCallId: string;
} & (
  | { state?: 'output-available'; output: NoInfer<ToolsOf<Message>[Name]['output']>; errorText?: undefined }
  | { state: 'output-error'; output?: undefined; errorText: string }
);

/**
 * A message to send: its text, or its text and files, or its parts. With `messageId` it is an edit of that message.
 * `context` is what is on screen, beside all that `usePageContext` shares.
 */
export type OutgoingMessage<Message extends UIMessage = UIMessage> =
  | string
  | ({ metadata?: Message['metadata']; messageId?: string; context?: PageContext } & (
      | { text?: string; files?: FileUIPart[]; parts?: undefined }
      | { parts: Message['parts']; role?: 'user' }
    ));

/** How a reply ended. */
export interface ChatFinishEvent<Message extends UIMessage = UIMessage> {
  message: Message;
  messages: Message[];
  finishReason: FinishReason | undefined;
  isAbort: boolean;
  isDisconnect: boolean;
  isError: boolean;
}

/** The options of `createChat` and `useChat`. Each is read when it is needed, so they may change. */
export interface ChatOptions<Message extends UIMessage = UIMessage> extends ConnectionOptions {
  /** The thread to open. One that does not exist yet starts empty. */
  id?: string | undefined;
  /** With the handler, a first paint until the stored thread arrives. With other transports, the history. */
  messages?: Message[];
  tools?: BrowserTools<Message>;
  /** The tools that the page offers now. `useTool` fills this in. */
  pageTools?: { current?: PageTools };
  /** What is on screen now, which goes with each message. `usePageContext` fills this in. */
  pageContext?: { current?: PageContext };
  /** Called once, in one tab, for each call that waits for the browser and has no `execute` in `tools`. */
  onToolCall?: (event: { toolCall: ToolCall<Message> }) => unknown;
  /** Called when a tool gives its final output while this chat is open. */
  onToolResult?: (part: AnyToolUIPart & { state: 'output-available' }) => unknown;
  /** Called for each `data-*` chunk, transient ones included. */
  onData?: (part: DataChunk<DataOf<Message>>) => unknown;
  /** Called when a response ends, however it ends. */
  onFinish?: (event: ChatFinishEvent<Message>) => unknown;
  onError?: (error: ChatError) => unknown;
  /** Replaces the rule for sending answers, which is: once every call of the step has one. */
  sendAutomaticallyWhen?: (event: { messages: Message[] }) => boolean | PromiseLike<boolean>;
}

/** What a chat can be asked to do. Failures arrive in `error`, so only `queryTool` and `setToolState` ever reject. */
export interface ChatActions<Message extends UIMessage = UIMessage> {
  /**
   * Sends a message, or queues it during a reply. Without a message it sends the answers given so far.
   * Resolves when the reply has ended or waits for the person.
   */
  sendMessage: (message?: OutgoingMessage<Message>, options?: RequestOptions) => Promise<void>;
  /** Answers a call. The first answer is final, and the turn goes on by itself. */
  addToolOutput: <Name extends ToolName<Message>>(answer: ToolOutput<Message, Name>) => Promise<void>;
  /** Approves or denies a call. The first decision is final. */
  addToolApprovalResponse: (decision: ToolApprovalDecision) => Promise<void>;
  /**
   * Calls a tool that has `pageAccess: 'action'`, as the person and with no model. Resolves with the call once it has
   * ended or waits, as for approval, or with nothing if it could not be made. A double click is one call.
   */
  callTool: <Name extends ToolName<Message>>(
    name: Name,
    input: ToolsOf<Message>[Name]['input'],
  ) => Promise<ToolUIPart<Pick<ToolsOf<Message>, Name>> | undefined>;
  /** Gives the output of a tool that has `pageAccess: 'query'`, and records nothing. It rejects with a `ChatError`. */
  queryTool: <Name extends ToolName<Message>>(
    name: Name,
    input: ToolsOf<Message>[Name]['input'],
  ) => Promise<ToolsOf<Message>[Name]['output']>;
  /** Stores one value of a card's state with its call, as `useToolState` does. It rejects with a `ChatError`. */
  setToolState: (toolCallId: string, key: string, value: unknown) => Promise<void>;
  /** Cancels the reply and signals its tools. */
  stop: () => Promise<void>;
  /** Makes a new version of a reply, by default the last. After an error it retries from the finished steps. */
  regenerate: (options?: RequestOptions & { messageId?: string }) => Promise<void>;
  /** Repeats whatever failed and caused `error`: a message, an answer, an action, a reply, or a change such as feedback. */
  retry: () => Promise<void>;
  /** Carries on the last reply, if it ended by `length` or `max-steps`. */
  continueReply: () => Promise<void>;
  /** Replaces the history. It throws when the handler owns the thread. */
  setMessages: (messages: Message[] | ((current: Message[]) => Message[])) => void;
  clearError: () => void;
  /** Takes back a queued or unsent message, and returns it. If it was an edit, `replaces` names the edited message. */
  withdraw: (messageId: string) => (Message & { replaces?: string }) | undefined;
  /** Loads the page of messages before the oldest one shown. */
  loadOlder: () => Promise<void>;
  /** Shows the branch that holds this message. */
  switchBranch: (messageId: string) => Promise<void>;
  revokeAllowance: (id: string) => Promise<void>;
  /** Withdraws a call from its approvers, or stops one that was left to finish later. */
  cancelCall: (toolCallId: string) => Promise<void>;
  /** Stores what the person thinks of a reply, or with `null` takes it back. It needs the handler. */
  sendFeedback: (messageId: string, feedback: Feedback | null) => Promise<void>;
  /** Runs a browser tool whose call came with the history, which never runs by itself. */
  runTool: (toolCallId: string) => Promise<void>;
  /** Catches up with the server, and follows the reply if one is running. */
  resumeStream: () => Promise<void>;
}

/** A chat's store and state machine, with no React in it. */
export interface Chat<Message extends UIMessage = UIMessage> extends ChatActions<Message> {
  /** The latest published snapshot. While text streams it is renewed at most once a frame. */
  getState: () => ChatState<Message>;
  /** The first subscriber loads the thread and keeps it in step with other tabs. */
  subscribe: (listener: () => void) => () => void;
  getOptions: () => ChatOptions<Message>;
  setOptions: (options: ChatOptions<Message>) => void;
  /** The thread's id, which is made now if there is none yet. */
  ensureId: () => string;
}
