// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { conversation, manualTransport } from '../test-support/manual-transport.js';
import { sampleThread } from '../test-support/sample-thread.js';

const SLOW = { timeout: 30_000 };

/** The kit as a page that has just loaded has it. */
const freshKit = () => (vi.resetModules(), import('./chat.js'));

afterEach(cleanup);

test('a thread of text is drawn at once, and one with tool calls only when it can be drawn whole', async () => {
  const { Chat } = await freshKit();
  const text = render(<Chat transport={manualTransport()} messages={conversation(2)} />).container;
  const rich = render(<Chat transport={manualTransport()} messages={sampleThread} />).container;
  expect(text.querySelectorAll('article')).toHaveLength(2);
  expect(rich.querySelectorAll('article')).toHaveLength(0);

  await screen.findByRole('button', { name: 'Approve' }, SLOW);
  expect(rich.querySelectorAll('article')).toHaveLength(4);
});

test("a server's HTML has the tool calls, and stays while the browser fetches their code", async () => {
  const [{ renderToString }, { hydrateRoot }] = await Promise.all([
    import('react-dom/server'),
    import('react-dom/client'),
  ]);
  const props = { transport: manualTransport(), messages: sampleThread };
  const container = document.body.appendChild(document.createElement('div'));
  const server = await freshKit();
  await (await import('./load-extras.js')).extrasModule.load();
  container.innerHTML = renderToString(<server.Chat {...props} />);
  const approve = screen.getByRole('button', { name: 'Approve' });

  const { Chat } = await freshKit();
  const onRecoverableError = vi.fn();
  const root = hydrateRoot(container, <Chat {...props} />, { onRecoverableError });
  onTestFinished(() => root.unmount());
  await screen.findByRole('group', { name: 'Result' }, SLOW);
  expect(approve.isConnected).toBe(true);
  expect(onRecoverableError).not.toHaveBeenCalled();
});

test('if the code cannot be fetched, the text shows, with word of what is missing', async () => {
  onTestFinished(() => vi.doUnmock('./extras.js'));
  vi.doMock('./extras.js', () => Promise.reject(new Error('Offline.')));
  const { Chat } = await freshKit();
  render(<Chat transport={manualTransport()} messages={sampleThread} />);
  expect((await screen.findByRole('alert', {}, SLOW)).textContent).toMatch(/did not load/);
  screen.getByText('Three days in Lisbon');
});
