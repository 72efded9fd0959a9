import {
  answerChunk,
  callInfoChunk,
  getToolCallInfo,
  hasExpired,
  whoActs,
  withToolCallInfo,
  type AnyToolUIPart,
  type ToolCallInfo,
  type UIMessageChunk,
} from '#core';
import { isApprover } from '../../approval/approvers.js';
import { decidedRefusal, refusal } from '../../refusal.js';
import type { Draft } from '../draft.js';
import type { Session } from '../thread.js';
import { requestId } from '../to-stored.js';
import { addDecision, answer, checkEdit, toolsOfMessage } from './answers.js';
import type { Circumstances, Command } from './command.js';
import { deliver } from './deliver.js';

/** Checks that this person may decide now, on the input that they saw. */
function checkVerdict(draft: Draft, part: AnyToolUIPart, by: Session, version: number | undefined): void {
  const { approvers, approvedBy = [], edit } = getToolCallInfo(part);
  if (!isApprover(by, approvers, draft.row.owner)) {
    throw refusal('forbidden', 'You are not one of the approvers of this request.');
  }
  if (version !== undefined && version !== (edit?.version ?? 0)) {
    throw refusal('already_answered', 'Somebody has changed this request. Look at it again before you decide.');
  }
  if (approvedBy.some(({ id }) => id === by.id)) {
    throw refusal('already_answered', 'You have approved this request already. It is waiting for others.');
  }
}

/** Records the verdict of one of a request's approvers. One denial ends it, and an edit starts the count again. */
export async function decideRequest(
  draft: Draft,
  command: Command<'decide'>,
  circumstances: Circumstances,
): Promise<void> {
  const { toolCallId, messageId, verdict, by } = command;
  const part = draft.build(messageId)?.call(toolCallId);
  if (part?.state !== 'approval-requested' || requestId(part) !== command.requestId || hasExpired(part)) {
    throw decidedRefusal();
  }
  const { approved, reason } = verdict;
  if (whoActs(part) === 'person' && by.id === draft.row.owner) {
    const answers = [{ id: part.approval.id, approved, reason, input: verdict.input }];
    return answer(draft, { type: 'answer', answers }, circumstances);
  }

  const info = getToolCallInfo(part);
  const current = info.edit ? info.edit.input : part.input;
  const tools = toolsOfMessage(draft, messageId, circumstances);
  checkVerdict(draft, part, by, verdict.version);
  const edited = approved ? await checkEdit(part, current, verdict.input, tools) : undefined;
  addDecision(draft, part, by, { approved, reason, input: edited?.typed });

  const vote = { id: by.id, name: by.name };
  const change: ToolCallInfo = edited
    ? { approvedBy: [vote], edit: { input: edited.typed, version: (info.edit?.version ?? 0) + 1 } }
    : { approvedBy: [...(info.approvedBy ?? []), ...(approved ? [vote] : [])] };
  if (approved && (change.approvedBy?.length ?? 0) < (info.approvers?.count ?? 1)) {
    return deliver(draft, messageId, [callInfoChunk(toolCallId, change)], circumstances, { wakes: false });
  }

  const input = approved ? (change.edit ?? info.edit)?.input : undefined;
  const originalInput = info.decision?.originalInput ?? (input === undefined ? undefined : part.input);
  const toolMetadata = withToolCallInfo(part, {
    ...change,
    decision: { by: by.id, name: by.name, at: draft.now, originalInput },
  });
  const chunk = { ...answerChunk({ id: part.approval.id, approved, reason, input }), toolMetadata } as UIMessageChunk;
  deliver(draft, messageId, [chunk], circumstances, { wakes: true });
}
