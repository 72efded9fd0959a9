import { memo, type ReactNode } from 'react';
import type { UIMessage } from '#core';
import { lazyModule } from '../lazy-module.js';
import { Frame, toolsOf } from './frame.js';
import { loadFailure } from './load-extras.js';
import { NewChatButton } from './new-chat-button.js';
import type { ChatProps } from './props.js';
import { Thread } from './thread.js';
import { useThread } from './use-thread.js';

const readOnlyModule = lazyModule(() => import('../read-only/read-only-chat.js'));

/** A whole chat: the thread, its tools and approvals, and the composer. It fills its parent. */
export function Chat<Message extends UIMessage = UIMessage>(props: ChatProps<Message>): ReactNode {
  const options = props as unknown as ChatProps;
  const module = readOnlyModule.use(!!props.readOnly);
  if (!props.readOnly) return <OpenChat {...options} tools={toolsOf(options)} />;
  return module === null ? loadFailure(props.labels) : module && <module.ReadOnlyChat {...options} />;
}

/** An app that calls `useChat` renders on every delta. Unless it writes props inline, that stops here. */
const OpenChat = memo(function OpenChat(options: ChatProps): ReactNode {
  const thread = useThread(options);
  // The app's own first messages would come back in each new thread.
  const canStartAgain = thread.isOwn && !options.messages;

  return (
    <Frame chat={thread.chat} options={options}>
      <Thread options={options}>
        {canStartAgain && (
          <div className="tc-header" data-floating="">
            <NewChatButton thread={thread} />
          </div>
        )}
      </Thread>
    </Frame>
  );
});
