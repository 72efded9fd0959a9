import { createChat } from 'toolchat';
import { createChatHandler, memoryStore } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('a reply that arrives whole in its first read leaves no timer and no channel behind', async () => {
  const handler = createChatHandler({ model: scriptedModel(() => 'Hello.'), store: memoryStore(), user: () => 'ann' });
  async function fetch(url: string, init?: RequestInit): Promise<Response> {
    const response = await handler(new Request(new URL(url, 'http://localhost'), init));
    const whole = new Response(await response.arrayBuffer(), response);
    // From here on the timers are the browser's.
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    return whole;
  }
  // A page that came over HTTP/1.1 counts the runs of other tabs.
  vi.stubGlobal('document', new EventTarget());
  vi.spyOn(performance, 'getEntriesByType').mockReturnValue([{ nextHopProtocol: 'http/1.1' } as never]);
  const close = vi.spyOn(BroadcastChannel.prototype, 'close');

  const chat = createChat({ transport: { fetch } });
  await chat.sendMessage('Hi');

  expect(chat.getState().messages).toHaveLength(2);
  expect({ timers: vi.getTimerCount(), hasClosed: close.mock.calls.length > 0 }).toEqual({
    timers: 0,
    hasClosed: true,
  });
  await handler.close();
});
