// @vitest-environment jsdom
import { act, cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { createChat, type Chat } from 'toolchat';
import {
  ChatProvider,
  Composer,
  ComposerInput,
  ComposerMenu,
  type ComposerMenuProps,
  type MentionOption,
} from 'toolchat/react';
import { createChatHandler, memoryStore } from 'toolchat/server';
import { inProcessTransport, scriptedModel } from 'toolchat/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';

afterEach(() => {
  cleanup();
  sessionStorage.clear();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const PEOPLE = [
  { id: 'u1', label: 'Ann' },
  { id: 'u2', label: 'Ann', description: 'Sales' },
  { id: 'u3', label: 'Ann Lee' },
  { id: 'u4', label: 'C++ (team)' },
];
const people = (query: string): MentionOption[] =>
  PEOPLE.filter(({ label }) => label.toLowerCase().startsWith(query.toLowerCase()));

const input = (): HTMLTextAreaElement => screen.getByRole('textbox');
const options = (): string[] => screen.queryAllByRole('option').map((option) => option.textContent.trim());
const sent = (chat: Chat): unknown[] =>
  chat
    .getState()
    .messages.flatMap(({ role, parts }) => (role === 'user' ? parts.map((part) => 'text' in part && part.text) : []));

async function type(keys: string, props: ComposerMenuProps = { mentions: people }): Promise<Chat> {
  const handler = createChatHandler({
    model: scriptedModel(() => 'Noted.'),
    store: memoryStore(),
    user: () => 'person',
  });
  const chat = createChat({ transport: inProcessTransport(handler) });
  render(
    <ChatProvider chat={chat}>
      <Composer>
        <ComposerMenu {...props} />
        <ComposerInput />
      </Composer>
    </ChatProvider>,
    { wrapper: StrictMode },
  );
  await userEvent.type(input(), keys);
  return chat;
}

describe('mentions', () => {
  test('namesakes keep their own ids', async () => {
    const chat = await type('@a{Enter}and @a{ArrowDown}{Tab}and @c{Enter}too');
    expect(input().value).toBe('@Ann and @Ann (2) and @C++ (team) too');
    await userEvent.keyboard('{Enter}');
    expect(sent(chat)).toEqual(['@"Ann" (id: "u1") and @"Ann" (id: "u2") and @"C++ (team)" (id: "u4") too']);
  });

  test('a name may have a space', async () => {
    const chat = await type('@ann l{Enter}{Enter}');
    expect(sent(chat)).toEqual(['@"Ann Lee" (id: "u3")']);
  });

  test('a name that is changed, or only typed in the next message, is text', async () => {
    const chat = await type('@a{Enter}{Backspace}a{Enter}');
    await userEvent.keyboard('@Ann{Escape} hi{Enter}');
    await expect.poll(() => sent(chat)).toEqual(['@Anna', '@Ann hi']);
  });

  test.each(['mail a@a', 'see /pkg/@a', '@ a', '@nobody is here', '@a{Escape}n', '@a{Enter}'])(
    '%j opens nothing',
    async (keys) => {
      await type(keys);
      expect(options()).toEqual([]);
      expect(document.querySelector('[data-state]')?.getAttribute('data-state')).toBe('closed');
    },
  );

  test('it follows the caret, and closes with the focus', async () => {
    await type('@cx{ArrowLeft}');
    expect(options()).toEqual(['C++ (team)']);
    act(() => input().blur());
    expect(options()).toEqual([]);
  });

  test('an answer to an old query is dropped, and Enter waits for the new one', async () => {
    const searches = new Map<string, { signal: AbortSignal; answer: () => void }>();
    const chat = await type('@c{Enter}', {
      mentions: (query, { signal }) =>
        new Promise((resolve) => searches.set(query, { signal, answer: () => resolve(people(query)) })),
    });
    screen.getByText('Searching…');
    await act(async () => searches.get('c')!.answer());
    await act(async () => searches.get('')!.answer());
    expect(searches.get('')!.signal.aborted).toBe(true);
    expect(options()).toEqual(['C++ (team)']);
    expect(sent(chat)).toEqual([]);
  });

  test('a source that fails says so, and the message can still be sent', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const chat = await type('@a', { mentions: () => Promise.reject(new Error('Down')) });
    await screen.findByText('The search failed.');
    expect(logged).toHaveBeenCalledWith(expect.any(String), new Error('Down'));
    await userEvent.keyboard('{Enter}');
    expect(sent(chat)).toEqual(['@a']);
  });

  test('a source that never answers is given up', async () => {
    vi.useFakeTimers({ shouldAdvanceTime: true });
    await type('@', { mentions: () => new Promise(() => {}) });
    await act(() => vi.advanceTimersByTimeAsync(10_000));
    expect(screen.queryByText('The search failed.')).not.toBeNull();
  });
});

describe('commands', () => {
  const run = vi.fn();
  const commands = [{ name: 'resume', run }, { name: 'summary', prompt: 'Summarise: ' }, { name: 'web' }];

  test('those that start with the query come first, and a prompt goes into the draft unsent', async () => {
    const chat = await type('/SU', { commands });
    expect(options()).toEqual(['/summary', '/resume']);
    await userEvent.keyboard('{Enter}');
    expect(input().value).toBe('Summarise: ');
    expect(sent(chat)).toEqual([]);
  });

  test('one runs once, by pointer too, and leaves the focus in the input', async () => {
    const chat = await type('/', { commands });
    await userEvent.click(screen.getByRole('option', { name: '/resume' }));
    expect(run.mock.calls).toEqual([[{ chat }]]);
    expect(input().value).toBe('');
    expect(document.activeElement).toBe(input());
  });

  test.each([
    ['/{ArrowUp}{Enter}cats', '/web cats'],
    ['/usr/bin', '/usr/bin'],
    ['and /web', 'and /web'],
  ])('%j sends %j', async (keys, text) => {
    expect(sent(await type(`${keys}{Enter}`, { commands }))).toEqual([text]);
  });
});
