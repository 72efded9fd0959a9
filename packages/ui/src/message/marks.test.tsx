// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { tool, type MessageInfo, type UIMessage } from 'toolchat';
import { createChatHandler, memoryStore } from 'toolchat/server';
import { inProcessTransport, scriptedModel } from 'toolchat/testing';
import { Chat, type ChatProps } from 'toolchat/ui';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { conversation, manualTransport, textMessage } from '../test-support/manual-transport.js';
import '../test-support/with-extras.js';

afterEach(() => {
  cleanup();
  sessionStorage.clear();
  vi.useRealTimers();
});

const input = (): HTMLTextAreaElement => screen.getByRole('textbox', { name: 'Message' });
const reply = (): HTMLElement => screen.getAllByRole('article', { name: 'Assistant' }).at(-1)!;
const spoken = (): string | undefined => document.querySelector('.tc-unseen:last-child')?.textContent;
const show = (messages: UIMessage[], props?: ChatProps) =>
  render(<Chat transport={manualTransport()} messages={messages} {...props} />);
const replyWith = (info: MessageInfo, text = 'Some **bo'): UIMessage => ({
  ...textMessage('a', 'assistant', text),
  info,
});

describe('how a reply ended', () => {
  test.each([
    ['stopped', 'This reply was stopped.', false],
    ['length', 'This reply was cut off at the length limit.', true],
    ['refused', 'The assistant declined to answer.', false],
    ['empty', 'The assistant gave no answer.', false],
    ['max-steps', 'This reply reached its limit of steps before it was done.', true],
    ['failed', 'This reply failed before it was done.', false],
  ] as const)(
    '%s is marked, also on an earlier reply, and only the last can be continued',
    (end, text, canContinue) => {
      show([{ ...replyWith({ end }), id: 'earlier' }, textMessage('q', 'user', 'And?'), replyWith({ end })]);
      expect(screen.getAllByText(text)).toHaveLength(2);
      expect(screen.queryAllByRole('button', { name: 'Continue' }).map((button) => button.closest('article'))).toEqual(
        canContinue ? [reply()] : [],
      );
    },
  );

  test('markdown that was half open stays closed, and only where the reply was cut', () => {
    show([{ ...replyWith({}), id: 'whole' }, replyWith({ end: 'stopped' })]);
    const texts = [...document.querySelectorAll('.tc-markdown')].map(({ textContent }) => textContent);
    expect(texts).toEqual(['Some **bo', 'Some bo']);
    expect(reply().querySelector('strong')?.textContent).toBe('bo');
  });

  test('a screen reader hears that a reply was stopped before it hears the text', async () => {
    const backend = manualTransport();
    render(<Chat transport={backend} />);
    await userEvent.type(input(), 'Hi{Enter}');
    backend.begin();
    backend.write('Half an');
    await screen.findByText(/Half/);
    await userEvent.click(screen.getByRole('button', { name: 'Stop' }));
    await waitFor(() => expect(spoken()).toBe('This reply was stopped. The assistant said: Half an'));
  });

  test('Continue carries on after the limit of steps, and the mark goes', async () => {
    const tools = { look: tool({ inputSchema: z.object({}), execute: () => 'seen' }) };
    const model = scriptedModel([{ toolCalls: [{ toolName: 'look', input: {} }] }, 'All done.']);
    const handler = createChatHandler({ model, tools, maxSteps: 1, store: memoryStore(), user: () => 'user' });
    render(<Chat transport={inProcessTransport(handler)} />);
    await userEvent.type(input(), 'Go{Enter}');
    await userEvent.click(await screen.findByRole('button', { name: 'Continue' }));
    await within(reply()).findByText('All done.');
    await screen.findByRole('button', { name: 'Regenerate' });
    expect(document.querySelector('.tc-ending')).toBeNull();
  });
});

test('silence gets a hint, which the next word takes away', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true, toFake: ['setTimeout', 'clearTimeout'] });
  const backend = manualTransport();
  render(<Chat transport={backend} />);
  fireEvent.change(input(), { target: { value: 'Hi' } });
  fireEvent.submit(input().form!);
  await screen.findByRole('button', { name: 'Stop' });
  const hint = (): string | undefined => document.querySelector('.tc-pending')?.textContent;
  expect(hint()).toBe('');

  await act(() => vi.advanceTimersByTimeAsync(10_000));
  expect([hint(), spoken()]).toEqual(['This is taking longer than usual', 'This is taking longer than usual']);

  backend.begin();
  backend.write('Here it is');
  await screen.findByText(/Here it/);
  expect([hint(), spoken()]).toEqual(['', 'The assistant is replying']);
});

test('a file that the model did not get says why, and its neighbour does not', () => {
  const file = (filename: string) => ({ type: 'file', mediaType: 'text/csv', url: `/${filename}`, filename }) as const;
  show([
    { id: 'q', role: 'user', parts: [file('a.csv'), file('b.csv')], info: { unreadFiles: { 1: 'It is too large.' } } },
  ]);
  expect(screen.getByRole('article').textContent).toBe('a.csvb.csvNot read by the assistant. It is too large.');
});

test('a divider stands before the message at which the summary ends', () => {
  show(
    conversation(4).map((message) => (message.id === 'm2' ? { ...message, info: { isSummarized: true } } : message)),
  );
  expect(screen.getByText(/summary of the messages above/).nextElementSibling?.textContent).toBe('Question 2');
});

test('times show on request, in the locale', () => {
  const messages = [replyWith({ createdAt: new Date(2024, 2, 5, 14, 30).getTime() })];
  show(messages).unmount();
  expect(document.querySelector('time')).toBeNull();
  show(messages, { timestamps: true, locale: 'de-DE' });
  expect(document.querySelector('time')?.textContent).toBe('05.03.2024, 14:30');
});

test("a selection in a reply can be quoted under the draft, and one in the person's own message cannot", async () => {
  show(conversation(2));
  await userEvent.type(input(), 'About this:');
  function select(text: string): void {
    getSelection()!.selectAllChildren(screen.getByText(text));
    fireEvent(document, new Event('selectionchange'));
  }
  select('Question 0');
  expect(screen.queryByRole('button', { name: 'Quote' })).toBeNull();
  select('Answer 1');
  fireEvent.click(screen.getByRole('button', { name: 'Quote' }));
  expect(input().value).toBe('About this:\n\n> Answer 1\n\n');
  expect(document.activeElement).toBe(input());
});

describe('an edit', () => {
  const edited = (): HTMLTextAreaElement => screen.getByRole('textbox', { name: 'Edited text' });

  test('is open again after a reload, until it is cancelled', async () => {
    show(conversation(2));
    await userEvent.click(screen.getByRole('button', { name: 'Edit message' }));
    await userEvent.keyboard(' and more');
    cleanup();
    show(conversation(2));
    expect(edited().value).toBe('Question 0 and more');

    await userEvent.click(screen.getByRole('button', { name: 'Cancel' }));
    cleanup();
    show(conversation(2));
    expect(screen.queryByRole('textbox', { name: 'Edited text' })).toBeNull();
  });

  test("shows the message's files, and sends those that were not removed", async () => {
    const file = (filename: string) =>
      ({ type: 'file', mediaType: 'text/csv', url: `/${filename}`, filename }) as const;
    const backend = manualTransport();
    const parts = [file('a.csv'), file('b.csv'), { type: 'text', text: 'Read these' } as const];
    show([{ id: 'q', role: 'user', parts }], { transport: backend });
    await userEvent.click(screen.getByRole('button', { name: 'Edit message' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Remove a.csv' }, { timeout: 10_000 }));
    await userEvent.click(screen.getByRole('button', { name: 'Save' }));
    await waitFor(() => expect(backend.requests[0]?.messages.at(-1)?.parts).toEqual(parts.slice(1)));
  });
});
