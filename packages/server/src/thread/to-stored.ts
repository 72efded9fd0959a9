// What a change to a message or a call writes.
import {
  compact,
  getToolCallInfo,
  getToolName,
  isSettled,
  whoActs,
  type AnyToolUIPart,
  type ToolOutcome,
  type ToolState,
  type UIMessage,
} from '#core';
import type { ApprovalChange, ApprovalStatus, MessageChange, StoredCall } from '../store/chat-store.js';
import type { CallRecord, Claim, Session, TreeMessage } from './thread.js';

/** Only the parts that are not the very ones that were read, so a long reply is never written again. */
export function messageChange(
  { message, parentId, revision }: TreeMessage,
  stored: UIMessage | undefined,
): MessageChange {
  const { parts, ...header } = message;
  const changed: MessageChange['parts'] = [];
  for (const [position, part] of parts.entries()) {
    if (part === stored?.parts[position]) continue;
    changed.push({ position, json: JSON.stringify(part), text: part.type === 'text' ? part.text : undefined });
  }
  return {
    id: message.id,
    parentId,
    revision,
    json: JSON.stringify(header),
    isSummarized: message.info?.isSummarized === true,
    parts: changed,
    dropPartsFrom: stored && stored.parts.length > parts.length ? parts.length : undefined,
  };
}

export function callRecord(part: AnyToolUIPart, messageId: string, claim: Claim | undefined): CallRecord {
  const { outcome, expiresAt } = getToolCallInfo(part);
  const actor = whoActs(part);
  return compact({
    id: part.toolCallId,
    messageId,
    toolName: getToolName(part),
    state: part.state,
    actor,
    outcome,
    claim: actor && claim,
    deadline: part.state === 'approval-requested' ? expiresAt : undefined,
  });
}

export function storedCall({ id, messageId, toolName, ...fields }: CallRecord): StoredCall {
  return { id, messageId, toolName, isOpen: fields.actor !== undefined, json: JSON.stringify(fields) };
}

/** The JSON of a request for approval. */
export interface ApprovalRecord {
  /** The part's `approval.id`. */
  approvalId: string;
  toolCallId: string;
  messageId: string;
  title?: string;
  input: unknown;
  /** The model's input, if it was edited. */
  originalInput?: unknown;
  reason?: string;
  descriptor?: unknown;
  userName?: string;
  expiresAt?: number;
  /** How the call ended, once it has. */
  ending?: ToolOutcome | ToolState;
}

/** The JSON of a decision. */
export interface DecisionRecord {
  by: string;
  name?: string;
  at: number;
  approved: boolean;
  reason?: string;
  /** The input, if this decision changed it. */
  input?: unknown;
}

/** A provider names its own requests, and nothing keeps those names apart. */
export const requestId = (part: AnyToolUIPart): string =>
  part.providerExecuted || !part.approval ? part.toolCallId : part.approval.id;

function approvalStatus(part: AnyToolUIPart): ApprovalStatus {
  const { outcome, decision } = getToolCallInfo(part);
  if (part.state === 'approval-requested') return 'pending';
  if (decision) return part.approval?.approved ? 'approved' : 'denied';
  return outcome === 'expired' ? 'expired' : 'void';
}

/** The record of a call's request for approval, if a person was asked. */
export function approvalChange(
  part: AnyToolUIPart,
  messageId: string,
  session: Session | undefined,
  now: number,
): ApprovalChange | undefined {
  if (!part.approval || part.approval.isAutomatic) return undefined;
  const { outcome, expiresAt, decision } = getToolCallInfo(part);
  const record: ApprovalRecord = {
    approvalId: part.approval.id,
    toolCallId: part.toolCallId,
    messageId,
    title: part.title,
    input: part.input,
    originalInput: decision?.originalInput,
    reason: part.approval.requestReason,
    descriptor: part.approval.descriptor,
    userName: session?.name,
    expiresAt,
    ending: isSettled(part) ? (outcome ?? part.state) : undefined,
  };
  return {
    id: requestId(part),
    toolName: getToolName(part),
    status: approvalStatus(part),
    createdAt: now,
    approvers: [],
    json: JSON.stringify(record),
  };
}
