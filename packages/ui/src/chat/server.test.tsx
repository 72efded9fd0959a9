import { renderToString } from 'react-dom/server';
import { Chat, ChatApp, ChatPopup } from 'toolchat/ui';
import { afterEach, expect, test, vi } from 'vitest';
import { sampleThread } from '../test-support/sample-thread.js';

afterEach(() => vi.restoreAllMocks());

test('the chats render with no browser, no request and no warning, and the same each time', () => {
  const warn = vi.spyOn(console, 'error');
  const request = vi.spyOn(globalThis, 'fetch');
  const page = (
    <>
      <Chat id="trip" messages={sampleThread} />
      <ChatApp />
      <ChatPopup defaultOpen />
    </>
  );

  const html = renderToString(page);
  expect(html).toContain('Three days in Lisbon');
  expect(html).not.toContain('style=');
  expect(renderToString(page)).toBe(html);
  expect(warn.mock.calls).toEqual([]);
  expect(request).not.toHaveBeenCalled();
});
