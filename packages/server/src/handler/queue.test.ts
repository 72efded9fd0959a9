import { ChatError } from 'toolchat';
import { createChatHandler } from 'toolchat/server';
import { expect, test } from 'vitest';
import { bank, call, calls, gate, userMessage } from '../../../core/src/test-support/bank.js';
import { command, ended, pageOf, request, say, storedCalls, textOf, untilTexts } from './test-support/commands.js';

/** A bank whose first reply waits until it is let go. */
async function busyBank(
  options: Parameters<typeof bank>[1] = {},
  firstReply: Parameters<typeof bank>[0] = ['Re: One'],
) {
  const first = gate();
  const app = bank(async (context) => {
    if (context.callIndex > 0) return `Re: ${context.lastUserText}`;
    await first.opened;
    return (firstReply as never[])[0]!;
  }, options);
  await say(app.handler, 'One');
  await expect.poll(() => app.model.calls.length).toBe(1);
  return { app, handler: app.handler, letGo: first.open };
}

test('messages sent during a reply are stored at once, and answered in order with no tab open', async () => {
  const { app, handler, letGo } = await busyBank();
  await say(handler, 'Two');
  await say(createChatHandler(app.options), 'Three');
  await say(handler, 'Two');
  expect((await pageOf(handler)).queue.map(textOf)).toEqual(['Two', 'Three']);
  letGo();
  await untilTexts(handler, ['One', 'Re: One', 'Two', 'Re: Two', 'Three', 'Re: Three']);
});

test('a withdrawn message stays withdrawn when a late copy of it arrives', async () => {
  const { handler, letGo } = await busyBank();
  await say(handler, 'Two');
  const statuses = [
    await ended(request(handler, 'DELETE', '/t1/queue/Two')),
    await ended(request(handler, 'DELETE', '/t1/queue/Two')),
  ];
  await say(handler, 'Two');
  letGo();
  await untilTexts(handler, ['One', 'Re: One']);
  expect([statuses, (await pageOf(handler)).queue]).toEqual([[200, 404], []]);
});

test('a deleted chat takes its queue along, and a tab that knew it cannot bring it back', async () => {
  const { app, handler, letGo } = await busyBank();
  await say(handler, 'Two');
  await request(handler, 'DELETE', '/t1');
  letGo();
  expect(await ended(say(handler, 'Three', { revision: 2 }))).toBe(404);
  await handler.close();
  expect([await app.store.listThreads({ limit: 1 }), app.model.calls.length]).toEqual([[], 1]);
});

test('the queue waits after a failure, and goes on after Retry', async () => {
  const { handler, letGo } = await busyBank({ maxRetries: 0 }, [{ error: new Error('Broke') }]);
  await say(handler, 'Two');
  letGo();
  await untilTexts(handler, ['One', '']);
  await ended(command(handler, { type: 'advance' }));
  await untilTexts(handler, ['One', '']);
  await ended(command(handler, { type: 'regenerate' }));
  await untilTexts(handler, ['One', 'Re: One', 'Two', 'Re: Two']);
});

test('the queue waits for a browser tool that a tab is running', async () => {
  const { handler, letGo } = await busyBank({}, [calls(call('clock'))]);
  await say(handler, 'Two');
  letGo();
  await untilTexts(handler, ['One', '']);
  const { toolCallId } = (await storedCalls(handler))[0]!;
  await request(handler, 'POST', `/t1/calls/${toolCallId}/claim`, { tab: 'a' });
  await ended(command(handler, { type: 'advance' }));
  await ended(command(handler, { type: 'answer', answers: [{ toolCallId, output: 'noon' }] }));
  await untilTexts(handler, ['One', 'Re: One', 'Two', 'Re: Two']);
  expect((await storedCalls(handler))[0]!.output).toBe('noon');
});

test('a queued message whose options read the request waits for a tab to ask', async () => {
  const { app, handler, letGo } = await busyBank({ instructions: (context) => context.request.method });
  await say(handler, 'Two');
  letGo();
  await expect
    .poll(async () => (await app.store.readThread({ owner: 'owner', id: 't1' }, {}))?.thread.dueAt)
    .toBeNull();
  expect([(await pageOf(handler)).queue.length, app.errors]).toEqual([1, []]);
  await ended(command(handler, { type: 'advance' }));
  await untilTexts(handler, ['One', 'Re: One', 'Two', 'Re: Two']);
});

test("the app's own refusal saves nothing, and is the reply's error for a message that was queued", async () => {
  let credit = 1;
  const instructions = (): string => {
    if (credit-- > 0) return 'Help.';
    throw new ChatError('rate_limited', 'You have used up your plan.');
  };
  const { app, handler, letGo } = await busyBank({ instructions });
  await say(handler, 'Two');
  letGo();
  await untilTexts(handler, ['One', 'Re: One', 'Two', '']);
  const refused = await say(handler, 'Three');
  const error = { code: 'rate_limited', message: 'You have used up your plan.' };
  expect([refused.status, await refused.json(), app.errors]).toEqual([429, error, []]);
  expect(await pageOf(handler)).toMatchObject({ run: { error }, queue: [], messages: { length: 4 } });
});

test('the queue has a limit', async () => {
  const { handler } = await busyBank();
  for (let count = 0; count < 20; count++) await say(handler, `More ${count}`);
  expect(await ended(say(handler, 'Too many'))).toBe(429);
});

test('a recalled command is refused when it comes late, and one that had arrived is reported', async () => {
  const app = bank(['Re: One']);
  await ended(say(app.handler, 'One'));
  const recalled = await request(app.handler, 'POST', '/t1/recall', { commandIds: ['One', 'late'] });
  expect(await recalled.json()).toEqual({ arrived: ['One'] });
  expect(await ended(command(app.handler, { type: 'send', id: 'late', message: userMessage('Two') }))).toBe(409);
});

test('a queued message waits for room under the limit of runs', async () => {
  const other = gate();
  const { handler, model } = bank(
    ({ lastUserText }) => (lastUserText === 'Time' ? calls(call('clock')) : other.opened.then(() => 'Done.')),
    { limits: { runsPerUser: 1 } },
  );
  await ended(say(handler, 'Time'));
  const claim = `/t1/calls/${(await storedCalls(handler))[0]!.toolCallId}/claim`;
  await request(handler, 'POST', claim, { tab: 'tab' });
  await say(handler, 'Queued');
  await say(handler, 'Other', { id: 't2' });
  await request(handler, 'POST', claim, { tab: 'tab', state: 'waiting' });
  await command(handler, { type: 'advance' });
  expect((await pageOf(handler)).queue.map(textOf)).toEqual(['Queued']);

  other.open();
  await untilTexts(handler, ['Time', '', 'Queued', 'Done.']);
  expect(model.calls).toHaveLength(3);
});
