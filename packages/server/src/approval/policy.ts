import {
  ownValue,
  type Approvers,
  type Awaitable,
  type InferToolInput,
  type Tool,
  type ToolCallOptions,
  type ToolSet,
} from '#core';
import { checkApprovers } from './approvers.js';

const VERDICTS = ['not-applicable', 'approved', 'denied', 'user-approval'] as const;
type Verdict = (typeof VERDICTS)[number];

export interface Ruling {
  type: Verdict;
  /** Shown with the request. The model reads the reason for a denial. */
  reason?: string;
  /** Display data for the approval card. */
  descriptor?: unknown;
  /** With `user-approval`: who decides in place of the person who asked. It needs `createChatHandler`. */
  approvers?: Approvers;
}

/** A policy's answer. `not-applicable`, or nothing, leaves the call to the tool's `needsApproval`. */
export type ToolApprovalStatus = Verdict | Ruling | undefined;

type PolicyCall<Tools extends ToolSet> = {
  [Name in keyof Tools & string]: { toolCallId: string; toolName: Name; input: InferToolInput<Tools[Name]> };
}[keyof Tools & string];

type PolicyFunction<Call, Session> = (
  options: ToolCallOptions<unknown, Session> & { toolCall: Call },
) => Awaitable<ToolApprovalStatus>;

type PolicyEntry<Input, Session> =
  | ToolApprovalStatus
  | ((input: Input, options: ToolCallOptions<unknown, Session>) => Awaitable<ToolApprovalStatus>);

/** Approves, denies or asks: one function for every call, or an entry for each tool. */
export type ToolApprovalPolicy<Tools extends ToolSet = ToolSet, Session = unknown> =
  | PolicyFunction<PolicyCall<Tools>, Session>
  | { [Name in keyof Tools]?: PolicyEntry<InferToolInput<Tools[Name]>, Session> };

export interface JudgedCall {
  toolName: string;
  input: unknown;
  options: ToolCallOptions;
}

function toRuling(status: ToolApprovalStatus, user: string | undefined): Ruling {
  const ruling = typeof status === 'object' ? status : { type: status ?? 'not-applicable' };
  // A mistyped answer must not let a call through.
  if (ruling?.type === 'user-approval' && ruling.approvers !== undefined) {
    return { ...ruling, approvers: checkApprovers(ruling.approvers, user) };
  }
  if (VERDICTS.includes(ruling?.type)) return Object.assign({}, ruling, { approvers: undefined });
  throw new TypeError(`toolApproval must give one of ${VERDICTS.join(', ')}. It gave ${JSON.stringify(status)}.`);
}

/** Rejects if the policy throws or gives something else than a status. */
export async function askPolicy(
  policy: ToolApprovalPolicy | undefined,
  { toolName, input, options }: JudgedCall,
): Promise<Ruling> {
  if (typeof policy === 'function') {
    return toRuling(
      await policy({ ...options, toolCall: { toolCallId: options.toolCallId, toolName, input } }),
      options.user,
    );
  }
  const entry = ownValue(policy, toolName);
  return toRuling(typeof entry === 'function' ? await entry(input, options) : entry, options.user);
}

/** Any string asks, so that a reason that comes out empty lets nothing through. */
const asks = (answer: unknown): boolean => typeof answer === 'string' || Boolean(answer);

/** What the tool's own `needsApproval` says. It gives nothing for a call that may go ahead. */
export async function askTool(tool: Tool | undefined, { input, options }: JudgedCall): Promise<Ruling | undefined> {
  const answer =
    typeof tool?.needsApproval === 'function' ? await tool.needsApproval(input, options) : tool?.needsApproval;
  if (!asks(answer)) return undefined;
  return answer && typeof answer === 'string' ? { type: 'user-approval', reason: answer } : { type: 'user-approval' };
}

/** Whether a tool is guarded, even if this call of it passes. */
export function hasApprovalRule(
  policy: ToolApprovalPolicy | undefined,
  toolName: string,
  tool: Tool | undefined,
): boolean {
  return asks(tool?.needsApproval) || (typeof policy === 'object' && ownValue(policy, toolName) !== undefined);
}
