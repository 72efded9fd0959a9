import type { JSONObject, ProviderMetadata } from '../json.js';
import type { JSONSchema } from '../tool/schema.js';

/** The input and output of one tool. */
export interface UITool {
  input: unknown;
  output: unknown;
}

/** The input and output of each tool, by name. Make it with `InferUITools`. */
export type UITools = Record<string, UITool>;

/** A value that is still streaming in: any key may be missing. */
export type DeepPartial<T> = T extends readonly (infer Item)[]
  ? Array<DeepPartial<Item>>
  : T extends object
    ? { [Key in keyof T]?: DeepPartial<T[Key]> }
    : T;

/** A request for approval and, once given, the decision. */
export interface ToolApproval {
  id: string;
  approved?: boolean;
  /** The reason given with the decision. */
  reason?: string;
  /** Why approval was asked for. */
  requestReason?: string;
  /** Display data from the policy or the provider. It is untrusted, and authorises nothing. */
  descriptor?: unknown;
  signature?: string;
  /** True when a policy decided, not a person. */
  isAutomatic?: boolean;
  /** The input before the schema's transforms. */
  inputSchemaInput?: unknown;
}

type Undecided = ToolApproval & { approved?: undefined; reason?: undefined };
type Decided<Approved extends boolean> = ToolApproval & { approved: Approved };

interface NoResult {
  output?: undefined;
  errorText?: undefined;
}

type ToolCall<T extends UITool> = {
  toolCallId: string;
  title?: string;
  toolMetadata?: JSONObject;
  providerExecuted?: boolean;
  callProviderMetadata?: ProviderMetadata;
  /** On the server only: what the loop keeps for later prompts, such as the result as the model read it. */
  serverData?: JSONObject;
} & (
  | (NoResult & {
      state: 'input-streaming';
      input?: DeepPartial<T['input']>;
      rawInput?: string;
      inputEncoding?: 'json' | 'text';
      approval?: undefined;
    })
  | (NoResult & { state: 'input-available'; input: T['input']; approval?: undefined })
  | (NoResult & { state: 'approval-requested'; input: T['input']; approval: Undecided })
  | (NoResult & { state: 'approval-responded'; input: T['input']; approval: Decided<boolean> })
  | (NoResult & { state: 'output-denied'; input: T['input']; approval: Decided<false> })
  | {
      state: 'output-available';
      input: T['input'];
      output: T['output'];
      errorText?: undefined;
      preliminary?: boolean;
      resultProviderMetadata?: ProviderMetadata;
      approval?: Decided<true>;
    }
  | {
      state: 'output-error';
      /** Unknown, because invalid input is one of the ways to get here. */
      input: unknown;
      rawInput?: unknown;
      output?: undefined;
      errorText: string;
      resultProviderMetadata?: ProviderMetadata;
      approval?: Decided<true>;
    }
);

/** A call to a known tool. Narrow it on `type` and `state` to type `input` and `output`. */
export type ToolUIPart<Tools extends UITools = UITools> = {
  [Name in keyof Tools & string]: { type: `tool-${Name}` } & ToolCall<Tools[Name]>;
}[keyof Tools & string];

/** A call to a tool that has no compile-time types. */
export type DynamicToolUIPart = { type: 'dynamic-tool'; toolName: string } & ToolCall<UITool>;

/** A call to any tool. */
export type AnyToolUIPart = ToolUIPart | DynamicToolUIPart;

/** The states of a tool call. */
export type ToolState = AnyToolUIPart['state'];

/**
 * How a call ended without a result of its own: the person typed past it or withdrew it, its approval expired,
 * it was stopped before it began, or it began and nobody knows whether it took effect.
 */
export type ToolOutcome = 'skipped' | 'withdrawn' | 'expired' | 'stopped' | 'unknown';

/** Who must approve a call in place of the person who asked: any `count` people, by id or by role. */
export interface Approvers {
  users?: string[];
  roles?: string[];
  /** Default: 1. */
  count?: number;
}

/** What toolchat adds to a call, under `toolMetadata.toolchat`. Other backends leave it empty. */
export interface ToolCallInfo {
  answeredBy?: 'server' | 'browser' | 'provider';
  /** Present when a page made the call, and not the model. */
  calledBy?: 'page';
  /** Present on a call to a sub-agent: whether that has begun its work. */
  agent?: 'new' | 'begun';
  /** Present when a sub-agent made the call: the call that began that sub-agent. */
  parentCallId?: string;
  /** With `parentCallId`: the tool name of each sub-agent that the call is within, outermost first. */
  agentPath?: string[];
  /** What the call's component keeps with `useToolState`. */
  cardState?: Record<string, unknown>;
  /** An approval request follows, or has been made. */
  awaitsApproval?: boolean;
  /** What a browser's answer must fit. */
  outputSchema?: JSONSchema;
  /** Present when the person may edit the input before approving. */
  inputSchema?: JSONSchema;
  /** The person may allow similar calls for the rest of the thread. */
  allowable?: boolean;
  /** When the approval request lapses, in milliseconds since 1970. */
  expiresAt?: number;
  /** Present when other people decide. */
  approvers?: Approvers;
  /** Those of them whose approval counts so far. */
  approvedBy?: Array<{ id: string; name?: string }>;
  /** The input as an approver has changed it, and how many changes there have been. */
  edit?: { input: unknown; version: number };
  /** Present when the app gives the result later: its deadline, in milliseconds since 1970. */
  deferredUntil?: number;
  outcome?: ToolOutcome;
  /** A sub-agent made the call, and its result came after it had been given up. */
  isLate?: boolean;
  /** The last preliminary output of a call that was stopped or failed before its final one. */
  partialOutput?: unknown;
  /** Who decided, and when. `originalInput` is the model's input, if the person changed it. */
  decision?: { by: string; name?: string; at: number; originalInput?: unknown };
  /** The model reads something else in place of the output, so it is never given the output itself. */
  hasModelOutput?: boolean;
  /** A digest of the tool's schemas when the call was made. */
  schemaDigest?: string;
  /** The stored call does not fit today's tool, so it comes as a `dynamic-tool` part. */
  stale?: boolean;
}

/** Whether a part is a tool call, static or dynamic. */
export function isToolUIPart<Part extends { type: string }>(
  part: Part,
): part is Extract<Part, { type: `tool-${string}` | 'dynamic-tool' }> {
  return part.type === 'dynamic-tool' || part.type.startsWith('tool-');
}

/** The name of the tool that a part calls. */
export function getToolName(part: { type: string; toolName?: string }): string {
  return part.type === 'dynamic-tool' ? (part.toolName ?? '') : part.type.slice('tool-'.length);
}

/** What toolchat knows about a call beyond its state. */
export function getToolCallInfo(part: { toolMetadata?: JSONObject }): ToolCallInfo {
  return (part.toolMetadata?.toolchat ?? {}) as ToolCallInfo;
}

/** The part's `toolMetadata`, with `info` merged in. */
export function withToolCallInfo(part: { toolMetadata?: JSONObject }, info: ToolCallInfo): JSONObject {
  return { ...part.toolMetadata, toolchat: Object.assign({}, getToolCallInfo(part), info) as JSONObject };
}

export function isPageCall(part: { type: string; toolMetadata?: JSONObject }): boolean {
  return getToolCallInfo(part).calledBy === 'page';
}

/** Whether a part is a call that the reply holds, but that its model did not make: a page or a sub-agent did. */
export function isSideCall(part: { type: string; toolMetadata?: JSONObject }): boolean {
  return isPageCall(part) || getToolCallInfo(part).parentCallId !== undefined;
}

export function toolCallsOf(message: { parts: ReadonlyArray<{ type: string }> } | undefined): AnyToolUIPart[] {
  return (message?.parts ?? []).filter((part): part is AnyToolUIPart => isToolUIPart(part));
}
