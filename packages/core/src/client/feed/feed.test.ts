// @vitest-environment jsdom
import type { Chat, ChatOptions } from 'toolchat';
import { anonymous } from 'toolchat/server';
import { afterEach, expect, test, vi } from 'vitest';
import { bank, textsOf, trickle, gate, type Bank } from '../../test-support/bank.js';

const leavings: Array<() => void> = [];
afterEach(() => {
  for (const leave of leavings.splice(0)) leave();
  vi.restoreAllMocks();
});

function show(app: Bank, options?: ChatOptions): Chat {
  const chat = app.tab(options);
  leavings.push(chat.subscribe(() => {}));
  return chat;
}

/** The people who have a feed open, once for each connection. */
function openFeeds(app: Bank): string[] {
  const users: string[] = [];
  app.proxy = async (request, next) => {
    const response = await next(request);
    if (!request.url.endsWith('/@feed') || !response.body) return response;
    const user = request.headers.get('x-user') ?? 'owner';
    const reader = response.body.getReader();
    users.push(user);
    const body = new ReadableStream({
      pull: async (controller) => controller.enqueue((await reader.read()).value),
      cancel: () => (users.splice(users.indexOf(user), 1), reader.cancel()),
    });
    return new Response(body, response);
  };
  return users;
}

const post = (app: Bank, text: string, user = 'owner') => app.handler.threads.post({ user, threadId: 't1', text });

function setHidden(isHidden: boolean): void {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

test('eight chats share one connection, and another takes it over when its holder leaves', async () => {
  const app = bank([]);
  const feeds = openFeeds(app);
  const first = show(app);
  await expect.poll(() => feeds).toEqual(['owner']);
  const others = Array.from({ length: 7 }, () => show(app));
  await post(app, 'One');
  await expect.poll(() => [first, ...others].map(textsOf)).toEqual(Array(8).fill(['One']));
  expect(app.requests.filter((request) => request === 'GET /@feed')).toHaveLength(1);

  leavings.shift()!();
  await post(app, 'Two');
  await expect.poll(() => others.map(textsOf)).toEqual(Array(7).fill(['One', 'Two']));
  await expect.poll(() => feeds).toEqual(['owner']);
});

test("two people on one site each have a feed, and neither looks because of the other's", async () => {
  const app = bank([]);
  const feeds = openFeeds(app);
  const [ours, theirs] = [show(app), show(app, { headers: { 'x-user': 'other' } })];
  await expect.poll(() => feeds.toSorted()).toEqual(['other', 'owner']);
  await Promise.all([ours.resumeStream(), theirs.resumeStream()]);
  app.requests.length = 0;

  await post(app, 'Private', 'other');
  await expect.poll(() => textsOf(theirs)).toEqual(['Private']);
  expect([textsOf(ours), app.requests]).toEqual([[], ['GET /t1']]);
});

test('a hidden tab gives up the feed, and catches up when it is shown', async () => {
  const app = bank([]);
  const feeds = openFeeds(app);
  const chat = show(app);
  await expect.poll(() => feeds).toHaveLength(1);
  setHidden(true);
  await expect.poll(() => feeds).toEqual([]);
  await post(app, 'Meanwhile');
  setHidden(false);
  await expect.poll(() => [textsOf(chat), feeds.length]).toEqual([['Meanwhile'], 1]);
});

test('a feed that is cut comes back, with what was missed', async () => {
  const app = bank([]);
  const cut = gate();
  app.proxy = async (request, next) => trickle(await next(request), undefined, cut.opened);
  const chat = show(app);
  await post(app, 'One');
  await expect.poll(() => [textsOf(chat), app.requests.includes('GET /@feed')]).toEqual([['One'], true]);
  app.proxy = undefined;
  cut.open();
  await post(app, 'Two');
  await expect.poll(() => textsOf(chat), { timeout: 4000 }).toEqual(['One', 'Two']);
});

test('where the handler asks for polling, the chat polls and holds no connection', async () => {
  const app = bank([], { pollMs: 30 });
  const chat = show(app);
  await expect.poll(() => app.requests).toContain('GET /@feed');
  await post(app, 'Later');
  await expect.poll(() => textsOf(chat)).toEqual(['Later']);
  expect(app.requests.filter((request) => request === 'GET /@feed')).toHaveLength(1);
});

test('an anonymous browser gets its feed with its first message', async () => {
  const app = bank(['Hello.'], { user: anonymous() });
  const feeds = openFeeds(app);
  const chat = show(app);
  await expect.poll(() => app.requests).toContain('GET /@feed');
  expect(feeds).toEqual([]);
  await chat.sendMessage('Hi');
  await expect.poll(() => feeds).toHaveLength(1);
});

test('a thread that is deleted elsewhere shows as deleted, also on coming back to it', async () => {
  const app = bank([]);
  const feeds = openFeeds(app);
  await app.handler.threads.post({ user: 'owner', threadId: 'doomed', text: 'Hi' });
  const chat = show(app, { id: 'doomed' });
  await expect.poll(() => [textsOf(chat), feeds.length]).toEqual([['Hi'], 1]);
  await app.http('DELETE', '/doomed');
  await expect.poll(() => chat.getState()).toMatchObject({ isDeleted: true, messages: [] });
  expect((await app.reload({ id: 'doomed' })).getState().isDeleted).toBe(true);
  expect((await app.reload({ id: 'never' })).getState().isDeleted).toBe(false);
});
