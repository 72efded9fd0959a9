// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { inProcessTransport } from 'toolchat/testing';
import { Chat } from 'toolchat/ui';
import { afterEach, expect, test } from 'vitest';
import { bank } from '../../../core/src/test-support/bank.js';
import { chatServer } from '../test-support/chat-server.js';
import '../test-support/with-extras.js';

afterEach(() => {
  cleanup();
  sessionStorage.clear();
});

const SLOW = { timeout: 30_000 };
const input = (): HTMLTextAreaElement => screen.getByRole('textbox', { name: 'Message' });
const click = async (name: string): Promise<void> => userEvent.click(await screen.findByRole('button', { name }, SLOW));
const texts = (): string[] => screen.queryAllByRole('article').map((article) => article.firstChild?.textContent ?? '');

async function expectThread(...expected: string[]): Promise<void> {
  await waitFor(
    () => expect([texts(), screen.queryByRole('button', { name: 'Stop' })]).toEqual([expected, null]),
    SLOW,
  );
}

async function openThread(length = 2): Promise<ReturnType<typeof chatServer>> {
  const server = chatServer();
  await server.addThread('a', 'A', length);
  render(<Chat transport={inProcessTransport(server.handler)} id="a" />);
  await screen.findByText(`Answer ${length - 1}`);
  return server;
}

test('Retry after a failed version switch switches, and makes no new version', async () => {
  const server = await openThread();
  await click('Regenerate');
  await expectThread('Question 0', 'Reply 1 to Question 0');
  server.isDown = true;
  await click('Previous version');
  await screen.findByRole('alert', {}, SLOW);
  server.isDown = false;
  await click('Retry');
  await expectThread('Question 0', 'Answer 1');
  screen.getByText('1 / 2');
});

test.each([
  ['still an edit', false, ['Question 0!?', 'Reply 1 to Question 0!?']],
  ['a new message on request', true, ['Question 0', 'Answer 1', 'Question 0!?', 'Reply 1 to Question 0!?']],
])('an edit that failed and was taken back is %s', async (_name, asNew, expected) => {
  const server = await openThread();
  await click('Edit message');
  server.isDown = true;
  await userEvent.keyboard('!{Enter}');
  await userEvent.click(await screen.findByText('Edit message', {}, SLOW));
  server.isDown = false;
  screen.getByText('an earlier message');
  if (asNew) await click('Make it a new message');
  await userEvent.type(input(), '?{Enter}');
  await expectThread(...expected);
  expect(screen.queryByText('an earlier message')).toBeNull();
});

test('earlier messages that fail to load say so above the first one, and Retry loads them', async () => {
  const server = await openThread(70);
  const showAll = (): unknown => screen.queryAllByText('Show earlier').map((older) => fireEvent.click(older));
  server.fails = ({ url }) => /cursor|before/.test(url);
  await waitFor(() => (showAll(), screen.getByText('Earlier messages did not load.')), SLOW);
  const [alert, ...others] = document.querySelectorAll('[role=alert]');
  expect(others).toEqual([]);
  expect(alert!.compareDocumentPosition(document.querySelector('article')!)).toBe(Node.DOCUMENT_POSITION_FOLLOWING);

  server.fails = undefined;
  await userEvent.click(screen.getByText('Retry'));
  await waitFor(() => (showAll(), screen.getByText('Question 0')), SLOW);
});

test('a failure that trying again cannot mend has no Retry', async () => {
  render(<Chat transport={bank([], { limits: { messageLength: 10 } }).transport} />);
  await userEvent.click(input());
  await userEvent.paste('word '.repeat(40));
  await userEvent.keyboard('{Enter}');
  await screen.findByRole('alert', {}, SLOW);
  expect([...document.querySelectorAll('.tc-error button')].map(({ textContent }) => textContent)).toEqual([
    'Edit message',
  ]);
});

test('a queued message shows in a second tab, which can withdraw it', async () => {
  let release = (_text: string): void => {};
  const released = new Promise<string>((resolve) => (release = resolve));
  const app = bank(() => released);
  const first = render(<Chat transport={app.transport} id="a" />).container;
  await screen.findByText('How can I help?');
  await userEvent.type(input(), 'One{Enter}Two{Enter}');
  const second = render(<Chat transport={app.transport} id="a" />).container;
  await waitFor(() => expect(second.querySelector('.tc-queued')?.textContent).toBe('Queued Two'), SLOW);

  await userEvent.click(second.querySelector('.tc-queued button')!);
  await waitFor(() => expect(first.querySelector('.tc-queued')).toBeNull(), SLOW);
  expect(second.querySelector('textarea')?.value).toBe('Two');
  release('Done');
  await expectThread('One', 'Done', 'One', 'Done');
});
