import { createChat } from 'toolchat';
import { createChatHandler, memoryStore } from 'toolchat/server';
import { inProcessTransport, scriptedModel } from 'toolchat/testing';
import { expect, test, vi } from 'vitest';

test('a thread opens without the code that sends, and a message that needs it is kept until Retry fetches it', async () => {
  vi.doMock('./effects/live.js', () => Promise.reject(new TypeError('Failed to fetch the module.')));
  const handler = createChatHandler({ model: scriptedModel(['Hello.']), store: memoryStore(), user: () => 'owner' });
  await handler.threads.post({ user: 'owner', threadId: 't1', text: 'Welcome.' });
  const chat = createChat({ id: 't1', transport: inProcessTransport(handler) });
  await chat.resumeStream();
  expect(chat.getState()).toMatchObject({ status: 'ready', messages: [{ parts: [{ text: 'Welcome.' }] }] });

  await chat.sendMessage('Hi');
  expect(chat.getState()).toMatchObject({ error: { code: 'network' }, unsentId: chat.getState().messages[1]!.id });

  vi.doUnmock('./effects/live.js');
  await chat.retry();
  expect([chat.getState().status, chat.getState().messages.length]).toEqual(['ready', 3]);
});
