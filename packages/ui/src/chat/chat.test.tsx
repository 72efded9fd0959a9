// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode, type ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { createChat, type UIMessage } from 'toolchat';
import { useChat } from 'toolchat/react';
import { inProcessTransport } from 'toolchat/testing';
import { Chat, ChatApp, ChatPopup, type ChatComponents, type ChatProps } from 'toolchat/ui';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { chatServer } from '../test-support/chat-server.js';
import { conversation, manualTransport } from '../test-support/manual-transport.js';
import '../test-support/with-extras.js';

afterEach(() => {
  cleanup();
  sessionStorage.clear();
  vi.restoreAllMocks();
});

const input = (): HTMLTextAreaElement => screen.getByRole('textbox', { name: 'Message' });
const button = (name: string): HTMLButtonElement => screen.getByRole('button', { name });
const spoken = (): string =>
  [...document.querySelectorAll('[aria-live], [role=status], [role=alert]')]
    .map((region) => region.textContent)
    .join('');
const reply = (parts: UIMessage['parts']): UIMessage[] => [{ id: 'reply', role: 'assistant', parts }];

function setup(props: ChatProps = {}) {
  const backend = manualTransport();
  render(<Chat transport={backend} {...props} />, { wrapper: StrictMode });
  return backend;
}

describe('the composer', () => {
  test('Enter sends once, Shift+Enter adds a line, and spaces alone send nothing', async () => {
    const backend = setup();
    await userEvent.type(input(), '  {Enter}');
    expect(button('Send').disabled).toBe(true);
    await userEvent.type(input(), 'one{Shift>}{Enter}{/Shift}two{Enter}');

    await waitFor(() => expect(backend.requests).toHaveLength(1));
    expect(backend.requests[0]?.messages[0]?.parts).toEqual([{ type: 'text', text: '  one\ntwo' }]);
    expect(input().value).toBe('');
  });

  test.each([{ isComposing: true }, { keyCode: 229 }])(
    'the Enter of an input method sends nothing: %o',
    async (key) => {
      setup();
      await userEvent.type(input(), '你好');
      fireEvent.keyDown(input(), { key: 'Enter', ...key });
      expect(input().value).toBe('你好');
    },
  );

  test('with sendOnEnter off, only Ctrl+Enter sends', async () => {
    setup({ sendOnEnter: false });
    await userEvent.type(input(), 'a{Enter}b');
    expect(input().value).toBe('a\nb');
    await userEvent.keyboard('{Control>}{Enter}{/Control}');
    expect(input().value).toBe('');
  });

  test('Stop cancels the reply, but a double click on Send does not', async () => {
    const backend = setup();
    await userEvent.type(input(), 'Hello');
    await userEvent.click(button('Send'));
    fireEvent.click(button('Stop'), { detail: 2 });
    await waitFor(() => expect(backend.requests[0]?.signal.aborted).toBe(false));

    await userEvent.click(button('Stop'));
    await screen.findByRole('button', { name: 'Send' });
    expect(backend.requests[0]?.signal.aborted).toBe(true);
    expect(document.activeElement).toBe(input());
  });

  test('a message sent during a reply is queued, and withdrawing it keeps what was typed since', async () => {
    const backend = setup();
    await userEvent.type(input(), 'First{Enter}Second{Enter}Third');
    expect(spoken()).toContain('Queued Second');

    await userEvent.click(button('Withdraw'));
    expect(input().value).toBe('Second\n\nThird');
    backend.begin();
    backend.end();
    await waitFor(() => expect(screen.queryByRole('button', { name: 'Stop' })).toBeNull());
    expect(backend.requests).toHaveLength(1);
  });

  test('a starter sends its prompt', async () => {
    setup({ starters: [{ label: 'Weather', prompt: 'Is it raining?' }] });
    await userEvent.click(button('Weather'));
    expect(screen.getByRole('article', { name: 'You' }).textContent).toBe('Is it raining?');
  });
});

describe('screen readers', () => {
  test('get the status and the finished reply, and never tokens', async () => {
    const backend = setup();
    await userEvent.type(input(), 'Hi{Enter}');
    backend.begin();
    backend.write('See **this** [page](https://example.com).');
    await screen.findByRole('link');
    expect(spoken()).toBe('The assistant is replying');

    backend.end();
    await waitFor(() => expect(spoken()).toBe('The assistant said: See this page.'));
  });

  test('hear of an approval, and afterwards only the new text', async () => {
    const backend = setup();
    await userEvent.type(input(), 'Pay{Enter}');
    backend.begin();
    backend.write('One moment.');
    backend.push(
      { type: 'tool-input-available', toolCallId: 'call', toolName: 'pay', title: 'Pay Sam', input: {} },
      { type: 'tool-approval-request', toolCallId: 'call', approvalId: 'approval' },
    );
    backend.end();
    await waitFor(() => expect(spoken()).toContain('Approval needed: Pay Sam'));

    await userEvent.click(button('Approve'));
    backend.begin();
    backend.push({ type: 'tool-output-available', toolCallId: 'call', output: 'ok' });
    backend.write('Paid.');
    backend.end();
    await waitFor(() => expect(spoken()).toBe('The assistant said: Paid.'));
  });

  test('do not have the history read to them', () => {
    setup({ messages: conversation(4) });
    expect(spoken()).toBe('');
  });
});

describe('parts', () => {
  test('reasoning and sources open on demand, and a script URL is no link', async () => {
    setup({
      messages: reply([
        { type: 'reasoning', text: 'Let me see' },
        { type: 'source-url', sourceId: 'a', url: 'https://example.com/a', title: 'Good' },
        { type: 'source-url', sourceId: 'b', url: 'https://example.com/a', title: 'Good' },
        { type: 'source-url', sourceId: 'c', url: 'javascript:alert(1)', title: 'Bad' },
      ]),
    });
    expect(screen.queryByText('Let me see')).toBeNull();
    await userEvent.click(button('Reasoning'));
    await userEvent.click(button('2 sources'));

    screen.getByText('Let me see');
    screen.getByText('Bad');
    expect(screen.getAllByRole('link').map((link) => link.textContent)).toEqual(['Good example.com']);
  });

  test("a model's page is only a download, and its remote image waits for a click", () => {
    setup({
      messages: reply([
        { type: 'file', mediaType: 'text/html', url: 'data:text/html;base64,PGI+', filename: 'page.html' },
        { type: 'file', mediaType: 'image/png', url: 'https://example.com/a.png' },
      ]),
    });
    expect(screen.getByRole('link').getAttribute('href')).toBe('data:application/octet-stream;base64,PGI+');
    expect(screen.queryByRole('img')).toBeNull();
  });

  test('a data renderer that throws fails alone, and a part without one shows nothing', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const broken = (): never => {
      throw new Error('No');
    };
    setup({
      data: { count: ({ data }) => `Count ${String(data)}`, broken },
      messages: reply([
        { type: 'data-broken', data: 1 },
        { type: 'data-constructor', data: 2 },
        { type: 'data-count', data: 3 },
      ]),
    });
    expect(screen.getByRole('article').textContent).toBe('This could not be displayed.Count 3');
  });

  test('tool calls across steps are one group', () => {
    const call = { type: 'tool-look', state: 'output-available', input: {}, output: 1 } as const;
    setup({ messages: reply([{ ...call, toolCallId: 'a' }, { type: 'step-start' }, { ...call, toolCallId: 'b' }]) });
    expect(button('2 tool calls').getAttribute('aria-expanded')).toBe('false');
  });

  test('labels and pieces can be replaced', () => {
    const components: ChatComponents = {
      Message: ({ message, children }) => <section aria-label={message.id}>{children}</section>,
      Actions: ({ children }) => (
        <>
          {children}
          <button>Like</button>
        </>
      ),
    };
    setup({ messages: conversation(2), components, labels: { send: 'Senden', copy: 'Kopieren' } });
    const buttons = within(screen.getByRole('region', { name: 'm1' })).getAllByRole('button');
    expect(buttons.map((item) => item.getAttribute('aria-label') ?? item.textContent)).toEqual([
      'Kopieren',
      'Regenerate',
      'Like',
    ]);
    expect(button('Senden').disabled).toBe(true);
  });
});

describe('what renders', () => {
  function countRenders() {
    const rendered: string[] = [];
    const note = (name: string): null => {
      rendered.push(name);
      return null;
    };
    const components: ChatComponents = {
      Message: ({ message, children }) => note(`message ${message.role}`) ?? children,
      Text: ({ part }) => note(part.text) ?? part.text,
    };
    return { rendered, components, Card: () => note('card') };
  }

  test('only the newest of 10,000 messages, and none of them for a keystroke', async () => {
    const { rendered, components } = countRenders();
    setup({ messages: conversation(10_000), components });
    screen.getByText('Answer 9999');
    expect(screen.getAllByRole('article').length).toBeLessThan(30);

    rendered.length = 0;
    await userEvent.type(input(), 'Hello');
    expect(rendered).toEqual([]);
  });

  test('one part for a delta, even when the app renders too and writes its props inline', async () => {
    const { rendered, components, Card } = countRenders();
    const backend = manualTransport();
    function App(): ReactNode {
      const { chat } = useChat({ transport: backend, messages: conversation(6) });
      const tools = { weather: { component: Card }, clock: { execute: () => 12 } };
      return (
        <Chat chat={chat} tools={tools} components={{ ...components }} labels={{ send: 'Go' }} imageOrigins={[]} />
      );
    }
    render(<App />);
    await userEvent.type(input(), 'Hi{Enter}');
    backend.push(
      { type: 'start' },
      { type: 'tool-input-available', toolCallId: 'call', toolName: 'weather', input: {}, providerExecuted: true },
      { type: 'tool-output-available', toolCallId: 'call', output: {} },
      { type: 'text-start', id: 'text' },
    );
    backend.write('One');
    await screen.findByText('One');
    expect(rendered).toContain('card');

    rendered.length = 0;
    backend.write(' two');
    await screen.findByText(/One two/);
    expect(rendered).toEqual(['message assistant', 'One two']);
  });

  test('a store that the app made, with its own tools', () => {
    const messages = reply([
      { type: 'tool-weather', toolCallId: 'a', state: 'output-available', input: {}, output: {} },
    ]);
    const options = {
      transport: manualTransport(),
      messages,
      tools: { weather: { execute: () => ({}), component: () => 'Sunny' } },
    };
    render(<Chat chat={createChat(options)} />);
    expect(screen.getByRole('article').textContent).toContain('Sunny');
  });
});

describe('server rendering', () => {
  const server = chatServer();
  const { fetch } = inProcessTransport(server.handler);
  beforeAll(() => server.addThread('remembered', 'Remembered'));

  test.each([
    ['Chat', <Chat key="" transport={manualTransport()} messages={conversation(100)} />],
    ['Chat with a remembered thread', <Chat key="" transport={{ fetch }} />],
    ['ChatApp', <ChatApp key="" transport={{ fetch }} />],
    ['ChatPopup', <ChatPopup key="" transport={{ fetch }} defaultOpen />],
  ])('%s hydrates with no warning, and keeps what was typed before', async (_name, element) => {
    sessionStorage.setItem('toolchat:thread::', 'remembered');
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(element);
    expect(container.innerHTML).not.toContain('style=');
    input().value = 'Early';

    const warn = vi.spyOn(console, 'error');
    const root = await act(async () => hydrateRoot(container, element, { onRecoverableError: console.error }));
    const { value } = input();
    act(() => root.unmount());
    container.remove();
    expect(warn).not.toHaveBeenCalled();
    expect(value).toBe('Early');
  });
});
