import { useId, useState, type ReactNode } from 'react';
import { getToolCallInfo, whoActs, type AnyToolUIPart } from '#core';
import { isAwaited } from '../later/describe-approval.js';
import { ApproverNotes, CancelButton } from '../later/later-call.js';
import { useLabels } from '../settings.js';
import { ToolIcon, type ToolIconName } from './controls.js';
import { partialOutputOf, summarize, titleOf, whyNotAsked, type CallStatus } from './describe-call.js';
import { Scalar, shorten } from './fields.js';
import { toolLabels } from './labels.js';
import { LazyJson } from './lazy-views.js';
import { reveal } from './revealed.js';

const ICONS: Partial<Record<CallStatus, ToolIconName>> = {
  preparing: 'busy',
  running: 'busy',
  waiting: 'clock',
  done: 'check',
  answered: 'check',
  approved: 'check',
  failed: 'cross',
  unknown: 'warning',
};
const MAX_NOTE_LENGTH = 600;

interface RowProps {
  status: CallStatus;
  title: string;
  summary: string;
  statusText: ReactNode;
  open: boolean;
  onToggle: () => void;
  action?: ReactNode;
}

/** One line that opens on a click. Only the title names its button, so that the name is steady while the call runs. */
export function Row({ status, title, summary, statusText, open, onToggle, action }: RowProps): ReactNode {
  const id = useId();
  return (
    <div className="tc-tool-row" data-status={status}>
      <ToolIcon name={ICONS[status] ?? 'dash'} />
      <button type="button" className="tc-tool-toggle" aria-expanded={open} aria-describedby={id} onClick={onToggle}>
        {reveal(title)}
      </button>
      <span id={id} className="tc-tool-about">
        <bdi className="tc-tool-summary">{reveal(summary)}</bdi> <span className="tc-tool-status">{statusText}</span>
      </span>
      {action}
      <ToolIcon name="chevron" />
    </div>
  );
}

interface ToolRowProps {
  part: AnyToolUIPart;
  status: CallStatus;
  /** Shows the result or the error without a click. */
  showResult?: boolean;
  action?: ReactNode;
}

/** A call as a compact row, with its input and result beneath on demand. */
export function ToolRow({ part, status, showResult, action }: ToolRowProps): ReactNode {
  const labels = useLabels(toolLabels);
  const [open, setOpen] = useState(false);
  // A result that the person is working in stays when the next call arrives.
  const [inUse, setInUse] = useState(false);

  const input = part.input ?? ('rawInput' in part ? part.rawInput : undefined);
  const { approvers, decision, inputSchema, outputSchema } = getToolCallInfo(part);
  const originalInput = decision?.originalInput;
  const partialOutput = partialOutputOf(part);
  const isShortAnswer = status === 'answered' && typeof part.output === 'boolean';
  const hasOutput = part.state === 'output-available' || partialOutput !== undefined;
  const hasResult = hasOutput && (open || inUse || (showResult && !isShortAnswer));
  const allowedFor = whyNotAsked(part);
  const notes: Partial<Record<CallStatus, string>> = {
    unknown: labels.outcomeUnknown,
    done: allowedFor && labels.approvalReason(allowedFor),
    denied:
      part.approval?.reason &&
      (part.approval.isAutomatic ? labels.approvalReason(part.approval.reason) : part.approval.reason),
    failed:
      open || showResult || partialOutput !== undefined
        ? part.errorText && labels.toolError(part.errorText)
        : undefined,
  };
  const note = notes[status];
  // An approved call still waits if its run failed before it began.
  const mayCancel = isAwaited(part) || (approvers && status === 'waiting' && whoActs(part) === 'server');

  return (
    <>
      <Row
        status={status}
        title={titleOf(part, labels)}
        summary={summarize(input)}
        statusText={isShortAnswer ? <Scalar value={part.output} /> : labels.toolStatus[status]}
        open={open}
        onToggle={() => {
          setOpen(!open);
          setInUse(false);
        }}
        action={mayCancel ? <CancelButton part={part} /> : action}
      />
      {approvers && <ApproverNotes part={part} />}
      {note && (
        <p className="tc-tool-note" data-status={status} dir="auto">
          {reveal(shorten(note, MAX_NOTE_LENGTH))}
        </p>
      )}
      {(open || hasResult) && (
        <div className="tc-tool-card tc-tool-details" onFocus={() => setInUse(true)}>
          {open && <LazyJson label={labels.toolInput} value={input} schema={inputSchema} />}
          {open && originalInput !== undefined && (
            <LazyJson label={labels.toolOriginalInput} value={originalInput} schema={inputSchema} />
          )}
          {open && note && note.length > MAX_NOTE_LENGTH && <LazyJson label={labels.toolStatus[status]} value={note} />}
          {hasResult &&
            (partialOutput === undefined ? (
              <LazyJson label={labels.toolResult} value={part.output} schema={outputSchema} />
            ) : (
              <LazyJson label={labels.toolPartialResult} value={partialOutput} />
            ))}
        </div>
      )}
    </>
  );
}
