import { compact, type ApprovalDecision, type ApprovalRequest } from '#core';
import type { ChatStore, StoredApproval } from '../store/chat-store.js';
import type { ApprovalRecord } from '../thread/to-stored.js';

/** A request as your server sees it, with the thread and the call that it is about. */
export interface ServerApprovalRequest extends ApprovalRequest {
  threadId: string;
  messageId: string;
  toolCallId: string;
}

export function parseRequest(stored: StoredApproval & { decisions: string[] }): ServerApprovalRequest {
  const { id, owner: user, threadId, toolName, createdAt } = stored;
  const record = JSON.parse(stored.json) as ApprovalRecord;
  // No sweep may have come by yet.
  const status =
    stored.status === 'pending' && (record.expiresAt ?? Infinity) <= Date.now() ? 'expired' : stored.status;
  const decisions = stored.decisions.map((json) => JSON.parse(json) as ApprovalDecision);
  return compact({ id, status, toolName, user, threadId, createdAt, ...record, decisions });
}

export async function readRequest(store: ChatStore, id: string): Promise<ServerApprovalRequest | undefined> {
  const [stored] = await store.listApprovals({ id, limit: 1 });
  return stored && parseRequest(stored);
}

/** A request as one of its approvers sees it, with nothing in it that leads to its thread. */
export function forApprover(
  { threadId: _thread, messageId: _message, toolCallId: _call, ...request }: ServerApprovalRequest,
  approver: { id: string },
): ApprovalRequest {
  return request.approvedBy.includes(approver.id) ? { ...request, isApprovedByYou: true } : request;
}
