// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import fc from 'fast-check';
import type { ReactNode } from 'react';
import { createChat, tool, type AnyToolUIPart, type UIMessage } from 'toolchat';
import { layoutComponents, layoutTool } from 'toolchat/layout';
import { createLayout, Layout, layoutViews, type LayoutProps } from 'toolchat/layout/react';
import { ChatProvider } from 'toolchat/react';
import { Chat } from 'toolchat/ui';
import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { PartialJsonParser } from '../../../core/src/message/partial-json.js';
import { bank, call, calls, callsOf } from '../../../core/src/test-support/bank.js';
import { checkLayout } from '../check-layout.js';
import { callsInThread } from '../reference/calls-in-thread.js';
import { orders } from '../test-support/orders.js';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

const listed: AnyToolUIPart = {
  type: 'tool-list',
  toolCallId: 'a',
  state: 'output-available',
  input: {},
  output: { orders, total: 1, totalDue: 22 },
};
const thread: UIMessage[] = [
  { id: 'earlier', role: 'assistant', parts: [listed] },
  { id: 'question', role: 'user', parts: [] },
  { id: 'reply', role: 'assistant', parts: [{ type: 'tool-show', toolCallId: 'b', state: 'input-streaming' }] },
];
const stack = (...children: unknown[]) => ({ type: 'Stack', children });

/** A layout's call as the browser sees it: written piece by piece, and then checked by the server. */
function open(layout: unknown, { messages = thread, View = Layout, components = layoutComponents } = {}) {
  vi.useFakeTimers();
  const chat = { ...createChat({ messages }), subscribe: () => () => {} };
  const { container, rerender } = render(null);
  const draw = (part: Omit<LayoutProps['part'], 'toolCallId'>): void =>
    rerender(
      <ChatProvider chat={chat}>
        <View part={{ toolCallId: 'b', ...part }} />
      </ChatProvider>,
    );
  const parser = new PartialJsonParser();
  const text = JSON.stringify(layout);
  let written = 0;

  function write(length: number): boolean {
    parser.push(text.slice(written, (written += length)));
    draw({ state: 'input-streaming', input: parser.snapshot() });
    act(() => void vi.advanceTimersByTime(100));
    return written < text.length;
  }
  return {
    container,
    write,
    writePast: (piece: string) => write(text.indexOf(piece) + piece.length - written),
    stop: () =>
      draw({ state: 'output-error', input: parser.snapshot(), toolMetadata: { toolchat: { outcome: 'stopped' } } }),
    finish: () =>
      draw({
        state: 'output-available',
        input: JSON.parse(text),
        output: checkLayout(layout, components, callsInThread(thread, 'b')),
      }),
  };
}

const everything = stack(
  { type: 'Heading', text: 'All of {{list.orders | count}} orders' },
  {
    type: 'Grid',
    columns: 2,
    children: [
      { type: 'Metric', label: 'Due', value: '{{list.totalDue}}' },
      { type: 'Metric', label: 'Visits', value: 987 },
    ],
  },
  {
    type: 'Tabs',
    labels: ['One', 'Two'],
    children: [{ type: 'Table', rows: '{{list.orders}}', columns: ['id'] }, 'A second tab'],
  },
  { type: 'Card', children: [{ type: 'Badge', text: 'Paid', tone: 'success' }], title: 'A late title' },
  { type: 'Form', children: [{ type: 'Input', label: 'Note', kind: 'multiline', value: 'Some text' }] },
  {
    type: 'Table',
    columns: ['Item', { label: 'Price', format: 'USD' }],
    rows: [
      ['Tea', 4],
      ['Pot', 35],
    ],
  },
);

test('wherever the stream is cut, no half reference, half figure or notice shows, and no node is mounted twice', () => {
  const NODES =
    '.tc-layout-stack, .tc-layout-grid, .tc-layout-card, .tc-layout-metric, .tc-layout-data, h2, [role=tab]';
  function check(size: number): void {
    const { container, write, finish } = open(everything);
    const seen = new Set<Element>();
    const look = (): void => {
      expect(container.textContent).not.toMatch(/[{}|]|could not/);
      for (const figure of container.querySelectorAll('.tc-layout-figure')) {
        expect(['22', '987']).toContain(figure.textContent);
      }
      expect([...seen].filter((element) => !element.isConnected)).toEqual([]);
      for (const element of container.querySelectorAll(NODES)) seen.add(element);
    };
    while (write(size)) look();
    const streamed = container.textContent;
    finish();
    look();
    expect(container.textContent).toContain('$35.00');
    expect(streamed).toContain('All of 4 ordersDue22Visits987');
    cleanup();
  }
  fc.assert(fc.property(fc.integer({ min: 2, max: 40 }), check), { seed: 1, numRuns: 6, examples: [[1]] });
});

test('a table does not show other columns while its own are on their way', () => {
  const { container, write } = open({ type: 'Table', rows: '{{list.orders | first 2}}', columns: ['id', 'status'] });
  while (write(1)) expect(container.textContent).not.toContain('Region');
});

test('what the person typed, and the focus, outlast the stream', () => {
  const form = {
    type: 'Form',
    children: [{ type: 'Input', label: 'City', required: true, value: 'Oslo' }, 'More text'],
  };
  const { writePast, write, finish } = open(form);
  writePast('"required":true,');
  const field = screen.getByRole<HTMLInputElement>('textbox');
  field.focus();
  fireEvent.change(field, { target: { value: 'Rome' } });
  while (write(3));
  finish();
  expect([field.value, document.activeElement]).toEqual(['Rome', field]);
});

test('a reference to a message that is not loaded waits, and then shows the same', () => {
  const layout = stack({ type: 'Metric', label: 'Sum', value: '{{list.orders | sum total}}' }, 'The end');
  const { container, writePast, finish } = open(layout, { messages: thread.slice(1) });
  writePast('The end');
  expect([container.textContent, container.querySelectorAll('.tc-layout-pending').length]).toEqual(['The end', 1]);
  finish();
  expect(container.textContent).toBe('Sum12.8The end');
});

test('a stopped layout keeps what had arrived, but not half a figure', () => {
  const { container, writePast, stop } = open(stack('Kept', { type: 'Metric', label: 'Visits', value: 987 }));
  writePast('98');
  stop();
  expect(container.textContent).toBe('Kept');
});

test('a stopped layout offers no tool, since nobody has checked it and its input may be cut short', () => {
  const button = { type: 'Button', label: 'Refund it', tool: 'refund', input: { order: 'A', amount: 5 } };
  const { container, writePast, stop } = open(stack('Kept', button));
  writePast('"A",');
  stop();
  expect(container.textContent).toBe('Kept');
});

test('a button or form whose action was refused is not drawn, and a layout of nothing else fails', async () => {
  const refund = tool({ pageAccess: 'action', inputSchema: z.object({ id: z.string() }), execute: () => 'Refunded.' });
  const wipe = { type: 'Form', tool: 'wipe', children: [{ type: 'Input', label: 'Why' }] };
  const layout = stack(
    { type: 'Button', label: 'Right', tool: 'refund', input: { id: 'A' } },
    stack({ type: 'Button', label: 'Wrong input', tool: 'refund', input: { id: 7 } }),
    wipe,
  );
  const tools = { refund, show: layoutTool({ actions: { refund } }) };
  const app = bank([calls(call('show', layout), call('show', wipe)), 'Done.'], { tools });
  const chat = app.tab();
  await chat.sendMessage('Show');
  const [shown, failed] = callsOf(chat);

  const { container } = render(
    <ChatProvider chat={chat}>
      <Layout part={shown!} />
    </ChatProvider>,
  );
  expect(container.textContent).toBe(`Right${'This part could not be shown.'.repeat(2)}`);
  expect(failed!.errorText).toMatch(/^Nothing was shown[^]*cannot run "wipe"/);
});

function withProbe(Probe: (props: { n: number }) => ReactNode) {
  const components = { ...layoutComponents, Probe: { description: '', props: z.object({ n: z.number() }) } };
  return { components, View: createLayout({ components, views: { ...layoutViews, Probe } }) };
}

test('a node that is wrong, or whose view throws, costs only itself', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const options = withProbe(() => {
    throw new Error('Broken');
  });
  const bad = [
    { type: 'Probe', n: 1 },
    { type: 'Probe', n: 'x' },
    { type: 'Text', text: '{{list.no}}' },
    { type: 'Box', children: ['Inside'] },
  ];
  const { container, finish } = open(stack('Before', ...bad, 'After'), options);
  finish();
  expect(container.textContent).toBe(`Before${'This part could not be shown.'.repeat(4)}InsideAfter`);
  logged.mockRestore();
});

test('a delta draws only the node that it is in', () => {
  const drawn: number[] = [];
  const options = withProbe(({ n }) => void drawn.push(n));
  const { writePast, write } = open(stack({ type: 'Probe', n: 1 }, 'A long text that comes after it'), options);
  writePast('A long');
  drawn.length = 0;
  while (write(1));
  expect(drawn).toEqual([]);
});

test('text stays text, and a view gets only the props that it declares', () => {
  const markup = '<img src=x> **a**';
  const { container, finish } = open(
    stack(markup, { type: 'Input', label: 'A', formAction: '/x', dangerouslySetInnerHTML: { __html: markup } }),
  );
  finish();
  expect(container.textContent).toBe(`${markup}A`);
  expect(container.querySelector('img, [formaction]')).toBeNull();
});

test("a layout follows the chat's locale and labels", async () => {
  const input = stack({ type: 'Metric', label: 'Summe', value: 1234.5, format: 'EUR' }, { type: 'Gauge' });
  const part: AnyToolUIPart = {
    type: 'tool-show',
    toolCallId: 'b',
    state: 'output-available',
    input,
    output: { data: {} },
  };
  const chat = {
    ...createChat({ messages: [{ id: 'reply', role: 'assistant', parts: [part] }] }),
    subscribe: () => () => {},
  };
  const { container } = render(
    <Chat chat={chat} tools={{ show: { render: Layout } }} locale="de" labels={{ layoutPartFailed: 'Fehlt.' }} />,
  );
  await expect.poll(() => container.querySelector('.tc-layout')?.textContent).toBe('Summe1.234,50\u00a0€Fehlt.');
});
