import { useId, useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';
import { createPortal } from 'react-dom';
import { isRecord, type AnyToolUIPart } from '#core';
import { flag } from '#react';
import { CROSS, Icon, iconButton, NEXT, PAGE } from '../chat/icon.js';
import { isUnusedEscape } from '../dialog.js';
import { useLabels } from '../settings.js';
import { titleOf, type CallStatus } from '../tools/describe-call.js';
import { toolLabels } from '../tools/labels.js';
import { PartBoundary } from '../tools/part-boundary.js';
import { usePanel } from './use-panel.js';

export const panelLabels = { openPanel: 'Open', closePanel: 'Close' };

export interface SidePanelProps {
  part: AnyToolUIPart;
  status: CallStatus;
  /** The call is in the reply that is being written, so it may open by itself. */
  isNew: boolean;
  children: ReactNode;
}

function ownTitle(value: unknown): string | undefined {
  return isRecord(value) && typeof value.title === 'string' ? value.title : undefined;
}

/** React sends a portal's events up through the thread, whose keys and clicks they are not. */
const keepInside = (event: SyntheticEvent): void => event.stopPropagation();

/** A card in the thread, and the panel that it opens. The view stays mounted once it has been seen. */
export function SidePanel({ part, status, isNew, children }: SidePanelProps): ReactNode {
  const labels = { ...useLabels(toolLabels), ...useLabels(panelLabels) };
  const id = useId();
  const { entryRef, dialogRef, host, isOpen, isSheet, open, close } = usePanel(isNew);
  const [wasOpened, setWasOpened] = useState(false);
  if (isOpen && !wasOpened) setWasOpened(true);

  const title = ownTitle(part.output) || ownTitle(part.input) || titleOf(part, labels);
  const isSettled = status === 'done' || status === 'approved';
  const note = isSettled ? labels[isOpen ? 'closePanel' : 'openPanel'] : labels.toolStatus[status];

  function closeOnEscape(event: KeyboardEvent): void {
    keepInside(event);
    const isOurs = (event.target as Element).closest('dialog') === event.currentTarget;
    if (isOurs && isUnusedEscape(event)) close();
  }

  const panel = (
    <dialog
      ref={dialogRef}
      id={id}
      className="tc tc-side"
      data-sheet={flag(isSheet)}
      aria-labelledby={`${id}title`}
      tabIndex={-1}
      onKeyDown={closeOnEscape}
      onCancel={(event) => event.target === event.currentTarget && close()}
      onClick={(event) => isSheet && event.target === event.currentTarget && close()}
    >
      <div className="tc-side-header">
        <h2 id={`${id}title`} className="tc-side-title tc-clipped" dir="auto">
          {title}
        </h2>
        {!isSettled && <span className="tc-side-note">{note}</span>}
        <button {...iconButton(CROSS, labels.closePanel)} onClick={close} />
      </div>
      <div className="tc-side-body" role="group" aria-labelledby={`${id}title`} tabIndex={0}>
        <PartBoundary resetKey={part}>{wasOpened && children}</PartBoundary>
      </div>
    </dialog>
  );

  return (
    <>
      <button
        ref={entryRef}
        type="button"
        className="tc-side-entry"
        aria-expanded={isOpen}
        aria-controls={host && id}
        onClick={(event) => event.detail < 2 && (isOpen ? close() : open())}
      >
        <Icon path={PAGE} />
        <span className="tc-side-name">
          <bdi className="tc-side-title tc-clipped">{title}</bdi> <span className="tc-side-note">{note}</span>
        </span>
        <Icon path={NEXT} />
      </button>
      {host && createPortal(panel, host)}
    </>
  );
}
