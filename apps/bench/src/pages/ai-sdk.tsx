import { useChat } from '@ai-sdk/react';
import { getToolName, isToolUIPart, type UIMessage } from 'ai';
import { memo, type ReactNode } from 'react';
import { Streamdown } from 'streamdown';
import { MessageList } from './message-list.js';
import { mount, THROTTLE_MS, useSender, type PageProps } from './mount.js';
import './peers.css';
import { toUIMessage } from './setup.js';
import { ToolView } from './tool-views.js';

function Message({ message, isPlain }: { message: UIMessage; isPlain: boolean }): ReactNode {
  return (
    <article>
      {message.parts.map((part, key) => {
        if (isToolUIPart(part)) {
          return <ToolView key={key} name={getToolName(part)} input={part.input} output={part.output} />;
        }
        if (part.type !== 'text') return null;
        if (isPlain || message.role === 'user') {
          return (
            <p key={key} className="plain">
              {part.text}
            </p>
          );
        }
        return <Streamdown key={key}>{part.text}</Streamdown>;
      })}
    </article>
  );
}

const MemoMessage = memo(Message);

function Page({ variant, history, isPlain, onFinish }: PageProps<UIMessage>): ReactNode {
  const isTuned = variant !== 'default';
  const { messages, sendMessage } = useChat({
    messages: history,
    onFinish,
    throttle: isTuned ? THROTTLE_MS : undefined,
  });
  useSender((text) => sendMessage({ text }));

  const Row = isTuned ? MemoMessage : Message;
  const row = (index: number): ReactNode => <Row key={index} message={messages[index]!} isPlain={isPlain} />;
  return <MessageList variant={variant} count={messages.length} row={row} />;
}

mount<UIMessage>(Page, toUIMessage);
