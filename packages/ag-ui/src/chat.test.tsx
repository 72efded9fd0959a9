// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { ReactNode } from 'react';
import { tool } from 'toolchat';
import { agUiTransport } from 'toolchat/ag-ui';
import { useTool } from 'toolchat/react';
import { Chat } from 'toolchat/ui';
import { afterEach, expect, test } from 'vitest';
import { z } from 'zod';
import { fetchFromJsdom } from '../../../test/fetch-from-jsdom.js';
import { agent, call, pause, result, say } from './test-support/agent.js';

afterEach(cleanup);

const confirm = tool({ inputSchema: z.object({ message: z.string() }), outputSchema: z.boolean() });

test("<Chat> takes an agent through a page's tool, a question, an interrupt and an approval", async () => {
  const remote = await agent(
    call('c1', 'selection'),
    call('c2', 'confirm', { message: 'Pay invoice 7?' }),
    [pause({ id: 'i1', reason: 'confirmation', message: 'It is overdue. Go on?' })],
    [...call('c3', 'pay', { invoice: 7 }), pause({ id: 'i2', reason: 'tool_call', toolCallId: 'c3' })],
    [result('c3', '{"receipt":"R-42"}'), ...say('m1', 'All **paid**.')],
  );
  function Page(): ReactNode {
    useTool({ name: 'selection', inputSchema: z.object({}), execute: () => ({ invoice: 7 }) });
    return (
      <Chat
        transport={agUiTransport({ url: remote.url, tools: { confirm }, fetch: fetchFromJsdom })}
        tools={{ pay: { component: (output) => <p>Receipt {(output as { receipt: string }).receipt}</p> } }}
      />
    );
  }
  render(<Page />);

  await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), 'Pay this{Enter}');
  for (const [question, button] of [
    ['Pay invoice 7?', 'Yes'],
    ['It is overdue. Go on?', 'Yes'],
  ] as const) {
    await expect.poll(() => screen.getByText(question)).toBeDefined();
    await userEvent.click(await screen.findByRole('button', { name: button }));
  }
  await expect.poll(() => screen.getByRole('button', { name: 'Approve' })).toBeDefined();
  await userEvent.click(screen.getByRole('button', { name: 'Approve' }));

  await expect.poll(() => screen.getByText('paid').tagName).toBe('STRONG');
  expect(screen.getByText('Receipt R-42')).toBeDefined();
  expect(remote.inputs[0]?.tools.map(({ name }) => name)).toEqual(['confirm', 'selection']);
  expect(remote.inputs.slice(1, 3).map(({ messages }) => messages.at(-1)?.content)).toEqual(['{"invoice":7}', 'true']);
});
