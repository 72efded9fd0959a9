import {
  forwardRef,
  memo,
  type ComponentPropsWithoutRef,
  type ComponentType,
  type ForwardedRef,
  type ReactNode,
  type RefAttributes,
} from 'react';
import type { UIMessage } from '#core';
import { useChatState } from '../chat-context.js';
import { MessageProvider } from './message-context.js';
import { windowStart } from './message-window.js';
import { isReplying } from './selectors.js';
import { useThreadViewport } from './thread-viewport.js';

/** What the component that draws a message gets. */
export interface MessageProps<Message extends UIMessage = UIMessage> {
  message: Message;
  isLast: boolean;
  /** Whether this is the reply that is being written. */
  isStreaming: boolean;
}

/** The props of `<ThreadMessages>`. */
export interface ThreadMessagesProps<Message extends UIMessage = UIMessage> extends Omit<
  ComponentPropsWithoutRef<'div'>,
  'children'
> {
  /** Draws one message, and renders again only when that message changes. Define it outside your component. */
  component: ComponentType<MessageProps<Message>>;
}

const Row = /* @__PURE__ */ memo(function Row({
  component: Component,
  ...props
}: MessageProps & Pick<ThreadMessagesProps, 'component'>) {
  return (
    <MessageProvider id={props.message.id}>
      <Component {...props} />
    </MessageProvider>
  );
});

function Messages({ component, ...props }: ThreadMessagesProps, ref: ForwardedRef<HTMLDivElement>): ReactNode {
  const { firstId } = useThreadViewport();
  const state = useChatState((current) => current);
  const { messages } = state;

  return (
    <div data-messages="" {...props} ref={ref}>
      {messages.slice(windowStart(messages, firstId)).map((message) => {
        const isLast = message === messages.at(-1);
        const isStreaming = isLast && message.role === 'assistant' && isReplying(state);
        return (
          <Row key={message.id} component={component} message={message} isLast={isLast} isStreaming={isStreaming} />
        );
      })}
    </div>
  );
}

/** The messages of a thread, inside `<ThreadViewport>`. It starts with the newest, so any length opens at once. */
export const ThreadMessages = /* @__PURE__ */ forwardRef(Messages) as <Message extends UIMessage = UIMessage>(
  props: ThreadMessagesProps<Message> & RefAttributes<HTMLDivElement>,
) => ReactNode;
