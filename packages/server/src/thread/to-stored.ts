// What a change to a message or a call writes.
import {
  compact,
  getToolCallInfo,
  getToolName,
  isSettled,
  whoActs,
  type AnyToolUIPart,
  type ApprovalRequest,
  type ApprovalStatus,
  type UIMessage,
} from '#core';
import { approverNames } from '../approval/approvers.js';
import { failureCause } from '../approval/failure-cause.js';
import type { ApprovalChange, MessageChange, StoredCall } from '../store/chat-store.js';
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
  const { outcome, expiresAt, deferredUntil, approvedBy, edit, parentCallId } = getToolCallInfo(part);
  const actor = whoActs(part);
  return compact({
    id: part.toolCallId,
    messageId,
    toolName: getToolName(part),
    parentCallId,
    state: part.state,
    actor,
    outcome,
    // A deferred call has no process or tab whose death would end it.
    claim: actor && actor !== 'app' ? claim : undefined,
    deadline: part.state === 'approval-requested' ? expiresAt : actor && deferredUntil,
    request: part.approval && [part.approval.id, approvedBy?.length, edit?.version].join(),
  });
}

export function storedCall({ id, messageId, toolName, ...fields }: CallRecord): StoredCall {
  return { id, messageId, toolName, isOpen: fields.actor !== undefined, json: JSON.stringify(fields) };
}

/** The JSON of a request for approval. */
export type ApprovalRecord = Omit<
  ApprovalRequest,
  'id' | 'status' | 'toolName' | 'user' | 'createdAt' | 'decisions'
> & {
  toolCallId: string;
  messageId: string;
};

/** A provider names its own requests, and nothing keeps those names apart. */
export const requestId = (part: AnyToolUIPart): string =>
  part.providerExecuted || !part.approval ? part.toolCallId : part.approval.id;

function approvalStatus(part: AnyToolUIPart): ApprovalStatus {
  const { outcome } = getToolCallInfo(part);
  if (part.state === 'approval-requested') return 'pending';
  // The policy is asked again after an approval, and may then deny the call.
  if (part.approval?.approved || !outcome) return part.approval?.approved ? 'approved' : 'denied';
  return outcome === 'expired' || outcome === 'withdrawn' ? outcome : 'void';
}

function requestEnding(part: AnyToolUIPart): ApprovalRequest['ending'] {
  if (!isSettled(part)) return undefined;
  if (part.state === 'output-available') return 'succeeded';
  return getToolCallInfo(part).outcome ?? (part.state === 'output-denied' ? 'denied' : 'failed');
}

/** The record of a call's request for approval, if a person was asked. */
export function approvalChange(
  part: AnyToolUIPart,
  messageId: string,
  session: Session | undefined,
  now: number,
): ApprovalChange | undefined {
  if (!part.approval || part.approval.isAutomatic) return undefined;
  const { expiresAt, decision, approvers, approvedBy, edit, inputSchema } = getToolCallInfo(part);
  const isPending = part.state === 'approval-requested';
  const hasOwnApproval = !approvers && decision && part.approval.approved;
  const record: ApprovalRecord = {
    toolCallId: part.toolCallId,
    messageId,
    title: part.title,
    input: edit ? edit.input : part.input,
    originalInput: decision?.originalInput ?? (edit && part.input),
    inputSchema: isPending ? inputSchema : undefined,
    version: edit?.version ?? 0,
    reason: part.approval.requestReason,
    descriptor: part.approval.descriptor,
    userName: session?.name,
    approvers,
    approvedBy: hasOwnApproval ? [decision.by] : (approvedBy ?? []).map(({ id }) => id),
    expiresAt,
    ending: requestEnding(part),
    errorText: failureCause(part),
  };
  return {
    id: requestId(part),
    toolName: getToolName(part),
    status: approvalStatus(part),
    createdAt: now,
    approvers: approverNames(approvers ?? {}),
    json: JSON.stringify(record),
  };
}
