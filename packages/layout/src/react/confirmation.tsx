import { useEffect, useId, type ReactNode } from 'react';
import { ownValue } from '#core';
import { AnswerButton, Fields, layoutLabels, reveal, toolLabels, useLabels, useModal } from '#ui';
import type { LayoutAction } from './context.js';

interface ConfirmationProps {
  action: LayoutAction;
  /** The titles of the tools, as the server has them. */
  titles: Record<string, string> | undefined;
  onConfirm: () => void;
  onClose: () => void;
}

/** Shows an action whole, with none of the model's wording around it. It opens over the page, as no layout can. */
export function Confirmation({ action, titles = {}, onConfirm, onClose }: ConfirmationProps): ReactNode {
  const labels = useLabels(layoutLabels);
  const { toolTitle } = useLabels(toolLabels);
  const titleOf = (name: string): string => ownValue(titles, name) ?? toolTitle(name);
  const titleId = useId();
  const dialog = useModal();
  const isMessage = 'message' in action;

  // Focus goes to no button, so the key that opened it decides nothing.
  useEffect(() => dialog.current?.focus(), [dialog]);

  function decide(isConfirmed: boolean): void {
    if (!dialog.current?.open) return;
    dialog.current.close();
    if (isConfirmed) onConfirm();
  }

  return (
    <dialog ref={dialog} className="tc-layout-confirm" tabIndex={-1} aria-labelledby={titleId} onClose={onClose}>
      <p id={titleId} className="tc-layout-title">
        {isMessage ? labels.layoutConfirmMessage : reveal(labels.layoutConfirmTool(titleOf(action.tool)))}
      </p>
      <div className="tc-layout-action" dir="auto">
        {isMessage ? reveal(action.message) : <Fields value={action.input} />}
      </div>
      <div className="tc-layout-buttons">
        <AnswerButton onAnswer={() => decide(false)}>{labels.layoutCancel}</AnswerButton>
        <AnswerButton variant="primary" onAnswer={() => decide(true)}>
          {isMessage ? labels.layoutSend : labels.layoutRun}
        </AnswerButton>
      </div>
    </dialog>
  );
}
