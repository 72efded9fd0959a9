// @vitest-environment jsdom
import { cleanup, render, renderHook, waitFor } from '@testing-library/react';
import { Activity, StrictMode, useEffect, type ReactNode } from 'react';
import { useChat, useTool, type UseToolOptions } from 'toolchat/react';
import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import {
  bank,
  call,
  calls,
  gate,
  messageBody,
  resultsSeen,
  statesOf,
  type Bank,
} from '../../core/src/test-support/bank.js';

afterEach(cleanup);

const inputSchema = z.object({ colour: z.string().default('blue') });
const offered = (app: Bank): string[] => app.model.calls[0]!.tools!.map(({ name }) => name);
const chatOn = (app: Bank) => renderHook(() => useChat({ transport: app.transport })).result;
const offer = (options: Partial<UseToolOptions>) =>
  renderHook((props: Partial<UseToolOptions>) => useTool({ name: 'paint', inputSchema, ...props }), {
    initialProps: options,
    wrapper: StrictMode,
  });

test("a send on mount carries the tools of later siblings, and each owner's tools stay", async () => {
  const app = bank([calls(call('paint')), 'Painted.'], { pageTools: true });
  const execute = vi.fn(({ colour }: { colour: string }) => colour);
  function Sender(): ReactNode {
    const { sendMessage } = useChat({ transport: app.transport });
    useEffect(() => void sendMessage('Paint'), [sendMessage]);
    return null;
  }
  function Owner({ name }: { name: string }): ReactNode {
    useTool({ name, inputSchema, execute });
    return null;
  }
  render([<Sender key="sender" />, <Owner key="a" name="paint" />, <Owner key="b" name="draw" />], {
    wrapper: StrictMode,
  });

  await waitFor(() => expect(app.model.calls).toHaveLength(2));
  expect(offered(app)).toEqual(expect.arrayContaining(['paint', 'draw']));
  expect([execute.mock.calls.length, resultsSeen(app)]).toEqual([1, ['{"type":"text","value":"blue"}']]);
});

test("a call runs the latest render's code, and only on input that fits", async () => {
  const app = bank([calls(call('paint'), call('paint', { colour: 7 })), 'Done.'], { pageTools: true });
  offer({ execute: () => 'old' }).rerender({ execute: () => 'new' });
  await chatOn(app).current.sendMessage('Paint');
  expect(resultsSeen(app)).toEqual([expect.stringContaining('new'), expect.stringContaining('Invalid input')]);
});

test.each([
  [undefined, []],
  [['draw'], ['draw']],
  [true, ['paint', 'draw']],
])('with pageTools %j the handler takes %j, and never replaces a server tool', async (pageTools, taken) => {
  const app = bank([calls(call('weather', { city: 'Oslo' })), 'Done.'], { pageTools });
  for (const name of ['paint', 'draw', 'weather']) offer({ name, execute: () => 'from the page' });
  await chatOn(app).current.sendMessage('Go');
  expect(offered(app).filter((name) => name === 'paint' || name === 'draw')).toEqual(taken);
  expect(resultsSeen(app)).toEqual([expect.stringContaining('celsius')]);
});

test.each([
  [Array.from({ length: 65 }, (_, index) => ({ name: `t${index}`, inputSchema: {} })), 413],
  [[{ name: 'long', description: 'x'.repeat(32_000), inputSchema: {} }], 413],
  [[{ name: '__proto__', inputSchema: {} }], 400],
])('page tools past a limit are refused (%#)', async (pageTools, status) => {
  expect((await bank([], { pageTools: true }).http('POST', '', { ...messageBody('Hi'), pageTools })).status).toBe(
    status,
  );
});

test('a call whose component went away before it arrived ends with an error', async () => {
  const begin = gate();
  const app = bank(async ({ callIndex }) => (await begin.opened, callIndex === 0 ? calls(call('paint')) : 'Gone.'), {
    pageTools: true,
  });
  const tool = offer({ execute: () => 'painted' });
  const sent = chatOn(app).current.sendMessage('Paint');
  await waitFor(() => expect(app.model.calls).toHaveLength(1));
  tool.unmount();
  begin.open();
  await sent;
  expect(resultsSeen(app)).toEqual([expect.stringContaining('no longer shown')]);
});

test('a question whose component goes away ends with an error', async () => {
  const app = bank([calls(call('paint')), 'Gone.'], { pageTools: true });
  const tool = offer({ render: () => 'Pick a colour' });
  const chat = chatOn(app);
  await chat.current.sendMessage('Paint');
  expect(statesOf(chat.current.chat)).toEqual(['input-available']);
  tool.unmount();
  await waitFor(() => expect(resultsSeen(app)).toEqual([expect.stringContaining('no longer shown')]));
});

test('a tool is not on offer while <Activity> hides its component', async () => {
  const app = bank(() => 'Fine.', { pageTools: true });
  const chat = chatOn(app);
  function Owner(): ReactNode {
    useTool({ name: 'paint', inputSchema, execute: () => 'painted' });
    return null;
  }
  const { rerender } = render(null);
  for (const mode of ['hidden', 'visible', 'hidden', 'visible'] as const) {
    rerender(
      <Activity mode={mode}>
        <Owner />
      </Activity>,
    );
    await chat.current.sendMessage(mode);
  }
  const offers = app.model.calls.map(({ tools }) => tools!.some(({ name }) => name === 'paint'));
  expect(offers).toEqual([false, true, false, true]);
});
