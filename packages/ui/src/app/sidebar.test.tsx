// @vitest-environment jsdom
import { cleanup, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { tool } from 'toolchat';
import { inProcessTransport } from 'toolchat/testing';
import { ChatApp } from 'toolchat/ui';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { chatServer } from '../test-support/chat-server.js';
import { handlerThatCalls } from '../tools/test-support/chat-with-tools.js';

const SLOW = { timeout: 30_000 };
let server: ReturnType<typeof chatServer>;
let transport: ReturnType<typeof inProcessTransport>;

beforeEach(async () => {
  server = chatServer();
  transport = inProcessTransport(server.handler);
  await server.addThread('trip', 'Trip', 2, 2000);
  await server.addThread('tax', 'Tax', 2, 1000);
});
afterEach(() => {
  cleanup();
  sessionStorage.clear();
});

const click = async (name: string): Promise<void> => userEvent.click(await screen.findByRole('button', { name }, SLOW));
const titles = (list = 'ul'): string[] =>
  [...document.querySelectorAll(`nav ${list} .tc-clipped`)].map((title) => title.textContent);
const expectTitles = (...expected: string[]): Promise<void> => waitFor(() => expect(titles()).toEqual(expected), SLOW);

async function choose(title: string, action: string): Promise<void> {
  await click(`Options for ${title}`);
  await click(action);
}

test('a pinned thread stays on top however old it is, until it is unpinned', async () => {
  render(<ChatApp transport={transport} />);
  await choose('Tax', 'Pin');
  await expectTitles('Tax', 'Trip');
  cleanup();

  for (let index = 0; index < 60; index++) await server.addThread(`t${index}`, `Thread ${index}`);
  render(<ChatApp transport={transport} />);
  await waitFor(() => expect(titles('[aria-label=Pinned]')).toEqual(['Tax']), SLOW);
  await userEvent.click(screen.getByLabelText('Options for Tax'));
  await userEvent.click(screen.getByText('Unpin'));
  await waitFor(() => expect(titles()).not.toContain('Tax'), SLOW);
});

test('Retry repeats the change that failed', async () => {
  render(<ChatApp transport={transport} />);
  await expectTitles('Trip', 'Tax');
  server.fails = ({ method }) => method === 'PATCH';
  await choose('Tax', 'Archive');
  await screen.findByRole('alert', {}, SLOW);
  await expectTitles('Trip', 'Tax');
  server.fails = undefined;
  await click('Retry');
  await expectTitles('Trip');
  await waitFor(() => expect(screen.queryByRole('alert')).toBeNull());
});

test('a deletion that failed is named, and once dismissed no Retry makes it', async () => {
  render(<ChatApp transport={transport} />);
  server.fails = ({ method }) => method !== 'GET';
  await choose('Tax', 'Delete');
  await click('Delete');
  await screen.findByText(/^“Tax” was not deleted\./, {}, SLOW);
  await click('Dismiss');
  expect(screen.queryByRole('alert')).toBeNull();

  await choose('Trip', 'Archive');
  await screen.findByText(/^“Trip” was not changed\./, {}, SLOW);
  server.fails = undefined;
  await click('Retry');
  await expectTitles('Tax');
});

test('a title that is refused stays in its field, with the reason', async () => {
  const tooLong = 'x'.repeat(230);
  render(<ChatApp transport={transport} />);
  await choose('Trip', 'Rename');
  await userEvent.paste(tooLong);
  await userEvent.keyboard('{Enter}');
  const field = await screen.findByRole<HTMLInputElement>('textbox', { name: 'Title', description: /200/ }, SLOW);
  expect(field.value).toBe(tooLong);
  expect(screen.getAllByRole('alert')).toHaveLength(1);

  await userEvent.click(document.body);
  expect(field.isConnected).toBe(true);
  await userEvent.clear(field);
  await userEvent.keyboard('Lisbon{Enter}');
  await expectTitles('Lisbon', 'Tax');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('going back to a deleted chat says so, and a message starts it again', async () => {
  const { rerender } = render(<ChatApp transport={transport} id="trip" />);
  await choose('Trip', 'Delete');
  await click('Delete');
  await expectTitles('Tax');
  rerender(<ChatApp transport={transport} id="tax" />);
  await screen.findByText('Answer 1');
  rerender(<ChatApp transport={transport} id="trip" />);
  await screen.findByRole('heading', { name: 'This chat was deleted' }, SLOW);

  await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), 'Hi{Enter}');
  await screen.findAllByText('Reply 1 to Hi', {}, SLOW);
});

test('a chat that is deleted elsewhere says so while it is open', async () => {
  render(<ChatApp transport={transport} />);
  await click('Trip');
  await screen.findByText('Answer 1');
  const other = within(render(<ChatApp transport={transport} storageKey={false} />).container);
  await userEvent.click(await other.findByRole('button', { name: 'Options for Trip' }));
  for (let step = 0; step < 2; step++) await userEvent.click(other.getByRole('button', { name: 'Delete' }));
  await screen.findByRole('heading', { name: 'This chat was deleted' }, SLOW);
});

test('a thread is marked while it waits for the person and while it runs, even when another is open', async () => {
  let finish = (): void => {};
  const execute = (): Promise<void> => new Promise((resolve) => (finish = resolve));
  const pay = tool({ inputSchema: z.object({}), needsApproval: true, execute });
  render(<ChatApp transport={inProcessTransport(handlerThatCalls({ pay }, [{ toolName: 'pay', input: {} }]))} />);
  await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), 'Settle up{Enter}');
  await screen.findByRole('button', { name: 'Settle up', description: 'Waiting for you' }, SLOW);

  await click('Approve');
  await userEvent.click(screen.getByText('New chat'));
  await screen.findByRole('button', { name: 'Settle up', description: 'Replying' }, SLOW);
  finish();
  await waitFor(() => expect(document.querySelector('.tc-thread-status')).toBeNull(), SLOW);
});
