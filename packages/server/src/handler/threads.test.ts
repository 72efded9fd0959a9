import { getToolCallInfo, tool, type ThreadSummary, type UIMessage } from 'toolchat';
import { importThread, memoryStore } from 'toolchat/server';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  bank,
  call,
  callsOf,
  gate,
  resultsSeen,
  textsOf,
  userMessage,
  type Bank,
} from '../../../core/src/test-support/bank.js';

const numbered = ({ callIndex }: { callIndex: number }): string => `Reply ${callIndex}`;
const list = async (app: Bank, query = '') =>
  (await (await app.http('GET', query)).json()) as { threads: ThreadSummary[]; cursor?: string };
const titles = async (app: Bank, query = ''): Promise<string[]> =>
  (await list(app, query)).threads.map(({ title }) => title);

test('edit and regenerate make branches, delete nothing, and the model sees only the current one', async () => {
  const app = bank(numbered);
  const chat = app.tab();
  await chat.sendMessage('One');
  await chat.sendMessage('Two');
  const [original, firstReply] = chat.getState().messages;

  await chat.regenerate({ messageId: firstReply!.id });
  expect(textsOf(chat)).toEqual(['One', 'Reply 2']);
  await chat.sendMessage({ text: 'Uno', messageId: original!.id });
  expect(app.model.calls.at(-1)!.prompt).toHaveLength(1);
  const edited = chat.getState().messages[0]!;
  expect(chat.getState().branches).toEqual({ [edited.id]: [original!.id, edited.id] });

  await chat.switchBranch(original!.id);
  expect(textsOf(chat)).toEqual(['One', 'Reply 2']);
  await chat.switchBranch(firstReply!.id);
  expect(textsOf(await app.reload())).toEqual(['One', 'Reply 0', 'Two', 'Reply 1']);
});

test('a retry keeps the words of a failed reply as an earlier version', async () => {
  const app = bank([{ text: 'Half a', error: new Error('Broke') }, 'Whole.']);
  const chat = app.tab();
  await chat.sendMessage('Go');
  const failed = chat.getState().messages[1]!;
  await chat.regenerate();
  expect(textsOf(chat)[1]).toBe('Whole.');
  await chat.switchBranch(failed.id);
  expect(textsOf(chat)[1]).toBe('Half a');
});

test('a long thread opens at its newest page, and older pages stay through later loads', async () => {
  const app = bank(numbered);
  const messages = Array.from({ length: 120 }, (_, index) => ({
    ...userMessage(`${index}`, `m${index}`),
    role: index % 2 ? 'assistant' : 'user',
  }));
  await importThread(app.store, { user: 'owner', id: 't1', messages });
  const chat = await app.reload();
  expect([textsOf(chat).length, textsOf(chat)[0], chat.getState().hasOlder]).toEqual([50, '70', true]);

  await Promise.all([chat.loadOlder(), chat.loadOlder()]);
  await chat.loadOlder();
  const oldest = chat.getState().messages[0];
  await app.tab().sendMessage('New');
  await chat.resumeStream();
  expect(textsOf(chat)).toEqual([...messages.map((_, index) => `${index}`), 'New', 'Reply 0']);
  expect([chat.getState().messages[0] === oldest, chat.getState().hasOlder]).toEqual([true, false]);
});

test('threads are titled, listed in pages, searched, renamed, archived and deleted', async () => {
  const app = bank(numbered);
  for (const [id, text] of Object.entries({ a: '  Plan\n a trip ', b: `x${'👩‍👩‍👧'.repeat(40)}`, c: 'Trip costs' })) {
    await app.tab({ id }).sendMessage(text);
  }
  const { cursor } = await list(app, '?limit=2');
  expect(await titles(app, '?limit=2')).toEqual(['Trip costs', `x${'👩‍👩‍👧'.repeat(7)}…`]);
  expect(await list(app, `?limit=2&cursor=${cursor}`)).toEqual({
    threads: [expect.objectContaining({ title: 'Plan a trip' })],
  });
  expect(await titles(app, '?search=TRIP')).toEqual(['Trip costs', 'Plan a trip']);

  await app.http('PATCH', '/a', { title: 'Holiday', archived: true });
  await app.http('DELETE', '/b');
  expect([await titles(app), await titles(app, '?archived=true')]).toEqual([['Trip costs'], ['Holiday']]);
  expect(app.model.calls).toHaveLength(3);
});

test("the app's title replaces the default, but not a name that the person gave", async () => {
  const named = gate<string>();
  const app = bank(numbered, { title: () => named.opened });
  for (const id of ['a', 'b']) await app.tab({ id }).sendMessage('Hello');
  await app.http('PATCH', '/a', { title: 'Mine' });
  named.open('Greeting');
  await expect.poll(() => titles(app)).toEqual(['Greeting', 'Mine']);
});

test('a stored call that no longer fits its tool degrades alone, and breaks no later turn', async () => {
  const store = memoryStore();
  const finder = (field: string) => tool({ inputSchema: z.object({ [field]: z.string() }), execute: () => 'found' });
  const dated = tool({
    inputSchema: z.object({ day: z.string().transform((day) => day.length) }),
    execute: () => 'fine',
  });
  const toolCalls = [
    call('renamed', { city: 'Oslo' }),
    call('removed', { city: 'Oslo' }),
    call('dated', { day: 'Monday' }),
  ];
  await bank([{ toolCalls }, 'Done.'], { store, tools: { renamed: finder('city'), removed: finder('city'), dated } })
    .tab()
    .sendMessage('Go');

  const app = bank(['Still fine.'], { store, tools: { renamed: finder('town'), dated } });
  const chat = await app.reload();
  expect(callsOf(chat).map((part) => [part.type, getToolCallInfo(part).stale])).toEqual([
    ['dynamic-tool', true],
    ['dynamic-tool', true],
    ['tool-dated', undefined],
  ]);
  await chat.sendMessage('Again');
  expect([resultsSeen(app).length, textsOf(chat).at(-1)]).toEqual([3, 'Still fine.']);
});

test('an import mends ids, ends open calls without running them, and never overwrites', async () => {
  const app = bank(['Fine.']);
  const approved = {
    type: 'tool-transfer',
    toolCallId: 'c',
    state: 'approval-responded',
    input: { to: 'x', amount: 500 },
    approval: { id: 'a', approved: true },
  };
  const messages = [userMessage('Pay', ''), { id: '', role: 'assistant', parts: [approved] }] as UIMessage[];
  expect(await importThread(app.store, { user: 'owner', id: 't1', messages })).toBe(true);
  expect(await importThread(app.store, { user: 'owner', id: 't1', messages: [] })).toBe(false);
  await expect(
    importThread(app.store, { user: 'owner', id: 't2', messages: [{ role: 'user', content: 'Old' }] as never }),
  ).rejects.toThrow(/Message 0/);

  await app.tab().sendMessage('Well?');
  expect([app.transfers, resultsSeen(app), await titles(app)]).toEqual([
    [],
    [expect.stringContaining('Outcome unknown')],
    ['Pay'],
  ]);
});

test('an edit of a message that never arrived is a new message', async () => {
  const chat = bank(numbered).tab();
  await chat.sendMessage({ text: 'Edited', messageId: 'lost' });
  expect(textsOf(chat)).toEqual(['Edited', 'Reply 0']);
});
