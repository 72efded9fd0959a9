import { useEffect } from 'react';
import { createChat, historyTransport, isToolUIPart, type UIMessageChunk } from 'toolchat';
import { createLayout } from 'toolchat/layout/react';
import { ChatProvider, useChatState } from 'toolchat/react';
import { Card, Metric, mountLayoutPage, schemas, Stack, Text } from './layout-shared.js';

const Layout = createLayout({
  components: {
    Stack: { description: '', props: schemas.Stack, children: true },
    Card: { description: '', props: schemas.Card, children: true },
    Metric: { description: '', props: schemas.Metric },
    Text: { description: '', props: schemas.Text },
  },
  views: { Stack, Card, Metric, Text },
});

let source: AsyncIterable<string>;

/** The chunks that a server sends for the call. */
async function* send(): AsyncIterable<UIMessageChunk[]> {
  const call = { toolCallId: 'call', toolName: 'show' };
  let text = '';
  yield [{ type: 'start' }, { type: 'tool-input-start', ...call }];
  for await (const delta of source) {
    text += delta;
    yield [{ type: 'tool-input-delta', toolCallId: 'call', inputTextDelta: delta }];
  }
  yield [{ type: 'tool-input-available', ...call, input: JSON.parse(text) }];
  yield [{ type: 'tool-output-available', toolCallId: 'call', output: { data: {}, problems: [] } }, { type: 'finish' }];
}

const chat = createChat({ transport: historyTransport({ send }), sendAutomaticallyWhen: () => false });

function Call() {
  const part = useChatState(({ messages }) => messages.at(-1)?.parts.find(isToolUIPart));
  return part && <Layout part={part} />;
}

mountLayoutPage(function App({ onReady }) {
  useEffect(() => {
    onReady((deltas) => {
      source = deltas;
      return chat.sendMessage('Go');
    });
  });
  return (
    <ChatProvider chat={chat}>
      <Call />
    </ChatProvider>
  );
});
