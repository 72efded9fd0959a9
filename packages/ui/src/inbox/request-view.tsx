import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ownValue, type ApprovalRequest } from '#core';
import type { ApprovalRenderProps, ChatTools, ToolUI, UseApprovalsResult } from '#react';
import { Failure } from '../chat/failure.js';
import { useApprovalWords } from '../later/describe-approval.js';
import { InputEdit } from '../later/input-edit.js';
import { Time } from '../message/time.js';
import { useLabels } from '../settings.js';
import { Warning } from '../tools/answer-notes.js';
import { ApprovalDialog } from '../tools/approval-dialog.js';
import { AnswerButton } from '../tools/controls.js';
import { FieldTitlesContext, fieldTitlesOf } from '../tools/field-titles.js';
import { Fields } from '../tools/fields.js';
import { toolLabels } from '../tools/labels.js';
import { PartBoundary } from '../tools/part-boundary.js';
import { reveal } from '../tools/revealed.js';
import { Slot } from '../tools/slot.js';
import { failureOf, partOf, statusText } from './describe-request.js';
import { History } from './history.js';
import { inboxLabels } from './labels.js';

interface RequestViewProps {
  request: ApprovalRequest;
  inbox: UseApprovalsResult;
  tools: ChatTools | undefined;
  headingId: string;
}

/** One request: what is asked and the means to decide it, or what became of it. */
export function RequestView({ request, inbox, tools, headingId }: RequestViewProps): ReactNode {
  const labels = useLabels(inboxLabels);
  const { nameOf, waiting } = useApprovalWords();
  const { approvers, approvedBy, decisions, originalInput, input, inputSchema, version } = request;

  // An edit takes the buttons away, so that a click which was on its way does not approve what nobody has read.
  const [readVersion, setReadVersion] = useState(version);
  const isOpen = request.status === 'pending' && !request.isApprovedByYou;
  const mayDecide = isOpen && version === readVersion;

  const verdict = inbox.verdicts.get(request.id);
  const isSending = verdict !== undefined && !verdict.error;
  const failure = failureOf(request, inbox, labels);

  // The buttons go when the request moves on. The focus stays in the pane, so that Tab and Escape go on from there.
  const element = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  useEffect(() => {
    if (!hadFocus.current || document.activeElement !== document.body) return;
    element.current?.closest<HTMLElement>('.tc-inbox-pane')?.focus({ preventScroll: true });
  }, [mayDecide, isOpen]);

  const respond: ApprovalRenderProps['respond'] = async (decision) => {
    await inbox.decide(request, decision);
  };
  const people = approvedBy.map((id) => ({ id, name: decisions.findLast(({ by }) => by === id)?.name }));
  const needsOthers = request.status === 'pending' && approvers && (approvers.count ?? 1) > 1;

  return (
    <div ref={element} className="tc-request-view" onFocus={() => (hadFocus.current = true)}>
      <div className="tc-request-heading">
        <p id={headingId} className="tc-request-from">
          <bdi>{reveal(labels.requestedBy(nameOf({ id: request.user, name: request.userName })))}</bdi>{' '}
          <Time at={request.createdAt} />
        </p>
        <span className="tc-request-status" role="status" data-status={request.status}>
          {isSending ? labels.sendingDecision : statusText(request, labels)}
        </span>
      </div>
      {originalInput !== undefined && <InputEdit before={originalInput} after={input} schema={inputSchema} />}
      {mayDecide ? (
        <div className="tc-request-decision" aria-busy={isSending || undefined}>
          <Decision request={request} respond={respond} render={ownValue(tools, request.toolName)?.renderApproval} />
        </div>
      ) : (
        <Summary request={request} />
      )}
      {failure && <Failure {...failure} />}
      {isOpen && !mayDecide && (
        <div className="tc-request-changed" role="alert">
          <Warning kind="changed">{labels.requestChanged}</Warning>
          <AnswerButton onAnswer={() => setReadVersion(version)}>{labels.reviewChange}</AnswerButton>
        </div>
      )}
      {needsOthers && <p className="tc-approver-note">{reveal(waiting(approvers, people))}</p>}
      <History request={request} />
    </div>
  );
}

interface DecisionProps {
  request: ApprovalRequest;
  respond: ApprovalRenderProps['respond'];
  render: ToolUI['renderApproval'];
}

function Decision({ request, respond, render }: DecisionProps): ReactNode {
  const props = { part: partOf(request), respond };
  const dialog = <ApprovalDialog {...props} />;
  return (
    <PartBoundary resetKey={request} fallback={render && dialog}>
      {render ? <Slot render={render} props={props} /> : dialog}
    </PartBoundary>
  );
}

/** A request with nothing to press. */
function Summary({ request }: { request: ApprovalRequest }): ReactNode {
  const labels = useLabels(toolLabels);
  const { title, toolName, reason, input, originalInput, inputSchema } = request;
  return (
    <div className="tc-tool-card tc-request-card">
      <div>
        <p className="tc-tool-heading">
          <bdi>{reveal(title || labels.toolTitle(toolName))}</bdi>
        </p>
        {reason && (
          <p className="tc-approval-why">
            {/* The reason was written for the model's input, and may quote it. */}
            {originalInput !== undefined && `${labels.toolOriginalInput}: `}
            <bdi>{reveal(labels.approvalReason(reason))}</bdi>
          </p>
        )}
      </div>
      <div className="tc-approval-input">
        <FieldTitlesContext.Provider value={fieldTitlesOf(inputSchema)}>
          <Fields value={input} />
        </FieldTitlesContext.Provider>
      </div>
    </div>
  );
}
