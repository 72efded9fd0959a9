import { isRefusal, type ApprovalRequest, type ChatError } from '#core';
import type { ApprovalRenderProps, UseApprovalsResult } from '#react';
import type { inboxLabels } from './labels.js';

type Labels = typeof inboxLabels;

/** A request as the call that `renderApproval` takes. An approver is not told the call's id, so the request's stands in. */
export function partOf(request: ApprovalRequest): ApprovalRenderProps['part'] {
  const { id, toolName, title, input, reason, descriptor, inputSchema, expiresAt, approvers } = request;
  return {
    type: `tool-${toolName}`,
    toolCallId: id,
    title,
    state: 'approval-requested',
    input,
    approval: { id, requestReason: reason, descriptor },
    toolMetadata: { toolchat: { inputSchema, expiresAt, approvers } },
  } as ApprovalRenderProps['part'];
}

export function statusText({ status, isApprovedByYou }: ApprovalRequest, labels: Labels): string {
  return status === 'pending' && isApprovedByYou ? labels.youApproved : labels.requestStatus[status];
}

/** Why this person's verdict on a request failed. One whose answer was lost is no news once the request shows it. */
export function failureOf(
  request: ApprovalRequest,
  { verdicts }: UseApprovalsResult,
  labels: Labels,
): { title: string; error?: ChatError } | undefined {
  const { approved, error } = verdicts.get(request.id) ?? {};
  if (!error) return undefined;
  const notCounted = approved ? labels.approvalRefused : labels.denialRefused;
  if (isRefusal(error)) return { title: notCounted, error };
  const isShown = approved ? request.isApprovedByYou : request.status === 'denied';
  if (isShown) return undefined;
  // Once the request has ended without it, there is nothing to try again.
  return request.status === 'pending' ? { title: labels.decisionUnconfirmed, error } : { title: notCounted };
}
