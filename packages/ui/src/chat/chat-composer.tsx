import { useContext, useRef, type MouseEvent, type ReactNode } from 'react';
import {
  Composer,
  ComposerInput,
  isReplying,
  isSendable,
  SendButton,
  StopButton,
  useChatState,
  useDraft,
} from '#react';
import { FileInput } from '../attachments/file-input.js';
import { useLabels } from '../settings.js';
import { ComposerControls, ComposerSlot } from './composer-additions.js';
import { ViewContext } from './contexts.js';
import { focusComposer } from './focus.js';
import { ARROW_UP, iconButton, SQUARE } from './icon.js';
import { threadLabels } from './labels.js';
import type { ChatProps } from './props.js';
import { SharedContextList } from './shared-context.js';

/** The box that a message is written in. */
export function ChatComposer({ autoFocus, attachments }: Pick<ChatProps, 'autoFocus' | 'attachments'>): ReactNode {
  const labels = useLabels(threadLabels);
  const { sendOnEnter } = useContext(ViewContext);
  const input = useRef<HTMLTextAreaElement>(null);

  // The whole box looks like the field, so it acts like it.
  function focusFromPadding(event: MouseEvent): void {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    input.current?.focus();
  }

  return (
    <Composer className="tc-composer" onMouseDown={focusFromPadding} onSent={() => focusComposer(input.current)}>
      <SharedContextList />
      {attachments !== false && <FileInput options={attachments} />}
      <ComposerSlot name="composerStart" />
      <ComposerInput
        ref={input}
        className="tc-input"
        aria-label={labels.input}
        placeholder={labels.placeholder}
        sendOnEnter={sendOnEnter}
        autoFocus={autoFocus}
      />
      <ComposerSlot name="composerEnd" />
      <ComposerControls />
      <SendOrStop />
    </Composer>
  );
}

function SendOrStop(): ReactNode {
  const labels = useLabels(threadLabels);
  const canStop = useChatState(isReplying);
  const canSend = useDraft(isSendable);

  function handleStop(event: MouseEvent): void {
    // Stop appears under the pointer after Send, where the second half of a double click would land.
    if (event.detail > 1) event.preventDefault();
    focusComposer(event.currentTarget);
  }

  // Pressing them leaves the focus in the field, so a touch keyboard stays up.
  return (
    <div className="tc-composer-buttons" role="presentation" onMouseDown={(event) => event.preventDefault()}>
      {canStop && <StopButton {...iconButton(SQUARE, labels.stop)} className="tc-stop" onClick={handleStop} />}
      {(canSend || !canStop) && <SendButton {...iconButton(ARROW_UP, labels.send)} className="tc-send" />}
    </div>
  );
}
