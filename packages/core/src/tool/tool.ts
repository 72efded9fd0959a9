import type { JSONObject, Jsonified, ProviderMetadata } from '../json.js';
import type { ModelMessage, ToolResultOutput } from '../message/model-message.js';
import type { UIMessage } from '../message/ui-message.js';
import type { DataChunk } from '../protocol/ui-chunk.js';
import type { InferSchema, Schema } from './schema.js';

export type Awaitable<T> = T | PromiseLike<T>;

/** An id that is sure to be there once the session has a type, since only the handler gives it one. */
type HandlerId<Session> = string | (Session & undefined);

/** Whose reply is being written, and where. Outside `createChatHandler`, each field is `undefined`. */
export interface ReplyOrigin<Session = unknown> {
  /** The id of the thread's owner. */
  user: HandlerId<Session>;
  /** What the handler's `user` option gave for them. */
  session: Session;
  threadId: HandlerId<Session>;
  /** The id of the reply. */
  messageId: HandlerId<Session>;
}

/** What a tool's functions are told about the call. Annotate the parameter with this to give `session` its type. */
export interface ToolCallOptions<Context = unknown, Session = unknown> extends ReplyOrigin<Session> {
  /** Unique to this call, so it serves as an idempotency key. */
  toolCallId: string;
  /** The messages that the model was given. */
  messages: ModelMessage[];
  /** Fires on Stop and on a timeout. */
  abortSignal: AbortSignal;
  /** This tool's entry in `toolsContext`, checked against `contextSchema`. */
  context: Context;
  /**
   * Return this from `execute` to give the result later, with `handler.calls.complete`. Past `timeoutMs`, 24 hours by
   * default, the call ends as "outcome unknown".
   */
  defer: (options?: { timeoutMs?: number }) => never;
  /** The thread back to its last summary, with whole outputs, ending with this reply so far. Only the handler has it. */
  uiMessages: () => UIMessage[] | undefined;
  /** Adds a `data-*` part to the reply. */
  writeData: (part: DataChunk) => void;
}

/** Something that a model can call. Without `execute`, the browser answers. */
export interface Tool<Input = unknown, Output = unknown, Context = unknown, Session = unknown> {
  /** Tells the model what the tool does and when to use it. */
  description?: string;
  /** The name that people see. */
  title?: string;
  inputSchema: Schema<Input>;
  /** Checks the output. For a tool without `execute`, it also describes the form that the person fills in. */
  outputSchema?: Schema<Output>;
  /** Runs on the server. Each value that an async generator yields is a preliminary result, and the last is final. */
  execute?: (input: Input, options: ToolCallOptions<Context, Session>) => Awaitable<Output> | AsyncIterable<Output>;
  /** Whether a call waits for the person's approval. A string asks, and is shown as the reason. */
  needsApproval?:
    | boolean
    | string
    | ((input: Input, options: ToolCallOptions<Context, Session>) => Awaitable<boolean | string>);
  /**
   * Lets the page call the tool, with any input that fits its schema. An `action` is shown in the thread and told to the
   * model. A `query` changes nothing, and is not recorded.
   */
  pageAccess?: 'action' | 'query';
  /** With `pageAccess`: the model is not offered the tool, and cannot call it. */
  pageOnly?: boolean;
  /** Lets the person change the input before approving. */
  editable?: boolean;
  /** Offers "Approve and allow similar". It says whether approving `approved` also covers the later input `next`. */
  allowSimilar?: (approved: Jsonified<Input>, next: Jsonified<Input>) => Awaitable<boolean>;
  /** Adjusts the input after validation, before approval and execution. */
  refineInput?: (input: Input, options: ToolCallOptions<Context, Session>) => Awaitable<Input>;
  /** What the model reads in place of the output. It may run on a stored result, so it always gets JSON. */
  toModelOutput?: (result: {
    toolCallId: string;
    input: Jsonified<Input>;
    output: Jsonified<Output>;
  }) => Awaitable<ToolResultOutput>;
  contextSchema?: Schema<Context>;
  inputExamples?: Array<{ input: NoInfer<Input> }>;
  /** Asks the provider to keep strictly to the schema. */
  strict?: boolean;
  providerOptions?: ProviderMetadata;
  /** Sent to the browser as the part's `toolMetadata`. */
  metadata?: JSONObject;
  onInputStart?: (options: ToolCallOptions<Context, Session>) => Awaitable<void>;
  onInputDelta?: (options: ToolCallOptions<Context, Session> & { inputTextDelta: string }) => Awaitable<void>;
  onInputAvailable?: (options: ToolCallOptions<Context, Session> & { input: Input }) => Awaitable<void>;
}

/** A tool whose schema is found at run time. Its calls are `dynamic-tool` parts. */
export type DynamicTool = Tool & { type: 'dynamic' };

/** A tool of any input and output: ours, the AI SDK's, or a provider package's. */
export interface AnyTool {
  inputSchema: object;
  outputSchema?: object | undefined;
  execute?: ((input: never, options: never) => unknown) | undefined;
}

/** Tools by name. */
export type ToolSet = Record<string, AnyTool>;

/** Defines a tool, and infers its input and output types. */
export function tool<Input, Output = unknown, Context = unknown, Session = unknown>(
  definition: Tool<Input, Output, Context, Session>,
): Tool<Input, Output, Context, Session> {
  return definition;
}

/** Defines a tool whose schema is found at run time. */
export function dynamicTool(definition: Tool): DynamicTool {
  return { ...definition, type: 'dynamic' };
}

/** A tool's input, as its `execute` gets it. */
export type InferToolInput<T extends AnyTool> = InferSchema<T['inputSchema']>;

/** A tool's output, as its `execute` returns it. */
export type InferToolOutput<T extends AnyTool> = InferSchema<T['outputSchema']>;

/** A tool's input and output as the browser sees them, after JSON. */
export type InferUITool<T extends AnyTool> = {
  input: Jsonified<InferToolInput<T>>;
  output: Jsonified<InferToolOutput<T>>;
};

/** The tool sets of the sub-agents among some tools, and of theirs, as far as sub-agents go. */
type Below<T> = T extends { agent: { tools: infer Tools } } ? Tools : never;
type ValuesOf<Sets> = Sets extends unknown ? Sets[keyof Sets] : never;
type NamesOf<Sets> = Sets extends unknown ? keyof Sets & string : never;
type Named<Sets, Name> = Sets extends unknown ? Sets[Name & keyof Sets] : never;
type Levels<Tools, First = Below<ValuesOf<Tools>>, Second = Below<ValuesOf<First>>> =
  | First
  | Second
  | Below<ValuesOf<Second>>;

/** Tools together with those of their sub-agents, which policies and the page also know by name. */
export type WithAgentTools<Tools extends ToolSet> = Tools & {
  [Name in Exclude<NamesOf<Levels<Tools>>, keyof Tools>]: Extract<Named<Levels<Tools>, Name>, AnyTool>;
};

/** The input and output of each tool, by name, those of sub-agents too: the third type argument of `UIMessage`. */
export type InferUITools<Tools extends ToolSet> = {
  [Name in keyof WithAgentTools<Tools> & string]: InferUITool<WithAgentTools<Tools>[Name]>;
};
