import { useEffect, useId, useRef, type MouseEvent, type ReactNode } from 'react';
import { Fields, layoutLabels, reveal, useLabels } from '#ui';
import type { LayoutAction } from './context.js';

interface ConfirmationProps {
  action: LayoutAction;
  onConfirm: () => void;
  onClose: () => void;
}

/** Shows an action whole, with none of the model's wording around it. It opens over the page, as no layout can. */
export function Confirmation({ action, onConfirm, onClose }: ConfirmationProps): ReactNode {
  const labels = useLabels(layoutLabels);
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const isMessage = 'message' in action;

  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
    // Focus goes to no button, so the key that opened it decides nothing.
    dialog.current?.focus();
  }, []);

  function decide(event: MouseEvent, isConfirmed: boolean): void {
    // The second half of a double click may land on either button.
    if (event.detail > 1 || !dialog.current?.open) return;
    dialog.current.close();
    if (isConfirmed) onConfirm();
  }

  return (
    <dialog ref={dialog} className="tc-layout-confirm" tabIndex={-1} aria-labelledby={titleId} onClose={onClose}>
      <p id={titleId} className="tc-layout-title">
        {isMessage ? labels.layoutConfirmMessage : reveal(labels.layoutConfirmTool(action.tool))}
      </p>
      <div className="tc-layout-action" dir="auto">
        {isMessage ? reveal(action.message) : <Fields value={action.input} />}
      </div>
      <div className="tc-layout-buttons">
        <button type="button" className="tc-button" onClick={(event) => decide(event, false)}>
          {labels.layoutCancel}
        </button>
        <button type="button" className="tc-button" data-variant="primary" onClick={(event) => decide(event, true)}>
          {isMessage ? labels.layoutSend : labels.layoutRun}
        </button>
      </div>
    </dialog>
  );
}
