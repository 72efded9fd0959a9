import { createRoot } from 'react-dom/client';
import { createChat } from 'toolchat';
import { layoutComponents, type LayoutNode } from 'toolchat/layout';
import 'toolchat/layout.css';
import { createLayout, layoutViews, useLayout, type LayoutActions } from 'toolchat/layout/react';
import { ChatProvider } from 'toolchat/react';
import 'toolchat/ui.css';
import * as z from 'zod/mini';

declare global {
  /** What the layout has asked for. */
  var performed: unknown[][];
  var showLayout: (layout: LayoutNode, data?: object, titles?: object) => void;
}

const props = z.object({ label: z.string(), tool: z.string(), input: z.record(z.string(), z.unknown()) });

function ToolButton({ label, tool, input }: z.output<typeof props>) {
  const { propose } = useLayout();
  return <button onClick={() => propose({ tool, input }, label)}>{label}</button>;
}

const Layout = createLayout({
  components: { ...layoutComponents, ToolButton: { description: 'Calls a tool.', props } },
  views: { ...layoutViews, ToolButton },
});

const actions: LayoutActions = {
  sendMessage: (text) => performed.push([text]),
  callTool: (name, input) => performed.push([name, input]),
};
const chat = { ...createChat({}), subscribe: () => () => {} };
const root = createRoot(document.getElementById('root')!);

globalThis.performed = [];
globalThis.showLayout = (input, data = {}, titles) =>
  root.render(
    <ChatProvider chat={chat}>
      <Layout
        part={{ toolCallId: 'call', state: 'output-available', input, output: { data, titles } }}
        actions={actions}
      />
    </ChatProvider>,
  );
