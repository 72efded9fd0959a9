import type { Chat } from 'toolchat';
import { expect, test } from 'vitest';
import {
  answer,
  bank,
  calls,
  decide,
  lastCall,
  offline,
  question,
  resultsSeen,
  transfer,
  type Bank,
} from '../test-support/bank.js';

async function whileOffline(app: Bank, act: () => Promise<void>): Promise<void> {
  app.proxy = offline;
  await act();
  app.proxy = undefined;
}

async function failedApproval(): Promise<{ app: Bank; chat: Chat }> {
  const app = bank([calls(transfer()), 'Very well.', 'Very well.']);
  const chat = app.tab();
  await chat.sendMessage('Send 250');
  await whileOffline(app, () => decide(chat, true));
  return { app, chat };
}

test.each<[string, (chat: Chat) => Promise<void>]>([
  ['a message', (chat) => chat.sendMessage('Never mind')],
  ['an edit', (chat) => chat.sendMessage({ text: 'Send nothing', messageId: chat.getState().messages[0]!.id })],
  ['Regenerate', (chat) => (chat.clearError(), chat.regenerate())],
])('an approval that failed to arrive does not ride along with %s', async (_name, goOn) => {
  const { app, chat } = await failedApproval();
  await goOn(chat);

  expect(app.transfers).toEqual([]);
  expect(chat.getState()).toMatchObject({ status: 'ready', unsentAnswers: [] });
});

test.each<[string, (chat: Chat) => Promise<void>]>([
  ['its own button', (chat) => decide(chat, true)],
  ['Retry', (chat) => chat.regenerate()],
])('an approval that failed to arrive comes back as not sent, and %s sends it', async (_name, sendAgain) => {
  const { app, chat } = await failedApproval();
  const { state, approval } = lastCall(chat);
  expect(state).toBe('approval-requested');
  expect(chat.getState().unsentAnswers).toMatchObject([{ id: approval!.id, approved: true }]);

  await sendAgain(chat);
  expect(app.transfers).toEqual([250]);
  expect(chat.getState().unsentAnswers).toEqual([]);
});

test('a question whose answer failed to arrive stays open, with that answer, after the error is dismissed', async () => {
  const app = bank([calls(question), 'Done.']);
  const chat = app.tab();
  await chat.sendMessage('Ask me');
  await whileOffline(app, () => answer(chat, true));
  chat.clearError();

  expect(lastCall(chat).state).toBe('input-available');
  expect(chat.getState().unsentAnswers).toEqual([{ toolCallId: lastCall(chat).toolCallId, output: true }]);
});

test('the model reads that a denied call did not run, and only then the reason', async () => {
  const app = bank([calls(transfer()), 'Very well.']);
  const chat = app.tab();
  await chat.sendMessage('Send 250');
  await decide(chat, false, { reason: 'Already paid' });

  expect(resultsSeen(app)).toEqual([expect.stringMatching(/denied.*did not run.*Already paid/)]);
});
