import { useMemo, useState, type ReactNode } from 'react';
import type { UIMessage } from '#core';
import { focusComposer } from '../chat/focus.js';
import { classNames, Frame } from '../chat/frame.js';
import { CROSS, iconButton, MENU } from '../chat/icon.js';
import { NewChatButton } from '../chat/new-chat-button.js';
import type { ChatProps } from '../chat/props.js';
import { Thread } from '../chat/thread.js';
import { useThread } from '../chat/use-thread.js';
import { useModal } from '../dialog.js';
import { appLabels } from './app-labels.js';
import { GoToMatch, type Match } from './go-to-match.js';
import { Sidebar } from './sidebar.js';

/** The props of `<ChatApp>`. */
export interface ChatAppProps<Message extends UIMessage = UIMessage> extends Omit<
  ChatProps<Message>,
  'chat' | 'messages' | 'readOnly'
> {
  /** Shown at the top of the sidebar, such as the product's name. */
  sidebarHeader?: ReactNode;
  /** Shown at the bottom of the sidebar, such as the account. */
  sidebarFooter?: ReactNode;
}

/** A chat with a sidebar of the person's threads, which is a drawer where there is no room for it. */
export function ChatApp<Message extends UIMessage = UIMessage>(props: ChatAppProps<Message>): ReactNode {
  const options = { ...props, className: classNames('tc-app', props.className) } as unknown as ChatAppProps;
  const labels = { ...appLabels, ...props.labels };
  const thread = useThread(options);
  const [isDrawerOpen, setIsDrawerOpen] = useState(false);
  const drawer = useModal(isDrawerOpen);
  const [match, setMatch] = useState<Match>();
  const goToMatch = useMemo(() => match && <GoToMatch match={match} />, [match]);

  function open(id: string | undefined, messageId?: string): void {
    setMatch(id !== undefined && messageId !== undefined ? { threadId: id, messageId } : undefined);
    if (isDrawerOpen) drawer.current?.close();
    if (id !== thread.id) thread.open(id);
    focusComposer(drawer.current);
  }

  const sidebar = { options, activeId: thread.id, onOpen: open, onRemoveActive: () => thread.open(undefined) };

  return (
    <Frame chat={thread.chat} options={options}>
      <Sidebar {...sidebar} />
      <dialog
        ref={drawer}
        className="tc-drawer"
        aria-label={labels.chats}
        onClose={() => setIsDrawerOpen(false)}
        onClick={(event) => event.target === event.currentTarget && event.currentTarget.close()}
      >
        {isDrawerOpen && (
          <Sidebar {...sidebar}>
            <button {...iconButton(CROSS, labels.hideChats)} onClick={() => drawer.current?.close()} />
          </Sidebar>
        )}
      </dialog>
      <Thread options={options} inViewport={goToMatch}>
        <div className="tc-header">
          <button
            {...iconButton(MENU, labels.showChats)}
            aria-haspopup="dialog"
            onClick={() => setIsDrawerOpen(true)}
          />
          <span className="tc-title" />
          <NewChatButton thread={thread} />
        </div>
      </Thread>
    </Frame>
  );
}
