import type { ReactNode } from 'react';
import type { ChatTransport } from 'toolchat';
import { useChat } from 'toolchat/react';
import { Chat } from 'toolchat/ui';
import type { ChatMessage } from './handler.js';

export interface PageProps {
  transport: ChatTransport;
}

const Receipt = ({ sent }: { sent: number }): ReactNode => <output>sent {sent}</output>;

export function WithChat({ transport }: PageProps): ReactNode {
  return <Chat<ChatMessage> transport={transport} starters={['Pay']} tools={{ transfer: { component: Receipt } }} />;
}

export function WithHook({ transport }: PageProps): ReactNode {
  const { messages, sendMessage, addToolApprovalResponse } = useChat<ChatMessage>({ transport });
  const call = messages.at(-1)?.parts.find((part) => part.type === 'tool-transfer');
  if (call?.state === 'output-available') return <Receipt {...call.output} />;
  if (call?.state !== 'approval-requested') return <button onClick={() => void sendMessage('Pay')}>Pay</button>;
  return (
    <button onClick={() => void addToolApprovalResponse({ id: call.approval.id, approved: true })}>Approve</button>
  );
}

// @ts-expect-error The packed types still know the names of the tools.
export const misspelt = <Chat<ChatMessage> tools={{ transfr: {} }} />;
