import { useEffect, useId, useRef, useSyncExternalStore, type KeyboardEvent, type ReactNode } from 'react';
import { compact, getToolCallInfo, isRecord, type AnyToolUIPart, type ToolApprovalDecision } from '#core';
import { useCallValue, useUnsentAnswer } from '#react';
import { useLabels, useLocale } from '../settings.js';
import { NotSent, Warning } from './answer-notes.js';
import { AnswerButton, Button, ToolIcon } from './controls.js';
import { titleOf } from './describe-call.js';
import { FieldTitlesContext, fieldTitlesOf } from './field-titles.js';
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
  /** What the person should know before they decide. */
  warning?: string;
  /** Your own account of what will happen, shown above the input. */
  children?: ReactNode;
}

/** Asks the person to approve or deny a call, and shows all of its input. */
export function ApprovalDialog({ part, respond, modal, draft, warning, children }: ApprovalDialogProps): ReactNode {
  const labels = useLabels(toolLabels);
  const id = useId();
  const dialog = useRef<HTMLDialogElement & HTMLDivElement>(null);
  const unsent = useUnsentAnswer(part) as ToolApprovalDecision | undefined;
  const edited = draft ?? unsent?.input;
  const [reason = unsent?.reason ?? '', setReason] = useCallValue<string>(part.toolCallId, 'reason');
  const [editing = edited !== undefined, setEditing] = useCallValue<boolean>(part.toolCallId, 'editing');
  const [, setForm] = useCallValue(part.toolCallId, 'form');

  const { inputSchema, allowable, expiresAt } = getToolCallInfo(part);
  const hasInput = !isRecord(part.input) || Object.keys(part.input).length > 0;
  const deny = (): unknown => respond(compact({ approved: false, reason: reason.trim() || undefined }));

  function toggleEditing(): void {
    setForm(undefined);
    setEditing(!editing);
  }

  useEffect(() => {
    const element = dialog.current;
    // A modal in a hidden panel would block the page with nothing to click.
    if (!modal || !element?.getClientRects().length) return;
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
        <ToolIcon name="shield" />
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
          <Button variant="quiet" onClick={toggleEditing}>
            {editing ? labels.cancelEdit : labels.editInput}
          </Button>
        )}
      </div>
      {warning && <Warning kind="elsewhere">{warning}</Warning>}
      <NotSent part={part} />
      {children && <div data-tc-slot="">{children}</div>}
      {editing && inputSchema ? (
        <LazyForm
          schema={inputSchema}
          toolCallId={part.toolCallId}
          defaultValue={edited ?? part.approval.inputSchemaInput ?? part.input}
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
              <FieldTitlesContext.Provider value={fieldTitlesOf(inputSchema)}>
                <Fields value={part.input} />
              </FieldTitlesContext.Provider>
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
              <AnswerButton
                aria-describedby={`${id}allow`}
                onAnswer={() => respond({ approved: true, allowSimilar: true })}
              >
                {labels.allowSimilar}
              </AnswerButton>
            )}
            <AnswerButton variant="primary" onAnswer={() => respond({ approved: true })}>
              {labels.approve}
            </AnswerButton>
          </div>
          {allowable && (
            <p id={`${id}allow`} className="tc-approval-hint">
              {reveal(labels.allowSimilarHint(titleOf(part, labels)))}
            </p>
          )}
        </>
      )}
      {expiresAt && <Expiry at={expiresAt} />}
    </Frame>
  );
}

/** It only informs. This clock may be wrong, so the server says whether a decision came in time. */
function Expiry({ at }: { at: number }): ReactNode {
  const labels = useLabels(toolLabels);
  const locale = useLocale();
  // A server has another clock, locale and time zone, so it gives no text.
  const isPast = useSyncExternalStore(
    everySecond,
    () => Date.now() >= at,
    () => undefined,
  );
  if (isPast === undefined) return null;
  const time = new Date(at).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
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
