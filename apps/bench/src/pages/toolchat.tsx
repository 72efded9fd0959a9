import type { ReactNode } from 'react';
import { aiSdkTransport, type UIMessage } from 'toolchat';
import { useChat, type ChatTools } from 'toolchat/react';
import { Chat } from 'toolchat/ui';
import 'toolchat/ui.css';
import { mount, useSender, type PageProps } from './mount.js';
import { THREAD_ID, toUIMessage } from './setup.js';
import { Draft, Found } from './tool-views.js';

const transport = aiSdkTransport();

const tools: ChatTools = {
  save: { render: ({ part }) => <Draft input={part.input} /> },
  lookUp: { component: Found },
};

function Page({ variant, history, isFolded, onFinish }: PageProps<UIMessage>): ReactNode {
  const source =
    variant === 'handler' ? { id: history.length > 0 ? THREAD_ID : undefined } : { transport, messages: history };
  const { chat, sendMessage } = useChat({ ...source, tools: isFolded ? undefined : tools, onFinish });
  useSender(sendMessage);
  return <Chat chat={chat} />;
}

mount<UIMessage>(Page, toUIMessage);
