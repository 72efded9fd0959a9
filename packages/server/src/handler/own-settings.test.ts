// Work that goes on later does so with the body and the handler that it began with.
import { ChatError, tool } from 'toolchat';
import { createChatHandler, memoryStore, type ChatHandlerOptions } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { bank, call, calls } from '../../../core/src/test-support/bank.js';
import { upgradeThread } from '../store/upgrade-thread.js';
import { approveLast, ended, say, storedCalls, THREAD, untilTexts } from './test-support/commands.js';

const MANAGER = { id: 'manager' };

/** Its one tool closes the account that the page had open. */
function accounts(options: Partial<ChatHandlerOptions> = {}) {
  const closed: unknown[] = [];
  const locked = new Set<unknown>();
  const app = bank(({ callIndex }) => (callIndex === 0 ? calls(call('close')) : `Reply ${callIndex}`), {
    tools({ body }) {
      if (locked.has(body.account)) throw new ChatError('forbidden', 'This account is locked.');
      const execute = () => closed.push(body.account);
      return { close: tool({ inputSchema: z.object({}), needsApproval: true, execute }) };
    },
    toolApproval: { close: () => ({ type: 'user-approval', approvers: { users: [MANAGER.id] } }) },
    ...options,
  });
  async function approve({ approvals } = app.handler): Promise<void> {
    const { id } = (await approvals.list()).approvals[0]!;
    await approvals.decide({ id, by: MANAGER, approved: true });
  }
  return { app, handler: app.handler, closed, locked, approve };
}

test('a call that is approved after later messages runs with the body of its own turn', async () => {
  const { handler, closed, approve } = accounts();
  await ended(say(handler, 'Close', { account: 'A' }));
  await ended(say(handler, 'Other', { account: 'B' }));
  await ended(say(handler, 'Third', { account: 'C' }));
  await approve();
  await untilTexts(handler, ['Close', '', 'Other', 'Reply 1', 'Third', 'Reply 2', 'Reply 3']);
  expect(closed).toEqual(['A']);
});

test('such a call fails, and the thread goes on, if the options now refuse that body', async () => {
  const { handler, closed, locked, approve } = accounts();
  await ended(say(handler, 'Close', { account: 'A' }));
  await ended(say(handler, 'Other', { account: 'B' }));
  locked.add('A');
  await approve();
  await untilTexts(handler, ['Close', '', 'Other', 'Reply 1', 'Reply 2']);
  expect([closed, (await storedCalls(handler))[0]?.errorText]).toEqual([
    [],
    'This call did not run. This account is locked.',
  ]);
});

test('an approval that waited in format 1, which kept no body, runs with the body that comes with it', async () => {
  const before = accounts({ toolApproval: undefined });
  await ended(say(before.handler, 'Close', { account: 'A' }));
  const { messages } = await before.handler.threads.get(THREAD);
  const store = memoryStore();
  const state = JSON.stringify({ head: messages[1]!.id, claims: {}, allowances: [] });
  await store.saveThread(
    upgradeThread({
      thread: { owner: 'owner', id: 't1', title: '', archived: false, createdAt: 1, updatedAt: 1, state },
      messages: messages.map((message, position) => ({
        id: message.id,
        parentId: messages[position - 1]?.id ?? null,
        json: JSON.stringify(message),
      })),
      events: [],
    }),
  );
  await ended(approveLast(createChatHandler({ ...before.app.options, store }), { account: 'A' }));
  expect(before.closed).toEqual(['A']);
});

test.each([false, true])(
  "a handler at another path leaves a thread's work to the thread's own (after a later message: %s)",
  async (hasMovedOn) => {
    const { app, handler, closed, approve } = accounts({ sweepMs: false });
    const model = scriptedModel(() => 'From sales');
    const heard: unknown[] = [];
    const onApprovalDecided = () => heard.push('sales');
    const sales = createChatHandler({ ...app.options, basePath: '/api/sales', model, tools: {}, onApprovalDecided });
    await ended(say(handler, 'Close', { account: 'A' }));
    if (hasMovedOn) await ended(say(handler, 'Other'));
    await approve(sales);
    await sales.sweep();
    await sales.threads.get(THREAD);
    await handler.sweep();
    await untilTexts(handler, hasMovedOn ? ['Close', '', 'Other', 'Reply 1', 'Reply 2'] : ['Close', 'Reply 1']);
    expect([closed, model.calls, heard, app.errors]).toEqual([['A'], [], [], []]);
  },
);
