// @vitest-environment jsdom
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode, useState, type ReactNode } from 'react';
import { inProcessTransport } from 'toolchat/testing';
import { Chat, ChatApp } from 'toolchat/ui';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { bank } from '../../../core/src/test-support/bank.js';
import { chatServer } from '../test-support/chat-server.js';
import '../test-support/with-extras.js';

let server: ReturnType<typeof chatServer>;
let transport: ReturnType<typeof inProcessTransport>;

beforeEach(() => {
  server = chatServer();
  transport = inProcessTransport(server.handler);
});
afterEach(() => {
  cleanup();
  sessionStorage.clear();
  vi.restoreAllMocks();
});

const show = (element: ReactNode) => render(element, { wrapper: StrictMode });
const input = (): HTMLTextAreaElement => screen.getByRole('textbox', { name: 'Message' });
const click = async (name: string): Promise<void> => userEvent.click(await screen.findByRole('button', { name }));
const texts = (): string[] => screen.queryAllByRole('article').map((article) => article.firstChild?.textContent ?? '');
const expectThread = (...expected: string[]): Promise<void> =>
  waitFor(
    () => {
      expect(texts()).toEqual(expected);
      expect(screen.queryByRole('button', { name: 'Stop' })).toBeNull();
    },
    { timeout: 10_000 },
  );

describe('without an id', () => {
  test('reports its new thread once, remembers it, and can start another', async () => {
    const onIdChange = vi.fn();
    const first = show(<Chat transport={transport} onIdChange={onIdChange} />);
    await userEvent.type(input(), 'Hi{Enter}');
    await expectThread('Hi', 'Reply 1 to Hi');
    expect(onIdChange.mock.calls).toEqual([[expect.any(String)]]);
    first.unmount();

    const second = show(<Chat transport={transport} />);
    await expectThread('Hi', 'Reply 1 to Hi');
    await click('New chat');
    await expectThread();
    second.unmount();

    show(<Chat transport={transport} />);
    expect(screen.getByRole('heading').textContent).toBe('How can I help?');
  });

  test('starts afresh when the remembered thread is gone', async () => {
    sessionStorage.setItem('toolchat:thread::', 'gone');
    show(<Chat transport={transport} />);
    await screen.findByText('How can I help?');
    await userEvent.type(input(), 'Hi{Enter}');
    await expectThread('Hi', 'Reply 1 to Hi');
    expect(sessionStorage.getItem('toolchat:thread::')).toMatch(/^[\w-]{22}$/);
  });

  test('keeps the remembered thread when it only fails to load', async () => {
    await server.addThread('kept', 'Kept');
    sessionStorage.setItem('toolchat:thread::', 'kept');
    server.isDown = true;
    show(<Chat transport={transport} />);
    await screen.findByRole('alert', {}, { timeout: 30_000 });
    server.isDown = false;
    await click('Retry');
    await expectThread('Question 0', 'Answer 1');
  });

  test('works where storage is blocked', async () => {
    for (const method of ['getItem', 'setItem', 'removeItem'] as const) {
      vi.spyOn(Storage.prototype, method).mockImplementation(() => {
        throw new DOMException('Blocked', 'SecurityError');
      });
    }
    show(<Chat transport={transport} />);
    await userEvent.type(input(), 'Hi{Enter}');
    await expectThread('Hi', 'Reply 1 to Hi');
  });
});

describe('a message that was not sent', () => {
  async function failToSend() {
    const view = show(<Chat transport={transport} />);
    await userEvent.type(input(), 'Hi');
    server.isDown = true;
    await userEvent.keyboard('{Enter}');
    expect((await screen.findByRole('alert', {}, { timeout: 30_000 })).textContent).toMatch(/^Not sent\. ./);
    server.isDown = false;
    return view;
  }

  test('goes out on Retry', async () => {
    await failToSend();
    await click('Retry');
    await expectThread('Hi', 'Reply 1 to Hi');
  });

  test('returns to the composer on Edit', async () => {
    await failToSend();
    await userEvent.click(screen.getByText('Edit message'));
    await expectThread();
    expect(input().value).toBe('Hi');
  });

  test('returns to the composer if it was refused and another is sent', async () => {
    const app = bank(['Hello'], { limits: { messageLength: 100 } });
    const tooLong = 'word '.repeat(40).trim();
    show(<Chat transport={app.transport} />);
    await userEvent.click(input());
    await userEvent.paste(tooLong);
    await userEvent.keyboard('{Enter}');
    await screen.findByRole('alert');
    await userEvent.type(input(), 'Hi{Enter}');
    await expectThread('Hi', 'Hello');
    expect(input().value).toBe(tooLong);
  });

  test('is the draft when the chat is next shown', async () => {
    (await failToSend()).unmount();
    show(<Chat transport={transport} />);
    await waitFor(() => expect(input().value).toBe('Hi'));
  });
});

test('each thread keeps its own draft', async () => {
  const { rerender } = show(<Chat transport={transport} id="a" />);
  await userEvent.type(input(), 'For a');
  rerender(<Chat transport={transport} id="b" />);
  expect(input().value).toBe('');
  await userEvent.type(input(), 'For b');
  rerender(<Chat transport={transport} id="a" />);
  await waitFor(() => expect(input().value).toBe('For a'));
});

test.each([undefined, 'same-for-all'])(
  'a draft never reaches the next person who signs in on the tab (id: %s)',
  async (id) => {
    const app = bank([]);
    const signIn = (user: string) => show(<Chat transport={app.transport} headers={{ 'x-user': user }} id={id} />);
    const first = signIn('first');
    await userEvent.type(input(), 'Private');
    first.unmount();
    expect(Object.values(sessionStorage).join()).toContain('Private');

    signIn('second');
    await waitFor(() => expect(Object.values(sessionStorage).join()).not.toContain('Private'));
    expect(input().value).toBe('');
  },
);

test("the server's tools in the browser get a warning", () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  show(<Chat transport={transport} tools={bank([]).options.tools as never} />);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('Import only their type'));
});

test('edit and regenerate make versions, and the focus follows the switch', async () => {
  await server.addThread('a', 'A');
  show(<Chat transport={transport} id="a" />);
  await click('Regenerate');
  await expectThread('Question 0', 'Reply 1 to Question 0');
  await click('Previous version');
  await expectThread('Question 0', 'Answer 1');
  expect(document.activeElement?.getAttribute('aria-label')).toBe('Next version');

  await click('Edit message');
  await userEvent.keyboard(' dropped{Escape}');
  await expectThread('Question 0', 'Answer 1');
  await click('Edit message');
  await userEvent.keyboard('!{Enter}');
  await expectThread('Question 0!', 'Reply 2 to Question 0!');
  expect((await screen.findByText('2 / 2')).closest('article')?.dataset.role).toBe('user');
});

test('earlier messages come from memory, and then from the server', async () => {
  await server.addThread('long', 'Long', 70);
  show(<Chat transport={transport} id="long" />);
  await screen.findByText('Answer 69');
  await waitFor(
    () => {
      const older = screen.queryByText('Show earlier');
      if (older) fireEvent.click(older);
      expect(document.querySelectorAll('article')).toHaveLength(70);
    },
    { timeout: 30_000 },
  );
  expect(screen.queryByText('Show earlier')).toBeNull();
});

describe('ChatApp', () => {
  const titles = (): string[] =>
    [...document.querySelectorAll('nav li')].map((item) => item.firstChild?.textContent ?? '');
  const expectTitles = (...expected: string[]): Promise<void> =>
    waitFor(() => expect(titles()).toEqual(expected), { timeout: 10_000 });

  beforeEach(async () => {
    await server.addThread('trip', 'Trip', 2, 2000);
    await server.addThread('tax', 'Tax', 2, 1000);
  });

  test("lists a new thread, with the app's id and its QueryClient", async () => {
    const client = new QueryClient();
    function App(): ReactNode {
      const [id, setId] = useState<string>();
      return (
        <QueryClientProvider client={client}>
          <ChatApp transport={transport} id={id} onIdChange={setId} />
        </QueryClientProvider>
      );
    }
    show(<App />);
    await userEvent.type(input(), 'Hi{Enter}');
    await expectThread('Hi', 'Reply 1 to Hi');
    await expectTitles('Hi', 'Trip', 'Tax');
    expect(screen.getByRole('button', { current: 'page' }).textContent).toBe('Hi');

    await click('Tax');
    await expectThread('Question 0', 'Answer 1');
    await userEvent.click(screen.getByText('New chat'));
    await expectThread();
  });

  test('searches and renames', async () => {
    show(<ChatApp transport={transport} />);
    await click('Options for Trip');
    await click('Rename');
    await userEvent.keyboard('Dropped{Escape}');
    await click('Options for Trip');
    await click('Rename');
    await userEvent.keyboard('Lisbon{Enter}');
    await expectTitles('Lisbon', 'Tax');
    expect(document.activeElement?.getAttribute('aria-label')).toBe('Options for Lisbon');

    await userEvent.type(screen.getByRole('searchbox'), 'lis');
    await expectTitles('Lisbon');
  });

  test('archives, and deletes only after asking', async () => {
    show(<ChatApp transport={transport} />);
    await click('Options for Tax');
    await click('Archive');
    await click('Trip');
    await click('Options for Trip');
    await click('Delete');
    await expectTitles('Trip');
    await click('Delete');
    await expectTitles();
    await expectThread();

    await click('Archived');
    await expectTitles('Tax');
  });

  test('loads more', async () => {
    for (let index = 0; index < 60; index++) await server.addThread(`t${index}`, `Thread ${index}`);
    show(<ChatApp transport={transport} />);
    await userEvent.click(await screen.findByText('Show more'));
    await waitFor(() => expect(titles()).toHaveLength(62));
  });
});
