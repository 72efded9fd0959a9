import { createChat, isToolUIPart, tool, type ToolSet } from 'toolchat';
import { layoutComponents, layoutTool, type LayoutOutput } from 'toolchat/layout';
import { createChatHandler, generateText, memoryStore } from 'toolchat/server';
import { inProcessTransport, scriptedModel, type ScriptedStep } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { orders } from './test-support/orders.js';

const list = tool({ inputSchema: z.object({}), execute: () => ({ orders, note: '{{list.orders}}' }) });
// Some providers give every call the same id.
const calling = (toolName: string, input: unknown = {}) => ({ toolCalls: [{ toolName, input, toolCallId: 'same' }] });
const stack = (...children: unknown[]) => ({ type: 'Stack', children });

/** Runs a turn for each 'Done.' in the steps, and gives the last call and what the model read of it. */
async function run(steps: ScriptedStep[], tools: ToolSet = {}) {
  const model = scriptedModel([...steps, 'Done.']);
  const all = { list, show: layoutTool(), ...tools };
  const handler = createChatHandler({ model, tools: all, store: memoryStore(), user: () => 'owner' });
  const chat = createChat({ transport: inProcessTransport(handler) });
  for (const step of [...steps, 'Done.']) if (step === 'Done.') await chat.sendMessage('Go');

  const part = chat
    .getState()
    .messages.at(-1)!
    .parts.filter(isToolUIPart)
    .findLast(({ type }) => type === 'tool-show')!;
  const { output } = model.calls.at(-1)!.prompt.at(-1)!.content.at(-1) as { output: { value: string } };
  return { part, output: part.output as LayoutOutput, told: output.value };
}

const show = (layout: unknown, tools?: ToolSet) => run([calling('list'), calling('show', layout)], tools);

test('a reference reaches a call of an earlier turn, and its value goes to the browser but not to the model', async () => {
  const layout = stack(
    { type: 'Metric', label: 'Of {{ list.orders | count }} orders', value: '{{list.orders | sum total}}', note: null },
    { type: 'Table', rows: '{{list.orders}}', columns: ['id', 'customer.name'] },
  );
  const { output, told } = await run([calling('list'), 'Done.', calling('show', layout)]);

  expect(output).toEqual({
    data: { 'list.orders | count': 4, 'list.orders | sum total': 12.8, 'list.orders': orders },
    problems: [],
  });
  expect(told).toBe('The person sees the layout. Do not repeat what it says.');
});

test.for([[[]], [['Done.']]])(
  'a reference reads the whole result, though the model read only a summary (%#)',
  async ([between]) => {
    const summed = { ...list, toModelOutput: () => ({ type: 'text', value: 'orders: 4 rows' }) as const };
    const { output } = await run([calling('list'), ...between!, calling('show', stack('{{list.orders[0].id}}'))], {
      list: summed,
    });
    expect(output).toEqual({ data: { 'list.orders[0].id': '007' }, problems: [] });
  },
);

test('a reference reads a result that is too long for the model, up to the limit on data', async () => {
  const rows = Array.from({ length: 60_000 }, (_, index) => ({ amount: 1, number: index }));
  const layout = stack('{{list.rows | sum amount}}', { type: 'Table', rows: '{{list.rows}}' });
  const { output, told } = await show(layout, { list: tool({ inputSchema: z.object({}), execute: () => ({ rows }) }) });
  expect(output.data).toEqual({ 'list.rows | sum amount': 60_000 });
  expect(told).toContain("children[1].rows: {{list.rows}}: the layout's data would pass 1000000 characters");
});

test.for([
  ['list', 'show'],
  ['show', 'list'],
])('an older result does not stand in for a call of the same step (%#)', async (names) => {
  const toolCalls = names.map((toolName) => ({ toolName, input: toolName === 'show' ? stack('{{list.note}}') : {} }));
  const { part } = await run([calling('list'), 'Done.', { toolCalls }]);
  expect(part.errorText).toContain('that call has no result');
});

test('references also work in a loop with no handler', async () => {
  const model = scriptedModel([
    calling('list'),
    calling('show', { type: 'Text', text: '{{list.orders[0].id}}' }),
    'Done.',
  ]);
  const { toolResults } = await generateText({ model, tools: { list, show: layoutTool() }, prompt: 'Go' });
  expect(toolResults.at(-1)!.output).toEqual({ data: { 'list.orders[0].id': '007' }, problems: [] });
});

test('braces in a result, or after a backslash, are text', async () => {
  const { output } = await show(stack('{{list.note}}', 'Dear \\{{name}}'));
  expect(output).toEqual({ data: { 'list.note': '{{list.orders}}' }, problems: [] });
});

test.for<[string, unknown, string]>([
  ['an unknown component', { type: 'Gauge' }, 'children[1].type: "Gauge" is not a component. The components: Stack'],
  ['an inherited name', { type: 'constructor' }, 'children[1].type: "constructor" is not a component'],
  ['no component', 7, 'children[1].type: it is missing'],
  ['a missing prop', { type: 'Markdown' }, 'children[1].text: Invalid input: expected string, received undefined'],
  ['a wrong option', { type: 'Badge', text: 'a', tone: 'red' }, 'children[1].tone: Invalid option: expected one of'],
  ['an unknown prop', { type: 'Card', titel: 'a' }, 'children[1]: Card ignores titel. Its props: title, subtitle'],
  ['children of a leaf', { type: 'Text', text: 'a', children: ['b'] }, 'children[1].children: Text takes no children'],
  [
    'a wrong reference',
    stack({ type: 'Table', rows: [['{{list.sum}}']] }),
    'children[1].children[0].rows[0][0]: {{list.sum}}: list has no "sum". Its keys: orders, note',
  ],
  [
    'a reference of the wrong type',
    { type: 'Table', rows: '{{list.note}}' },
    'children[1].rows: Invalid input: expected array, received string',
  ],
  ['a list inside text', 'All: {{list.orders}}', 'a list or an object cannot stand inside text'],
  [
    'a wrong format',
    { type: 'Table', rows: [], columns: [{ key: 'a', format: '$' }] },
    'children[1].columns[0].format: Use number',
  ],
  [
    'a column that no row has',
    { type: 'Table', rows: '{{list.orders}}', columns: ['price'] },
    'children[1].columns: No row has "price". Their keys: id, region',
  ],
  ['a chart of words', { type: 'BarChart', rows: '{{list.orders}}' }, '"region" must hold only numbers'],
  [
    'a negative share',
    { type: 'PieChart', columns: ['a', 'b'], rows: [['x', -1]] },
    '"b" must hold only numbers, none below 0',
  ],
])('%s costs only its node, and the model is told where and why', async ([, bad, expected]) => {
  const { part, told } = await show(stack('Fine', bad));
  expect(part.state).toBe('output-available');
  expect(told).toContain(expected);
});

test('a layout with nothing to show fails, with the cause', async () => {
  const { part, told } = await show(stack({ type: 'Table', rows: '{{orders}}' }));
  expect(part.state).toBe('output-error');
  expect(told).toMatch(/^Nothing was shown.*\n- children\[0\].rows: \{\{orders\}\}: there is no call to "orders"/);
});

test('depth, size and data have limits', async () => {
  const nested = (depth: number): unknown => (depth === 1 ? 'Deep' : stack('Level', nested(depth - 1)));
  expect((await show(nested(20))).output.problems).toEqual([]);
  expect((await show(nested(21))).told).toContain('components may nest only 20 deep');

  const wide = (count: number) => stack(...Array.from({ length: count - 1 }, () => 'a'));
  expect((await show(wide(2000))).output.problems).toEqual([]);
  expect((await show(wide(2001))).told).toContain('it has 2001 components, and the limit is 2000');
});

test("an app's component is described to the model, and checked", async () => {
  const props = z.object({ sku: z.string().describe('From the catalogue'), stars: z.number().max(5).optional() });
  const custom = layoutTool({ components: { ...layoutComponents, Product: { description: 'A product.', props } } });
  expect(custom.description).toContain('Product {sku: string (From the catalogue), stars?: number} A product.');

  const { told } = await show(stack('Fine', { type: 'Product', sku: '{{list.orders[0].id}}', stars: 6 }), {
    show: custom,
  });
  expect(told).toContain('- children[1].stars: Too big');
});

test('a catalogue that cannot work is refused at once', () => {
  const withProps = (props: unknown) => () =>
    layoutTool({ components: { A: { description: '', props: props as never } } });
  expect(withProps(z.object({ type: z.string() }))).toThrow('The component "A" cannot have a prop named "type".');
  expect(withProps({ type: 'object' })).toThrow('The props of the component "A" must be a Zod 4 object schema.');
  expect(() => layoutTool({ components: {} })).toThrow('at least one component');
});

test('the page is given the titles of the actions, and the model is not', async () => {
  const action = { pageAccess: 'action', inputSchema: z.object({}), execute: () => 'Done.' } as const;
  const actions = { refund: tool({ ...action, title: 'Give money back' }), hold: tool(action) };
  const shown = await show({ type: 'Button', label: 'Go', tool: 'refund' }, { show: layoutTool({ actions }) });
  expect(shown.output.titles).toEqual({ refund: 'Give money back' });
  expect(JSON.stringify(shown.told)).not.toContain('Give money back');
});

test("a button's tool and input are checked against the layout's actions", async () => {
  const refund = tool({ pageAccess: 'action', inputSchema: z.object({ id: z.string() }), execute: () => 'Refunded.' });
  const layout = stack(
    { type: 'Button', label: 'Refund', tool: 'refund', input: { id: '{{list.orders[0].id}}' } },
    { type: 'Button', label: 'Refund', tool: 'refund', input: { id: 7 } },
    { type: 'Form', tool: 'refund', children: [{ type: 'Input', label: 'Order', name: 'id' }] },
    { type: 'Form', tool: 'list' },
  );
  const { output } = await show(layout, { refund, show: layoutTool({ actions: { refund } }) });
  expect(output.problems).toEqual([
    { path: 'children[1]', message: expect.stringContaining('its input does not fit refund') },
    { path: 'children[3]', message: expect.stringContaining('a layout cannot run "list"') },
  ]);
  expect(output.refused).toEqual(['/1', '/3']);
  expect(() => layoutTool({ actions: { list } })).toThrow(`"list" needs pageAccess: 'action'`);
});
