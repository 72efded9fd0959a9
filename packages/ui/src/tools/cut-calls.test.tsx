// @vitest-environment jsdom
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { tool } from 'toolchat';
import type { ToolRenderProps } from 'toolchat/react';
import { inProcessTransport } from 'toolchat/testing';
import { Chat, type ChatProps } from 'toolchat/ui';
import { afterEach, expect, test } from 'vitest';
import { z } from 'zod';
import { manualTransport } from '../test-support/manual-transport.js';
import { button, callElements, handlerThatCalls } from './test-support/chat-with-tools.js';

afterEach(cleanup);

const send = (): Promise<void> => userEvent.type(screen.getByRole('textbox', { name: 'Message' }), 'Go{Enter}');
const expectCall = (pattern: RegExp): Promise<void> =>
  waitFor(() => expect(callElements()[0]?.textContent).toMatch(pattern), { timeout: 10_000 });

const Rows = ({ rows }: { rows?: string[] }): ReactNode => `Rows: ${rows?.join()}`;

test.each<[string, (props: ToolRenderProps) => ReactNode]>([
  ['draws every state', ({ part }) => <Rows {...(part.input as object)} />],
  ['draws nothing for an error', ({ part }) => part.state !== 'output-error' && <Rows {...(part.input as object)} />],
])('a view of streaming input stays when stopped, if it %s', async (_name, draw) => {
  const backend = manualTransport();
  render(<Chat transport={backend} tools={{ table: { render: draw } }} />);
  await send();
  backend.push(
    { type: 'start' },
    { type: 'tool-input-start', toolCallId: 'call', toolName: 'table' },
    { type: 'tool-input-delta', toolCallId: 'call', inputTextDelta: '{"rows":["one","tw' },
  );
  await expectCall(/^Rows: one,tw$/);
  await userEvent.click(button('Stop'));
  await expectCall(/Stopped.*Rows: one,tw$/);
});

test.each<[string, ChatProps['tools'], RegExp]>([
  ['a component', { list: { component: Rows } }, /Rows: one,two/],
  ['the kit', {}, /Unfinished result.*onetwo/],
])('a preliminary result that %s draws stays after Stop and after a reload', async (_name, tools, shown) => {
  const list = tool({
    inputSchema: z.object({}),
    async *execute(_input, { abortSignal }) {
      yield { rows: ['one'] };
      yield { rows: ['one', 'two'] };
      await new Promise((_resolve, reject) => abortSignal?.addEventListener('abort', reject));
    },
  });
  const transport = inProcessTransport(handlerThatCalls({ list }, [{ toolName: 'list', input: {} }]));
  const page = <Chat transport={transport} id="thread" tools={tools} />;
  render(page);
  await screen.findByText('How can I help?');
  await send();
  await expectCall(/two/);
  await userEvent.click(button('Stop'));
  await screen.findAllByText('This reply was stopped.');
  await expectCall(shown);

  cleanup();
  render(page);
  await expectCall(shown);
  expect(callElements()[0]?.dataset.state).toBe('output-error');
});
