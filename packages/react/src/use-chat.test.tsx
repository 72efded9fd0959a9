// @vitest-environment jsdom
import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { act, cleanup, render, renderHook, waitFor } from '@testing-library/react';
import { lazy, startTransition, StrictMode, Suspense, useEffect, useState, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { getToolCallInfo, type UIMessage } from 'toolchat';
import { useChat, type UseChatOptions, type UseChatResult } from 'toolchat/react';
import { Chat } from 'toolchat/ui';
import { afterEach, expect, test, vi } from 'vitest';
import {
  bank,
  call,
  calls,
  echo,
  gate,
  lastCall,
  question,
  textsOf,
  transfer,
  userMessage,
  type Bank,
} from '../../core/src/test-support/bank.js';

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

/** The requests that are about a thread, and not the feed's. */
const threadRequests = ({ requests }: Bank): string[] => requests.filter((request) => !request.includes('/@'));

function mount(
  app: Bank,
  initialProps: UseChatOptions = {},
  wrapper: (props: { children: ReactNode }) => ReactNode = StrictMode,
) {
  const hook = renderHook((options: UseChatOptions) => useChat({ transport: app.transport, ...options }), {
    initialProps,
    wrapper,
  });
  const shows = (...texts: string[]) =>
    waitFor(() => expect([textsOf(hook.result.current.chat), hook.result.current.status]).toEqual([texts, 'ready']));
  return { ...hook, shows };
}

test('answering a question is all it takes to go on', async () => {
  const app = bank([calls(question), 'Deleted.']);
  const { result, shows } = mount(app);
  void result.current.sendMessage({ text: 'Delete' });
  await shows('Delete', '');
  void result.current.addToolOutput({
    tool: 'confirm',
    toolCallId: lastCall(result.current.chat).toolCallId,
    output: true,
  });
  await shows('Delete', 'Deleted.');
  expect(result.current.messages[1]!.parts).toContainEqual(
    expect.objectContaining({ state: 'output-available', output: true }),
  );
});

test('a send on mount goes once under StrictMode', async () => {
  const app = bank(echo);
  function Greeter(): ReactNode {
    const { sendMessage, messages, status } = useChat({ transport: app.transport });
    useEffect(() => void sendMessage('Hi'), [sendMessage]);
    return `${messages.length} ${status}`;
  }
  const { container } = render(<Greeter />, { wrapper: StrictMode });
  await waitFor(() => expect(container.textContent).toBe('2 ready'));
  expect(threadRequests(app).filter((request) => request.startsWith('POST'))).toEqual(['POST /']);
});

test('mounting on a live run opens one stream', async () => {
  const finish = gate<string>();
  const app = bank(() => finish.opened);
  void app.tab().sendMessage('Hi');
  await waitFor(() => expect(app.model.calls).toHaveLength(1));
  app.requests.length = 0;
  const { result, shows } = mount(app, { id: 't1' });
  await waitFor(() => expect(result.current.status).toBe('streaming'));
  finish.open('Hello.');
  await shows('Hi', 'Hello.');
  expect(app.requests.filter((request) => request.endsWith('/stream'))).toEqual(['GET /t1/stream']);
});

test('a second tab follows without being asked, and catches up when it is looked at again', async () => {
  const app = bank(echo);
  const [first, second] = [mount(app, { id: 't1' }), mount(app, { id: 't1' })];
  await first.result.current.sendMessage('One');
  await second.shows('One', 'Re: One');

  await app.tab().sendMessage('From a phone');
  window.dispatchEvent(new Event('focus'));
  await second.shows('One', 'Re: One', 'From a phone', 'Re: From a phone');
});

test("a request has the latest render's options, and the actions keep their identity", async () => {
  const seen: unknown[] = [];
  const app = bank(echo, { instructions: ({ body }) => void seen.push(body.model) });
  const { result, rerender } = mount(app, { body: { model: 'small' } });
  const { sendMessage } = result.current;
  rerender({ body: { model: 'large' } });
  await sendMessage('Hi');
  expect([seen, result.current.sendMessage]).toEqual([['large'], sendMessage]);
});

test('a reply stays in its own thread when the person switches away, and finishes there', async () => {
  const finish = gate<string>();
  const app = bank(() => finish.opened);
  const { result, rerender, shows } = mount(app, { id: 'a' });
  const sent = result.current.sendMessage('In a');
  rerender({ id: 'b' });
  finish.open('For a.');
  await sent;
  await shows();
  rerender({ id: 'a' });
  await shows('In a', 'For a.');
});

test("copying a new thread's id into the options keeps the chat, and removing it starts another", async () => {
  const { result, rerender, shows } = mount(bank(echo));
  await result.current.sendMessage('Hi');
  await shows('Hi', 'Re: Hi');
  const { chat, id } = result.current;
  rerender({ id });
  expect(result.current.chat).toBe(chat);
  rerender({ id: undefined });
  expect(result.current).toMatchObject({ id: undefined, messages: [] });
});

test('server rendering uses no randomness, clock or network', () => {
  const spies = [vi.spyOn(crypto, 'getRandomValues'), vi.spyOn(Date, 'now'), vi.spyOn(globalThis, 'fetch')];
  function Page(): ReactNode {
    const { id, messages, status } = useChat({ messages: [userMessage('Hi') as UIMessage] });
    return `${id} ${messages.length} ${status}`;
  }
  expect(renderToString(<Page />)).toBe('undefined 1 ready');
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

test("invalidates refreshes the app's query when the tool succeeds, and for nothing else", async () => {
  const app = bank([calls(call('weather', { city: 'Oslo' })), 'Cold.', calls(transfer(5)), 'Sent.']);
  const queryFn = vi.fn(() => 100 - app.transfers.reduce((sum, amount) => sum + amount, 0));
  const client = new QueryClient();
  const wrapper = ({ children }: { children: ReactNode }) => (
    <QueryClientProvider client={client}>{children}</QueryClientProvider>
  );
  const balance = renderHook(() => useQuery({ queryKey: ['balance'], queryFn }).data, { wrapper });
  const options = { id: 't1', tools: { transfer: { invalidates: [['balance']] } } };
  const { result } = mount(app, options, wrapper);

  await result.current.sendMessage('Weather');
  await result.current.sendMessage('Send');
  await waitFor(() => expect(balance.result.current).toBe(95));
  await mount(app, options, wrapper).shows('Weather', 'Cold.', 'Send', 'Sent.');
  expect(queryFn).toHaveBeenCalledTimes(2);
});

test('leaving the page ends its running tool as unknown at once, and coming back does not run it again', async () => {
  const app = bank([calls(call('clock'))]);
  const execute = vi.fn(() => new Promise(() => {}));
  const { result, shows } = mount(app, { id: 't1', tools: { clock: { execute } } });
  void result.current.sendMessage('Time?');
  await waitFor(() => expect(execute).toHaveBeenCalled());
  window.dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
  await expect.poll(async () => getToolCallInfo(lastCall(await app.reload())).outcome).toBe('unknown');

  document.dispatchEvent(new Event('visibilitychange'));
  await shows('Time?', '');
  expect([lastCall(result.current.chat).state, execute.mock.calls.length]).toEqual(['output-error', 1]);
});

test('a switch of thread that suspends leaves the shown chat working, and loads nothing', async () => {
  const app = bank(echo);
  const Never = lazy(() => new Promise<never>(() => {}));
  let shown!: UseChatResult;
  let open!: (id: string) => void;
  function Page(): ReactNode {
    const [id, setId] = useState('a');
    const chat = useChat({ id, transport: app.transport, body: { from: id } });
    useEffect(() => void ([shown, open] = [chat, setId]), [chat]);
    return id === 'a' ? textsOf(chat.chat).join() : <Never />;
  }
  const { container } = render(<Page />, { wrapper: Suspense });
  await act(async () => startTransition(() => open('b')));
  await shown.sendMessage('Hi');
  await waitFor(() => expect(container.textContent).toBe('Hi,Re: Hi'));
  expect([shown.chat.getOptions().body, new Set(threadRequests(app))]).toEqual([
    { from: 'a' },
    new Set(['GET /a', 'POST /']),
  ]);
});

test('a switch from a long thread to a short one, during a reply, draws only the short one', async () => {
  const finish = gate<string>();
  const app = bank((context) => (context.lastUserText === 'Slow' ? finish.opened : echo(context)));
  await app.tab({ id: 'short' }).sendMessage('Brief');
  const long = app.tab({ id: 'long' });
  for (const text of ['One', 'Two', 'Three']) await long.sendMessage(text);
  const sent = long.sendMessage('Slow');
  await waitFor(() => expect(app.model.calls).toHaveLength(5));
  const { container, rerender } = render(<Chat id="long" transport={app.transport} />);
  await waitFor(() => expect(container.textContent).toContain('Slow'));

  rerender(<Chat id="short" transport={app.transport} />);
  finish.open('At last.');
  await sent;
  await waitFor(() => expect(container.textContent).toContain('Re: Brief'));
  expect(container.textContent).not.toMatch(/Three|At last/);
});
