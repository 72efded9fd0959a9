import { useContext, useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { UIMessage } from '#core';
import { Composer, ComposerInput, isComposing, SendButton, useDraft } from '#react';
import { fileViews } from '../attachments/load-views.js';
import { ViewContext } from '../chat/contexts.js';
import { ComposerControls } from '../chat/composer-additions.js';
import { focusComposer } from '../chat/focus.js';
import { threadLabels } from '../chat/labels.js';
import { useLabels } from '../settings.js';
import { useKeptEdit } from './kept-edit.js';

interface EditFormProps {
  message: UIMessage;
  autoFocus: boolean;
  onClose: () => void;
}

/** Edits a sent message in place. Saving makes a new version, with the files that were not removed. */
export function EditForm({ message, autoFocus, onClose }: EditFormProps): ReactNode {
  const labels = useLabels(threadLabels);
  const { sendOnEnter } = useContext(ViewContext);
  const input = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    if (!autoFocus) return;
    const field = input.current!;
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  }, [autoFocus]);

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    onClose();
  }

  function handleSent(): void {
    onClose();
    focusComposer(input.current!.closest('.tc-message'));
  }

  return (
    <Composer className="tc-composer tc-edit" editing={message} onSent={handleSent} onKeyDown={closeOnEscape}>
      <EditedDraft messageId={message.id} />
      <ComposerInput ref={input} className="tc-input" aria-label={labels.editText} sendOnEnter={sendOnEnter} />
      <ComposerControls isEdit />
      <div className="tc-composer-buttons">
        <button type="button" className="tc-button" data-variant="quiet" onClick={onClose}>
          {labels.cancel}
        </button>
        <SendButton className="tc-button" data-variant="primary">
          {labels.save}
        </SendButton>
      </div>
    </Composer>
  );
}

/** Keeps the edit across a reload, and shows its files. */
function EditedDraft({ messageId }: { messageId: string }): ReactNode {
  useKeptEdit(messageId);
  const views = fileViews.use(useDraft(({ files }) => files.length > 0));
  return views && <views.Tray options={{}} />;
}
