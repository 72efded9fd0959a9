// @vitest-environment jsdom
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { cleanup, fireEvent, render, within } from '@testing-library/react';
import { StrictMode, type ReactNode } from 'react';
import { getPageContext, getToolCallInfo } from 'toolchat';
import {
  useChatContext,
  usePageContext,
  useToolCall,
  useToolQuery,
  useToolState,
  type ChatTools,
} from 'toolchat/react';
import { Chat } from 'toolchat/ui';
import { afterEach, expect, test } from 'vitest';
import { call, calls, callsOf, decide, gate, offline } from '../../../core/src/test-support/bank.js';
import { shop, type Shop, type ShopMessage } from '../../../core/src/test-support/shop.js';

const WAIT = { timeout: 10_000 };

afterEach(() => {
  cleanup();
  sessionStorage.clear();
});

function Card(): ReactNode {
  const chat = useChatContext<ShopMessage>();
  const { part } = useToolCall<ShopMessage, 'countRefunds'>();
  const { data } = useToolQuery<ShopMessage, 'countRefunds'>('countRefunds', { over: 0 });
  const [note, setNote, { error }] = useToolState('note', '');
  return (
    <>
      <p>{`Then ${part.output?.count}, now ${data?.count}`}</p>
      <input aria-label="Note" value={note} onChange={(event) => setNote(event.target.value)} />
      <p>{error?.message}</p>
      <button onClick={() => void chat.callTool('refund', { amount: 500 })}>Refund it</button>
    </>
  );
}

const tools: ChatTools<ShopMessage> = {
  countRefunds: { component: Card },
  refund: { invalidates: [['countRefunds']] },
};

const counting: Parameters<typeof shop>[0] = ({ toolResults, lastUserText }) =>
  lastUserText === 'Count' && toolResults.length === 0 ? calls(call('countRefunds', { over: 0 })) : 'Done.';

async function counted(): Promise<Shop> {
  const app = shop(counting);
  await app.tab().sendMessage('Count');
  return app;
}

async function open(app: Shop, wrap = (chat: ReactNode) => chat) {
  const view = render(<StrictMode>{wrap(<Chat id="t1" transport={app.transport} tools={tools} />)}</StrictMode>);
  const page = within(view.container);
  const note = await page.findByLabelText<HTMLInputElement>('Note', {}, WAIT);
  const type = (value: string): void => void fireEvent.change(note, { target: { value } });
  const sees = (text: string | RegExp) => page.findByText(text, {}, WAIT);
  return { page, note, type, sees, close: view.unmount };
}

const saves = (app: Shop): string[] => app.requests.filter((request) => request.endsWith('/state'));
const stored = async (app: Shop): Promise<unknown> => getToolCallInfo(callsOf(await app.reload())[0]!).cardState?.note;

test("a card's action shows as the person's own, asks for approval, and then refreshes the card's query", async () => {
  const app = await counted();
  const { page, sees } = await open(app);
  await sees('Then 0, now 0');
  fireEvent.click(page.getByText('Refund it'));
  await sees('Your action');
  fireEvent.click(await sees('Approve'));
  await sees('Then 0, now 1');
  expect(app.refunds).toEqual([500]);
});

test("with the app's own client, another tab's action refreshes it, also when that ends in an earlier message", async () => {
  const app = await counted();
  const client = new QueryClient();
  const { sees } = await open(app, (chat) => <QueryClientProvider client={client}>{chat}</QueryClientProvider>);
  await sees('Then 0, now 0');
  const other = await app.reload();
  await other.callTool('refund', { amount: 500 });
  await sees('Your action');
  await app.handler.threads.post({ user: 'owner', threadId: 't1', text: 'Meanwhile.' });
  await sees('Meanwhile.');
  await decide(other, true);
  await sees('Then 0, now 1');
});

test('state shows at once, is saved in one request, reaches another tab both ways, and is there after a reload', async () => {
  const app = await counted();
  const [first, second] = [await open(app), await open(app)];
  for (const value of ['a', 'ab', 'abc']) first.type(value);
  expect([first.note.value, saves(app)]).toEqual(['abc', []]);
  await expect.poll(() => second.note.value).toBe('abc');
  expect(saves(app)).toHaveLength(1);
  second.type('theirs');
  await expect.poll(() => first.note.value).toBe('theirs');
  cleanup();
  sessionStorage.clear();
  expect((await open(app)).note.value).toBe('theirs');
});

test('state that is set during an outage is shown with the error, and saved afterwards', async () => {
  const app = await counted();
  const { note, type, sees, page } = await open(app);
  app.proxy = offline;
  type('kept');
  await sees(/could not be reached/);
  expect(note.value).toBe('kept');
  app.proxy = undefined;
  await expect.poll(() => stored(app)).toBe('kept');
  await expect.poll(() => page.queryByText(/could not be reached/)).toBeNull();
});

test('state that was not saved before a reload is still there', async () => {
  const app = await counted();
  const before = await open(app);
  app.proxy = (request, next) => (request.url.endsWith('/state') ? new Promise(() => {}) : next(request));
  before.type('kept');
  await expect.poll(() => saves(app)).toHaveLength(1);
  before.close();
  app.proxy = undefined;
  await open(app);
  await expect.poll(() => stored(app)).toBe('kept');
});

test('state that is set while its reply streams is kept', async () => {
  const ended = gate();
  const app = shop(async ({ toolResults }) =>
    toolResults.length === 0 ? calls(call('countRefunds', { over: 0 })) : (await ended.opened, 'Done.'),
  );
  const replied = app.tab().sendMessage('Count');
  const { note, type, sees } = await open(app);
  await sees('Then 0, now 0');
  type('early');
  await expect.poll(() => saves(app).length).toBeGreaterThan(0);
  ended.open();
  await replied;
  await expect.poll(() => stored(app)).toBe('early');
  expect(note.value).toBe('early');
});

test('state over the limit says so', async () => {
  const app = await counted();
  const { type, sees } = await open(app);
  type('x'.repeat(100_000));
  await sees('The state of one call is limited to 16000 characters of JSON.');
  expect(await stored(app)).toBeUndefined();
});

test('page context goes with each message while it is mounted, and what is too large blocks nothing', async () => {
  function Selection(): ReactNode {
    usePageContext('rows', 'x'.repeat(20_000), { label: 'all rows' });
    usePageContext('order', { id: 7 }, { label: 'order 7' });
    usePageContext('nothing', undefined, { label: 'nothing' });
    return null;
  }
  const app = await counted();
  const selection = render(<Selection />, { wrapper: StrictMode });
  const { page } = await open(app);
  async function send(text: string): Promise<unknown> {
    const input = page.getByRole('textbox', { name: 'Message' });
    fireEvent.change(input, { target: { value: text } });
    fireEvent.submit(input.closest('form')!);
    await expect.poll(() => JSON.stringify(app.model.calls.at(-1)!.prompt.at(-1))).toContain(text);
    return getPageContext((await app.reload()).getState().messages.at(-2)!);
  }

  const list = page.getByRole('list', { name: 'Shared with the assistant' });
  expect([...list.children].map((item) => item.textContent)).toEqual([
    'Too large to share: all rows',
    'Sharing: order 7',
  ]);
  expect(await send('First')).toEqual({ order: { id: 7 }, rows: expect.stringContaining('Not shared') });
  selection.unmount();
  expect([list.isConnected, await send('Second')]).toEqual([false, {}]);
});
