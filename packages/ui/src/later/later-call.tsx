import type { ReactNode } from 'react';
import { getToolCallInfo, whoActs, type AnyToolUIPart } from '#core';
import { useChatContext } from '#react';
import { useIsReadOnly } from '../chat/contexts.js';
import { useLabels } from '../settings.js';
import { AnswerButton } from '../tools/controls.js';
import { titleOf } from '../tools/describe-call.js';
import { toolLabels } from '../tools/labels.js';
import { reveal } from '../tools/revealed.js';
import { useApprovalWords } from './describe-approval.js';
import { InputEdit } from './input-edit.js';
import { laterLabels } from './labels.js';

/** Withdraws a call from its approvers, or stops one that the app is working on. */
export function CancelButton({ part }: { part: AnyToolUIPart }): ReactNode {
  const labels = useLabels(laterLabels);
  const title = titleOf(part, useLabels(toolLabels));
  const chat = useChatContext();
  if (useIsReadOnly()) return null;

  // A Withdraw that is pressed as the approval arrives must not turn into Stop under the finger.
  const isRequest = whoActs(part) !== 'app';
  return (
    <AnswerButton
      key={String(isRequest)}
      aria-label={isRequest ? labels.withdrawRequestFor(title) : labels.stopCallOf(title)}
      onAnswer={() => chat.cancelCall(part.toolCallId)}
    >
      {isRequest ? labels.withdrawRequest : labels.stopCall}
    </AnswerButton>
  );
}

/** Under the row of a call that other people decide on: who is waited for or who decided, and what they changed. */
export function ApproverNotes({ part }: { part: AnyToolUIPart }): ReactNode {
  const labels = useLabels(toolLabels);
  const standing = useApprovalWords().standing(part);
  const { edit, decision, inputSchema } = getToolCallInfo(part);
  if (!standing) return null;

  const isWaiting = whoActs(part) === 'approvers';
  const why = isWaiting && part.approval?.requestReason;
  const reason = part.approval?.approved && part.approval.reason;
  return (
    <div className="tc-approver-notes">
      <p className="tc-approver-note">
        {why && !edit && <bdi>{reveal(labels.approvalReason(why))} </bdi>}
        <bdi>{reveal(standing)}</bdi>
        {reason && <bdi> {reveal(reason)}</bdi>}
      </p>
      {edit && (isWaiting || part.approval?.approved) && (
        <InputEdit before={decision?.originalInput ?? part.input} after={edit.input} schema={inputSchema} />
      )}
    </div>
  );
}
