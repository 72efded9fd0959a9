import { useEffect, useId, useRef, useState, useSyncExternalStore, type KeyboardEvent, type ReactNode } from 'react';
import { compact, getToolCallInfo, isRecord, type AnyToolUIPart, type ToolApprovalDecision } from '#core';
import { useLabels } from '../settings.js';
import { AnswerButton, Button, Icon } from './controls.js';
import { titleOf } from './describe-call.js';
import { Fields } from './fields.js';
import { toolLabels } from './labels.js';
import { LazyForm } from './lazy-views.js';
import { reveal } from './revealed.js';

/** The props of `<ApprovalDialog>`. */
export interface ApprovalDialogProps {
  part: Extract<AnyToolUIPart, { state: 'approval-requested' }>;
  respond: (decision: Omit<ToolApprovalDecision, 'id'>) => unknown;
  /** Opens over the page. Escape decides nothing: it puts the dialog back in the thread. */
  modal?: boolean;
  /** An edited input to start from. */
  draft?: unknown;
  /** Your own account of what will happen, shown above the input. */
  children?: ReactNode;
}

/** Asks the person to approve or deny a call, and shows all of its input. */
export function ApprovalDialog({ part, respond, modal, draft, children }: ApprovalDialogProps): ReactNode {
  const labels = useLabels(toolLabels);
  const id = useId();
  const dialog = useRef<HTMLDialogElement & HTMLDivElement>(null);
  const [reason, setReason] = useState('');
  const [editing, setEditing] = useState(draft !== undefined);

  const { inputSchema, allowable, expiresAt } = getToolCallInfo(part);
  const hasInput = !isRecord(part.input) || Object.keys(part.input).length > 0;
  const deny = (): unknown => respond(compact({ approved: false, reason: reason.trim() || undefined }));

  useEffect(() => {
    const element = dialog.current;
    // A modal in a hidden panel would block the page with nothing to click.
    if (!modal || !element?.checkVisibility?.()) return;
    element.open = false;
    element.showModal();
    // Focus goes to no control, so a key that was meant for the composer does nothing.
    element.focus();
    return () => element.close();
  }, [modal]);

  const Frame = modal ? 'dialog' : 'div';
  const frameProps = modal
    ? { open: true, onClose: () => dialog.current?.setAttribute('open', '') }
    : { role: 'dialog' };
  const { requestReason } = part.approval;
  const denyButton = <AnswerButton onAnswer={deny}>{labels.deny}</AnswerButton>;

  return (
    <Frame
      {...frameProps}
      ref={dialog}
      className="tc tc-tool-card tc-approval"
      tabIndex={-1}
      aria-labelledby={`${id}title`}
      aria-describedby={`${id}why`}
      onKeyDown={ignoreEnterInFields}
    >
      <div className="tc-approval-header">
        <Icon name="shield" />
        <div>
          <p id={`${id}title`} className="tc-tool-heading">
            <bdi>{reveal(titleOf(part, labels))}</bdi>
          </p>
          <p id={`${id}why`} className="tc-approval-why">
            {/* The reason was written for the model's input, and may quote it. */}
            {editing && requestReason && `${labels.toolOriginalInput}: `}
            <bdi>{reveal(requestReason ? labels.approvalReason(requestReason) : labels.approvalNeeded)}</bdi>
          </p>
        </div>
        {inputSchema && (
          <Button variant="quiet" onClick={() => setEditing(!editing)}>
            {editing ? labels.cancelEdit : labels.editInput}
          </Button>
        )}
      </div>
      {children && <div data-tc-slot="">{children}</div>}
      {editing && inputSchema ? (
        <LazyForm
          schema={inputSchema}
          defaultValue={draft ?? part.approval.inputSchemaInput ?? part.input}
          submitLabel={labels.approve}
          onSubmit={(input) => respond({ approved: true, input })}
          fallback={denyButton}
        >
          {denyButton}
        </LazyForm>
      ) : (
        <>
          {hasInput && (
            <div className="tc-approval-input">
              <Fields value={part.input} />
            </div>
          )}
          <div className="tc-tool-actions">
            <input
              className="tc-field-input"
              dir="auto"
              aria-label={labels.denyReason}
              placeholder={labels.denyReason}
              value={reason}
              onChange={(event) => setReason(event.target.value)}
            />
            {denyButton}
            {allowable && (
              <AnswerButton onAnswer={() => respond({ approved: true, allowSimilar: true })}>
                {labels.allowSimilar}
              </AnswerButton>
            )}
            <AnswerButton variant="primary" onAnswer={() => respond({ approved: true })}>
              {labels.approve}
            </AnswerButton>
          </div>
        </>
      )}
      {expiresAt && <Expiry at={expiresAt} />}
    </Frame>
  );
}

/** It only informs. This clock may be wrong, so the server says whether a decision came in time. */
function Expiry({ at }: { at: number }): ReactNode {
  const labels = useLabels(toolLabels);
  // A server has another clock, locale and time zone, so it gives no text.
  const isPast = useSyncExternalStore(
    everySecond,
    () => Date.now() >= at,
    () => undefined,
  );
  if (isPast === undefined) return null;
  const time = new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return <p className="tc-approval-expiry">{isPast ? labels.toolStatus.expired : labels.approvalExpires(time)}</p>;
}

function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

/** Enter in a field would submit the edit form, and so approve. */
function ignoreEnterInFields(event: KeyboardEvent): void {
  if (event.key === 'Enter' && (event.target as Element).matches('input, select')) event.preventDefault();
}
