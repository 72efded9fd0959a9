import { useEffect, type ReactNode } from 'react';
import {
  Announcer,
  ChatProvider,
  Composer,
  ComposerInput,
  NewestButton,
  RetryButton,
  SendButton,
  StopButton,
  ThreadMessages,
  ThreadViewport,
  useChat,
} from 'toolchat/react';
import type { ChatMessage } from '../server/tools.js';
import { singleClick } from '../single-click.js';
import '../styles/terminal.css';
import { chatTools } from './chat-tools.js';
import { mount } from './shell.js';
import { TerminalMessage } from './terminal-message.js';
import { useThreadInUrl } from './use-thread-in-url.js';

const STARTERS = ['What is the weather in Tokyo?', 'Send 250 to Sam', 'Delete my draft', 'What time is it here?'];

/** A chat made only of the unstyled parts, with its own markup and stylesheet. */
function Terminal(): ReactNode {
  const [idInUrl, setIdInUrl] = useThreadInUrl();
  const { chat, id, error, queue, sendMessage } = useChat<ChatMessage>({ id: idInUrl, tools: chatTools });
  // oxlint-disable-next-line react/exhaustive-deps -- Only a new thread changes the URL.
  useEffect(() => setIdInUrl(id), [id]);

  return (
    <ChatProvider chat={chat}>
      <div className="terminal">
        <ThreadViewport className="screen" aria-label="Conversation">
          <p className="comment"># The same server and tools, drawn with the unstyled parts. Try:</p>
          <div className="choices">
            {STARTERS.map((prompt) => (
              <button key={prompt} onClick={singleClick(() => sendMessage(prompt))}>
                {prompt}
              </button>
            ))}
          </div>
          <ThreadMessages component={TerminalMessage} />
          {queue.length > 0 && <p className="comment"># {queue.length} queued</p>}
          {error && (
            <p className="failure">
              {error.message} <RetryButton>Retry</RetryButton>
            </p>
          )}
          <NewestButton className="newest">Newest</NewestButton>
        </ThreadViewport>
        <Composer className="prompt">
          <ComposerInput aria-label="Message" placeholder="Type a message" />
          <StopButton>Stop</StopButton>
          <SendButton className="send">Send</SendButton>
        </Composer>
        <Announcer className="unseen" />
      </div>
    </ChatProvider>
  );
}

mount('Custom', <Terminal />);
