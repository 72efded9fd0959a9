import type { ChunkStrategy } from '@tanstack/ai/client';
import { fetchServerSentEvents, useChat, type UIMessage } from '@tanstack/ai-react';
import { TextPart } from '@tanstack/ai-react/ui';
import { memo, type ReactNode } from 'react';
import { MessageList } from './message-list.js';
import { mount, THROTTLE_MS, useSender, type PageProps } from './mount.js';
import './peers.css';
import { THREAD_ID } from './setup.js';
import { ToolView } from './tool-views.js';

const connection = fetchServerSentEvents('/api/chat');

let emittedAt = 0;

/** Cheaper in a burst than the built-in strategies, which count deltas. */
const chunkStrategy: ChunkStrategy = {
  shouldEmit() {
    if (performance.now() - emittedAt < THROTTLE_MS) return false;
    emittedAt = performance.now();
    return true;
  },
};

/** A message is a new object after each delta, even when the strategy has left its text as it was. */
const MemoText = memo(TextPart);

function Message({ message, isPlain, isTuned }: { message: UIMessage; isPlain: boolean; isTuned: boolean }): ReactNode {
  const Text = isTuned ? MemoText : TextPart;
  return (
    <article>
      {message.parts.map((part, key) => {
        if (part.type === 'tool-call') {
          // A partial input comes only as text, and the page is spared parsing it.
          const input: unknown = part.input ?? { content: part.arguments };
          return <ToolView key={key} name={part.name} input={input} output={part.output} />;
        }
        if (part.type !== 'text') return null;
        if (isPlain || message.role === 'user') {
          return (
            <p key={key} className="plain">
              {part.content}
            </p>
          );
        }
        return <Text key={key} content={part.content} />;
      })}
    </article>
  );
}

const MemoMessage = memo(Message);

function Page({ variant, history, isPlain, onFinish }: PageProps<UIMessage>): ReactNode {
  const isTuned = variant !== 'default';
  const streamProcessor = isTuned ? { chunkStrategy } : undefined;
  const { messages, sendMessage } = useChat({
    connection,
    threadId: THREAD_ID,
    initialMessages: history,
    onFinish,
    streamProcessor,
  });
  useSender(sendMessage);

  const Row = isTuned ? MemoMessage : Message;
  const row = (index: number): ReactNode => (
    <Row key={index} message={messages[index]!} isPlain={isPlain} isTuned={isTuned} />
  );
  return <MessageList variant={variant} count={messages.length} row={row} />;
}

mount<UIMessage>(Page, ({ id, role, text }) => ({ id, role, parts: [{ type: 'text', content: text }] }));
