// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { UIMessage } from 'toolchat';
import { useChatContext } from 'toolchat/react';
import { Chat } from 'toolchat/ui';
import { afterEach, expect, test, vi } from 'vitest';
import { textMessage } from '../test-support/manual-transport.js';
import { office, sees } from '../test-support/office.js';

afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
});

const buttonNames = (): string[] => [
  ...new Set(
    screen
      .getAllByRole('button')
      .flatMap((each) => (each.matches(':disabled') ? [] : (each.ariaLabel ?? each.textContent))),
  ),
];

test('shows a thread from the server API with no request, and no control that acts', async () => {
  const app = office();
  for (const text of ['900', 'export', 'clock wipe']) await app.say(text);
  const { messages } = await app.handler.threads.get({ user: 'agent', threadId: 't1' });
  const cut: UIMessage = { ...textMessage('cut', 'assistant', 'And so'), info: { end: 'length' } };
  const [fetch, execute] = [vi.fn(), vi.fn()];
  vi.stubGlobal('fetch', fetch);
  const tools = { clock: { execute }, export: { render: () => <button type="button">Own</button> } };

  render(<Chat readOnly messages={[...messages, cut]} tools={tools} />);
  await sees('Waiting for approval from Manager.');
  window.dispatchEvent(new Event('focus'));
  expect(buttonNames().toSorted()).toEqual(['Clock', 'Copy', 'Export', 'Refund', 'Wipe']);
  expect(screen.queryByRole('textbox')).toBeNull();
  expect(screen.getAllByRole('article', { name: 'User' })).toHaveLength(3);

  await userEvent.click(screen.getByRole('button', { name: 'Refund' }));
  await sees('Amount');
  expect([fetch.mock.calls, execute.mock.calls]).toEqual([[], []]);
});

test('follows its messages, so that one customer is never shown in place of the next', async () => {
  const { rerender } = render(<Chat readOnly messages={[textMessage('a', 'user', 'First')]} />);
  await sees('First');
  rerender(<Chat readOnly messages={[textMessage('b', 'user', 'Second')]} />);
  await sees('Second');
  expect(screen.queryByText('First')).toBeNull();
});

test('with an id it follows the thread, and neither a browser tool nor a card can change it', async () => {
  const app = office();
  await app.say('Hello');
  const execute = vi.fn();
  function Card() {
    const chat = useChatContext();
    const act = () => void Promise.all([chat.sendMessage('From the card'), chat.callTool('wipe', {})]);
    return <input aria-label="Card" ref={act} />;
  }
  render(<Chat readOnly {...app.as('agent')} id="t1" tools={{ clock: { execute, render: Card } }} />);
  await sees('Noted.');
  await app.say('clock');
  await sees('clock');

  expect((await screen.findByLabelText('Card')).matches(':disabled')).toBe(true);
  await app.say('Still there?');
  await sees('Still there?');
  expect([app.requests.filter((line) => !line.startsWith('GET')), execute.mock.calls]).toEqual([[], []]);
  expect(screen.queryByText('From the card')).toBeNull();
});
