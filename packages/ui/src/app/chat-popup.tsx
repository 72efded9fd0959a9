import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { UIMessage } from '#core';
import {
  awaitedFromPerson,
  flag,
  isTouchDevice,
  readTabValue,
  useChatState,
  useIsHydrated,
  writeTabValue,
} from '#react';
import { focusComposer } from '../chat/focus.js';
import { classNames, Frame } from '../chat/frame.js';
import { BUBBLE, CROSS, iconButton } from '../chat/icon.js';
import { NewChatButton } from '../chat/new-chat-button.js';
import type { ChatProps } from '../chat/props.js';
import { Thread } from '../chat/thread.js';
import { useThread } from '../chat/use-thread.js';
import { isUnusedEscape } from '../dialog.js';
import { useFocusTrap } from './use-focus-trap.js';

const popupLabels = {
  popupTitle: 'Assistant',
  openPopup: 'Open chat',
  closePopup: 'Close chat',
  /** Said of a closed popup in which an approval or a question waits. */
  popupWaiting: 'The assistant is waiting for you',
};

/** The strings of `<ChatPopup>`. */
export type PopupLabels = typeof popupLabels;

/** The props of `<ChatPopup>`. */
export interface ChatPopupProps<Message extends UIMessage = UIMessage> extends Omit<
  ChatProps<Message>,
  'autoFocus' | 'readOnly'
> {
  open?: boolean;
  defaultOpen?: boolean;
  onOpenChange?: (open: boolean) => void;
}

/** A launcher in the corner of the page, and the chat that it opens. The page stays usable beside it. */
export function ChatPopup<Message extends UIMessage = UIMessage>(props: ChatPopupProps<Message>): ReactNode {
  const { open, defaultOpen = false, onOpenChange, className, style, theme, ...chatProps } = props;
  const labels = { ...popupLabels, ...props.labels };
  const panelId = useId();
  const launcher = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);

  const [isOpenByItself, setIsOpenByItself] = useState(defaultOpen);
  const isOpen = open ?? isOpenByItself;
  // Nothing loads until it is first opened. After that it stays mounted, so that a reply and its tools go on.
  const [wasOpened, setWasOpened] = useState(isOpen);
  // One that was waiting for the person before a reload loads at once, to say so again.
  const waitingKey = `waiting:${props.api ?? ''}:${props.storageKey || 'popup'}`;
  const wasWaiting = useIsHydrated() && readTabValue(waitingKey) !== undefined;
  if ((isOpen || wasWaiting) && !wasOpened) setWasOpened(true);
  const [isWaiting, setIsWaiting] = useState(false);
  const showsWaiting = isWaiting && !isOpen;
  const coversPage = useFocusTrap(panel, isOpen);

  function setOpen(value: boolean): void {
    setIsOpenByItself(value);
    onOpenChange?.(value);
  }

  const wasOpen = useRef(isOpen);
  useEffect(() => {
    if (isOpen === wasOpen.current) return;
    wasOpen.current = isOpen;
    const hadFocus = document.activeElement === document.body || panel.current?.contains(document.activeElement);
    if (isOpen && isTouchDevice()) panel.current?.focus();
    else if (isOpen) focusComposer(panel.current!.firstElementChild);
    else if (hadFocus) launcher.current?.focus();
  }, [isOpen]);

  function closeOnEscape(event: KeyboardEvent): void {
    const isForInnerDialog = panel.current?.contains((event.target as Element).closest('dialog'));
    if (isUnusedEscape(event) && !isForInnerDialog) setOpen(false);
  }

  // A modal dialog inside a hidden panel would block the page with nothing to see.
  const options = { storageKey: 'popup', ...chatProps, approvals: isOpen ? props.approvals : 'inline' };

  return (
    <div className={classNames('tc tc-popup', className)} style={style} data-tc-theme={theme}>
      <button
        {...iconButton(isOpen ? CROSS : BUBBLE, labels.openPopup)}
        ref={launcher}
        className="tc-launcher"
        title={undefined}
        aria-expanded={isOpen}
        aria-controls={panelId}
        aria-describedby={`${panelId}waiting`}
        data-waiting={flag(showsWaiting)}
        onClick={() => setOpen(!isOpen)}
      />
      <span id={`${panelId}waiting`} className="tc-unseen" aria-live="polite">
        {showsWaiting && labels.popupWaiting}
      </span>
      <div
        ref={panel}
        id={panelId}
        className="tc-panel"
        role="dialog"
        aria-label={labels.popupTitle}
        aria-modal={coversPage || undefined}
        tabIndex={-1}
        hidden={!isOpen}
        onKeyDown={closeOnEscape}
      >
        {wasOpened && (
          <PopupChat options={options as unknown as ChatProps} labels={labels} onClose={() => setOpen(false)}>
            <WaitingReporter storageKey={waitingKey} onChange={setIsWaiting} />
          </PopupChat>
        )}
      </div>
    </div>
  );
}

interface WaitingReporterProps {
  storageKey: string;
  onChange: (isWaiting: boolean) => void;
}

/** Tells the launcher, which is outside the chat, whether the chat waits for the person. */
function WaitingReporter({ storageKey, onChange }: WaitingReporterProps): null {
  const isWaiting = useChatState((state) => (state.isLoading ? undefined : awaitedFromPerson(state) !== undefined));
  useEffect(() => {
    onChange(isWaiting ?? false);
    if (isWaiting !== undefined) writeTabValue(storageKey, isWaiting ? 'yes' : undefined);
  }, [isWaiting, storageKey, onChange]);
  return null;
}

interface PopupChatProps {
  options: ChatProps;
  labels: PopupLabels;
  onClose: () => void;
  children: ReactNode;
}

function PopupChat({ options, labels, onClose, children }: PopupChatProps): ReactNode {
  const thread = useThread(options);
  // Where the app chooses the thread, only the app can open another.
  const canStartAgain = thread.isOwn ? !options.messages : !options.chat && options.onIdChange;

  return (
    <Frame chat={thread.chat} options={options}>
      <Thread options={options}>
        <div className="tc-header">
          <span className="tc-title tc-clipped">{labels.popupTitle}</span>
          {canStartAgain && <NewChatButton thread={thread} />}
          <button {...iconButton(CROSS, labels.closePopup)} onClick={onClose} />
        </div>
      </Thread>
      {children}
    </Frame>
  );
}
