// A server component, which uses `toolchat` itself and renders `<Chat>` with no wrapper.
import type { ReactNode } from 'react';
import { getToolName } from 'toolchat';
import { Chat } from 'toolchat/ui';

export default function Page(): ReactNode {
  return (
    <>
      <h1>{getToolName({ type: 'tool-transfer' })}</h1>
      <Chat api="/api/chat" />
    </>
  );
}
