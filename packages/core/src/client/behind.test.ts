// A tab that acts while it is behind the thread.
import { expect, test } from 'vitest';
import { atRest, bank, call, calls, echo, gate, offline, textsOf, type Bank } from '../test-support/bank.js';
import type { Chat } from './types.js';

const isCommand = (request: Request): boolean => new URL(request.url).pathname === '/api/chat';

test('a regenerate that waited behind a failure does not hide what another tab has sent since', async () => {
  const app = bank([calls(call('clock')), 'Very well.', 'Again.']);
  const claim = gate();
  const claiming = gate();
  app.proxy = (request, next) =>
    request.url.endsWith('/claim') ? (claiming.open(), claim.opened.then(offline)) : next(request);
  const chat = app.tab({ tools: { clock: { execute: () => 'noon' } } });
  void chat.sendMessage('Time?');
  await claiming.opened;
  const regenerating = chat.regenerate();
  claim.open();
  await regenerating;

  await (await app.reload()).sendMessage('Never mind');
  await chat.resumeStream();
  await atRest(chat);
  expect(textsOf(await app.reload()).slice(-2)).toEqual(['Never mind', 'Very well.']);
});

test('an edit that waited behind a failure is not sent by itself once another tab has had a turn', async () => {
  const app = bank(echo);
  const chat = app.tab();
  await chat.sendMessage('One');
  const messageId = chat.getState().messages[0]!.id;
  app.proxy = async (request, next) => (isCommand(request) && (await (await next(request)).text()), offline());
  await Promise.all([chat.sendMessage('Two'), chat.sendMessage({ text: 'Uno', messageId })]);
  app.proxy = undefined;

  await (await app.reload()).sendMessage('Three');
  await chat.resumeStream();
  expect(textsOf(await app.reload()).slice(-2)).toEqual(['Three', 'Re: Three']);
  expect([textsOf(chat), chat.getState().error?.message]).toEqual([['Uno'], expect.stringContaining('newer message')]);
  expect(chat.withdraw(chat.getState().unsentId!)).toMatchObject({ replaces: messageId });
  expect([textsOf(chat).at(-1), chat.getState().status]).toEqual(['Re: Three', 'ready']);
});

async function overtakenWhileOffline(act: (chat: Chat) => Promise<void>): Promise<{ app: Bank; chat: Chat }> {
  const app = bank(echo);
  const chat = app.tab();
  await chat.sendMessage('One');
  app.proxy = offline;
  await act(chat);
  app.proxy = undefined;
  await (await app.reload()).sendMessage('Two');
  return { app, chat };
}

test("Retry of an edit tells of another tab's newer turn, and only a second Retry leaves that turn behind", async () => {
  const { app, chat } = await overtakenWhileOffline((tab) =>
    tab.sendMessage({ text: 'Uno', messageId: tab.getState().messages[0]!.id }),
  );
  await chat.retry();
  expect([textsOf(await app.reload()).at(-1), chat.getState().error?.code]).toEqual(['Re: Two', 'overtaken']);
  await chat.retry();
  expect([textsOf(await app.reload()), chat.getState().status]).toEqual([['Uno', 'Re: Uno'], 'ready']);
});

test("a regenerate that has failed is given up once another tab's newer turn shows", async () => {
  const { chat } = await overtakenWhileOffline((tab) => tab.regenerate());
  await chat.resumeStream();
  await chat.retry();
  expect([textsOf(chat), chat.getState().status]).toEqual([['One', 'Re: One', 'Two', 'Re: Two'], 'ready']);
});

test('an edit from a tab that has never loaded the thread stays shown, below all that came before it', async () => {
  const app = bank(echo);
  const first = app.tab();
  for (const text of ['One', 'Two', 'Three']) await first.sendMessage(text);
  const { messages } = first.getState();
  // The message to be edited is then on a branch that the command has no reason to read.
  await first.sendMessage({ text: 'Uno', messageId: messages[0]!.id });
  app.proxy = offline;
  const chat = await app.reload({ messages });
  app.proxy = (request, next) => (isCommand(request) ? ((app.proxy = undefined), next(request)) : offline());

  const sent = chat.sendMessage({ text: 'Zwei', messageId: messages[2]!.id });
  const starts = new Set<string>();
  const unsubscribe = chat.subscribe(() => starts.add(textsOf(chat).slice(0, 3).join()));
  await sent;
  unsubscribe();
  expect([textsOf(chat), [...starts]]).toEqual([['One', 'Re: One', 'Zwei', 'Re: Zwei'], ['One,Re: One,Zwei']]);
});

test('a rating that overtakes the first load does not cut the thread down to its last message', async () => {
  const app = bank(echo);
  const first = app.tab();
  await first.sendMessage('One');
  const { messages } = first.getState();
  const rated = gate();
  app.proxy = async (request, next) => {
    const response = await next(request);
    if (request.method === 'GET') await rated.opened;
    else setTimeout(rated.open);
    return response;
  };
  const chat = app.tab({ messages });
  await Promise.all([chat.resumeStream(), chat.sendFeedback(messages[1]!.id, { rating: 'up' })]);
  expect([textsOf(chat), chat.getState().messages[1]?.info?.feedback]).toEqual([['One', 'Re: One'], { rating: 'up' }]);
});
