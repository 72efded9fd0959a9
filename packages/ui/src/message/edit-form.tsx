import { useContext, useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { UIMessage } from '#core';
import { Composer, ComposerInput, isComposing, SendButton } from '#react';
import { ViewContext } from '../chat/contexts.js';
import { focusComposer } from '../chat/focus.js';
import { threadLabels } from '../chat/labels.js';
import { useLabels } from '../settings.js';

/** Edits a sent message in place. Saving makes a new version, with the same files. */
export function EditForm({ message, onClose }: { message: UIMessage; onClose: () => void }): ReactNode {
  const labels = useLabels(threadLabels);
  const { sendOnEnter } = useContext(ViewContext);
  const input = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    const field = input.current!;
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  }, []);

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    onClose();
  }

  function handleSent(): void {
    onClose();
    focusComposer(input.current);
  }

  return (
    <Composer className="tc-composer tc-edit" editing={message} onSent={handleSent} onKeyDown={closeOnEscape}>
      <ComposerInput ref={input} className="tc-input" aria-label={labels.editText} sendOnEnter={sendOnEnter} />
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
