// @vitest-environment jsdom
import { act, cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { historyTransport, tool, type AnyToolUIPart } from 'toolchat';
import { useChatContext, useTool, type ChatTools } from 'toolchat/react';
import { toolPart } from 'toolchat/testing';
import { Chat, ToolPart } from 'toolchat/ui';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { manualTransport } from '../test-support/manual-transport.js';
import { button, callElements, findButton, messageWith, modelRead, startTurn } from './test-support/chat-with-tools.js';
import { scenes } from './test-support/gallery.js';

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

const done = (name: string, output: unknown): AnyToolUIPart =>
  toolPart({ tool: name, state: 'output-available', input: {}, output });

function show(parts: AnyToolUIPart[], tools?: ChatTools): void {
  render(<Chat transport={historyTransport(manualTransport())} messages={messageWith(...parts)} tools={tools} />);
}

/** A chat on another backend, in the middle of a reply. */
async function startReply(tools?: ChatTools): Promise<ReturnType<typeof manualTransport>> {
  const backend = manualTransport();
  render(<Chat transport={historyTransport(backend)} tools={tools} />);
  await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), 'Go{Enter}');
  backend.push({ type: 'start' });
  return backend;
}

describe('a component', () => {
  test('gets the output as props, and can send a message', async () => {
    function Card({ city }: { city: string }): ReactNode {
      const { sendMessage } = useChatContext();
      return <button onClick={() => sendMessage(`More on ${city}`)}>{city}</button>;
    }
    const weather = tool({ inputSchema: z.object({}), execute: () => ({ city: 'Oslo' }) });
    const user = await startTurn({ weather }, [{ toolName: 'weather' }], { tools: { weather: { component: Card } } });
    await user.click(await findButton('Oslo'));
    await screen.findByText('More on Oslo');
  });

  test('never gets the props that React acts on', () => {
    const markup = '"dangerouslySetInnerHTML": {"__html": "<b>x</b>"}';
    const output: unknown = JSON.parse(`{"title": "Hi", "key": "k", "ref": "r", ${markup}, "__proto__": {${markup}}}`);
    const Card = vi.fn((props: object) => <div {...props} />);
    show([done('card', output)], { card: { component: Card } });

    expect(Card.mock.calls[0]?.[0]).toEqual({ title: 'Hi' });
    expect('dangerouslySetInnerHTML' in Card.mock.calls[0]![0]).toBe(false);
  });

  test.each([
    ['an array', done('card', ['plain'])],
    ['a string', done('card', 'plain')],
    [
      'a stale call',
      toolPart({ tool: 'card', state: 'output-available', input: {}, output: { a: 'plain' }, stale: true }),
    ],
  ])('gives way to the kit for %s', (_name, part) => {
    const Card = vi.fn(() => null);
    show([part], { card: { component: Card } });
    expect(callElements()[0]?.textContent).toContain('plain');
    expect(Card).not.toHaveBeenCalled();
  });

  test('that throws leaves its result readable, and the other calls alone', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const Broken = (): never => {
      throw new Error('Broken');
    };
    show([done('broken', { city: 'Oslo' }), done('fine', {})], {
      broken: { component: Broken },
      fine: { component: () => 'Fine' },
    });
    expect(callElements()[0]?.textContent).toMatch(/could not be displayed.*Oslo/);
    expect(callElements()[1]?.textContent).toBe('Fine');
  });

  test('is not looked up on the prototype', () => {
    show([done('constructor', { city: 'Oslo' })], {});
    expect(callElements()[0]?.textContent).toContain('Oslo');
  });
});

describe('render', () => {
  test('keeps its state when the app passes a new function', async () => {
    const part = done('counter', {});
    const app = (label: string): ReactNode => (
      <ToolPart
        part={part}
        tools={{
          counter: {
            render: function Counter() {
              const [count, setCount] = useState(0);
              return <button onClick={() => setCount(count + 1)}>{`${label} ${count}`}</button>;
            },
          },
        }}
      />
    );
    const { rerender } = render(app('Old'));
    await userEvent.click(button('Old 0'));
    rerender(app('New'));
    expect(callElements()[0]?.textContent).toBe('New 1');
  });

  test('is tried again after it throws on partial input, and a delta draws only its own call', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const Neighbour = vi.fn(() => 'Neighbour');
    const backend = await startReply({
      neighbour: { render: Neighbour },
      shout: { render: ({ part }) => (part.input as { text: string }).text.toUpperCase() },
    });
    backend.push(
      { type: 'tool-input-available', toolCallId: 'a', toolName: 'neighbour', input: {} },
      { type: 'tool-input-start', toolCallId: 'b', toolName: 'shout' },
    );
    await screen.findByText(/could not be displayed/);
    Neighbour.mockClear();

    backend.push({ type: 'tool-input-delta', toolCallId: 'b', inputTextDelta: '{"text":"hel' });
    await screen.findByText('HEL');
    expect(Neighbour).not.toHaveBeenCalled();
  });

  test('of a page tool answers its call', async () => {
    function Page(): null {
      useTool({
        name: 'pick',
        inputSchema: z.object({}),
        render: ({ part, addToolOutput }) =>
          part.state === 'input-available' && <button onClick={() => addToolOutput({ output: 'blue' })}>Blue</button>,
      });
      return null;
    }
    render(<Page />);
    const user = await startTurn({}, [{ toolName: 'pick' }]);
    await user.click(await findButton('Blue'));
    await expect.poll(modelRead).toBe('ok "blue"');
  });
});

describe('a question', () => {
  const inputSchema = z.object({ message: z.string() });
  const ask = [{ toolName: 'ask', input: { message: 'Delete it?' } }];

  test.each([
    ['Yes', 'ok true'],
    ['No', 'ok false'],
  ])('is answered by %s', async (answer, result) => {
    const user = await startTurn({ ask: tool({ inputSchema, outputSchema: z.boolean() }) }, ask);
    await findButton(answer);
    expect(screen.getByRole('group', { name: 'Delete it?' }).contains(button(answer))).toBe(true);

    await user.click(button(answer));
    await expect.poll(modelRead).toBe(result);
    expect(document.activeElement).toBe(callElements()[0]);
    expect(callElements()[0]?.textContent).toContain(answer);
  });

  test('comes back filled in when the server refuses the answer', async () => {
    const outputSchema = z.object({ code: z.string().refine((code) => code.endsWith('!')) });
    const user = await startTurn({ ask: tool({ inputSchema, outputSchema }) }, ask);
    await findButton('Submit');
    await user.type(screen.getByLabelText('Code'), 'open{Enter}');

    await screen.findByText(/was not accepted/, {}, { timeout: 10_000 });
    await user.type(screen.getByLabelText('Code'), '!{Enter}');
    await expect.poll(modelRead).toBe('ok {"code":"open!"}');
  });

  test('is not asked while `onToolCall` works on it', async () => {
    const onToolCall = vi.fn(() => new Promise(() => {}));
    await startTurn({ ask: tool({ inputSchema, outputSchema: z.boolean() }) }, ask, { onToolCall });
    await expect.poll(() => onToolCall.mock.calls).toHaveLength(1);
    await expect.poll(() => callElements()[0]?.textContent).toContain('Running');
    expect(screen.queryByRole('button', { name: 'Yes' })).toBeNull();
  });

  test('from another backend waits for the end of the reply', async () => {
    const backend = await startReply();
    backend.push({
      type: 'tool-input-available',
      toolCallId: 'a',
      toolName: 'ask',
      input: { question: 'Which city?' },
    });
    await screen.findByText('Running');

    backend.push({ type: 'finish', finishReason: 'tool-calls' });
    await findButton('Submit');
    await userEvent.type(screen.getByLabelText('Your answer'), 'Oslo{Enter}');
    await expect.poll(() => backend.requests[1]?.messages.at(-1)?.parts.at(-1)).toMatchObject({ output: 'Oslo' });
  });
});

test('a browser tool from the history runs only on a click', async () => {
  const execute = vi.fn(() => 'noon');
  show([toolPart({ tool: 'time', state: 'input-available', input: {}, answeredBy: 'browser' })], { time: { execute } });
  await act(async () => {});
  expect(execute).not.toHaveBeenCalled();

  await userEvent.click(button('Run'));
  await screen.findByText('noon');
  expect(execute).toHaveBeenCalledOnce();
  expect(document.activeElement).toBe(callElements()[0]);
});

describe('a run of calls', () => {
  test('folds into a row that draws none of them until it is opened', async () => {
    const failed = toolPart({ tool: 'read', state: 'output-error', errorText: 'No such page' });
    show([...Array.from({ length: 199 }, () => done('search', { hits: 1 })), failed]);
    expect(
      callElements().filter((element) => element.hidden && element.dataset.state && !element.firstChild),
    ).toHaveLength(200);
    expect(screen.getByText('1 failed')).toBeTruthy();

    await userEvent.click(screen.getByText('200 tool calls'));
    expect(document.querySelector('.tc-json')).toBeNull();
    await userEvent.click(screen.getByText('Read'));
    expect(screen.getByText('No such page')).toBeTruthy();
  });

  test('of a page tool folds too', async () => {
    function Page(): null {
      useTool({ name: 'move', inputSchema: z.object({}), execute: () => 'moved' });
      return null;
    }
    render(<Page />);
    await startTurn({}, [{ toolName: 'move' }, { toolName: 'move' }]);
    await expect.poll(modelRead).toBe('ok "moved", ok "moved"');
    expect(callElements().map((element) => element.hidden)).toEqual([true, true]);
  });

  test('never folds what concerns the person', () => {
    const prominent = [
      done('card', {}),
      toolPart({ tool: 'a', state: 'approval-requested', input: {} }),
      toolPart({ tool: 'b', state: 'input-available', input: {}, outputSchema: { type: 'boolean' } }),
      toolPart({ tool: 'c', state: 'output-error', outcome: 'unknown' }),
    ];
    show(
      prominent.flatMap((part) => [done('plain', 1), done('plain', 2), part]),
      { card: { component: () => 'Card' } },
    );

    const shown = callElements().filter((element) => !element.hidden);
    expect(shown.map(({ dataset }) => dataset.tool)).toEqual(['card', 'a', 'b', 'c']);
    expect(shown[3]?.dataset.outcome).toBe('unknown');
    expect(shown[3]?.textContent).toContain('may have taken effect');
  });

  test('does not fold away a result that the person is using', async () => {
    const backend = await startReply();
    backend.push(
      { type: 'tool-input-available', toolCallId: 'a', toolName: 'list', input: {} },
      { type: 'tool-output-available', toolCallId: 'a', output: [{ size: 2 }, { size: 1 }] },
    );
    await userEvent.click(await findButton('Size'));

    backend.push({ type: 'tool-input-start', toolCallId: 'b', toolName: 'list' });
    await findButton('2 tool calls');
    expect(document.activeElement).toBe(button('Size'));
  });
});

test('every state renders on a server, with no chat and no inline style', () => {
  for (const part of Object.values(scenes).flatMap((scene) => scene.parts)) {
    const html = renderToString(<ToolPart part={part} />);
    expect(html).toContain(`data-state="${part.state}"`);
    expect(html).not.toContain(' style=');
  }
});

test('a component that uses the chat can be drawn with none around it', async () => {
  const fetch = vi.spyOn(globalThis, 'fetch');
  function Card(): ReactNode {
    const { sendMessage } = useChatContext();
    return <button onClick={() => sendMessage('More')}>More</button>;
  }
  render(<ToolPart part={done('card', {})} tools={{ card: { component: Card } }} />);
  await userEvent.click(button('More'));
  expect(fetch).not.toHaveBeenCalled();
});

test('labels replace the strings', () => {
  const messages = messageWith(toolPart({ tool: 'pay', state: 'approval-requested', input: {} }));
  render(
    <Chat
      transport={historyTransport(manualTransport())}
      messages={messages}
      labels={{ approve: 'Aprovar', toolTitle: () => 'Pagar' }}
    />,
  );
  expect(screen.getByRole('dialog', { name: 'Pagar' }).contains(button('Aprovar'))).toBe(true);
});

test.each([
  ['component', done('broken', { city: 'Oslo' }), 'Oslo'],
  ['render', done('broken', { city: 'Oslo' }), 'Oslo'],
  ['renderApproval', toolPart({ tool: 'broken', state: 'approval-requested', input: {} }), 'Approve'],
])("the kit's own view comes back when a %s that threw is taken away", (key, part, shown) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const broken = (): never => {
    throw new Error('Broken');
  };
  const { container, rerender } = render(<ToolPart part={part} tools={{ broken: { [key]: broken } }} />);
  expect(container.textContent).toContain('could not be displayed');
  rerender(<ToolPart part={part} tools={{}} />);
  expect(container.textContent).toContain(shown);
  expect(container.textContent).not.toContain('could not be displayed');
});

test('a malformed part does not throw into the app', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const part = { type: 'tool-pay', toolCallId: 'a', state: 'approval-requested', input: {} } as AnyToolUIPart;
  expect(render(<ToolPart part={part} />).container.textContent).toContain('could not be displayed');
});
