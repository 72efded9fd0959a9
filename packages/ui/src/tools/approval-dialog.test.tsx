// @vitest-environment jsdom
import { cleanup, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import fc from 'fast-check';
import { tool, type Tool } from 'toolchat';
import { toolPart } from 'toolchat/testing';
import { ApprovalDialog, ToolPart, type ApprovalDialogProps } from 'toolchat/ui';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { button, callElements, findButton, modelRead, startTurn } from './test-support/chat-with-tools.js';

afterEach(cleanup);

const inputSchema = z.object({ to: z.string(), amount: z.number().refine((amount) => amount !== 13, 'Unlucky.') });
const pay = (options: Partial<Tool<z.infer<typeof inputSchema>>> = {}) => ({
  pay: tool({ title: 'Send money', inputSchema, needsApproval: true, execute: ({ amount }) => amount, ...options }),
});
const call = (amount: number) => ({ toolName: 'pay', input: { to: 'Savings', amount } });
const request = (input: unknown) =>
  toolPart({ tool: 'pay', state: 'approval-requested', input }) as ApprovalDialogProps['part'];

function shownFor(input: unknown): string {
  cleanup();
  render(<ToolPart part={request(input)} />);
  return document.querySelector('.tc-approval-input')?.textContent ?? '';
}

test('Approve runs the tool, and the focus stays on the call', async () => {
  const user = await startTurn(pay(), [call(250)]);
  const approve = await findButton('Approve');
  expect(screen.getByRole('dialog', { name: 'Send money' }).textContent).toContain('ToSavingsAmount250');
  expect(document.activeElement).toBe(screen.getByRole('textbox', { name: 'Message' }));

  await user.click(approve);

  await expect.poll(modelRead).toBe('ok 250');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(document.activeElement).toBe(callElements()[0]);
  expect(callElements()[0]?.dataset.state).toBe('output-available');
});

test('each of several approvals is decided on its own, and Deny takes one click', async () => {
  const user = await startTurn(pay(), [call(1), call(2), call(3)]);
  await expect.poll(() => screen.queryAllByRole('dialog')).toHaveLength(3);
  const [first, second, third] = screen.getAllByRole('dialog').map((dialog) => within(dialog));

  await user.type(second!.getByRole('textbox', { name: /Reason/ }), 'Too much{Enter}');
  await user.click(first!.getByRole('button', { name: 'Deny' }));
  await user.click(third!.getByRole('button', { name: 'Approve' }));
  await user.click(second!.getByRole('button', { name: 'Deny' }));

  await expect.poll(modelRead).toMatch(/^denied.*, denied ".*Too much.*", ok 3$/);
  expect(callElements().map((element) => element.dataset.state)).toEqual([
    'output-denied',
    'output-denied',
    'output-available',
  ]);
  expect(callElements()[1]?.textContent).toContain('Too much');
});

test('an edit that the server refuses comes back as it was typed', async () => {
  const user = await startTurn(pay({ editable: true }), [call(250)]);
  await findButton('Approve');
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Edit' }));
  const amount = (): Promise<HTMLInputElement> => screen.findByLabelText('Amount', {}, { timeout: 10_000 });
  await user.clear(await amount());
  await user.type(await amount(), '13{Enter}');
  expect(callElements()[0]?.dataset.state).toBe('approval-requested');

  await user.click(button('Approve'));
  await screen.findByText(/was not accepted/, {}, { timeout: 10_000 });
  expect((await amount()).value).toBe('13');

  await user.type(await amount(), '0');
  await user.click(button('Approve'));
  await expect.poll(modelRead).toContain('130');
});

test('"Approve and allow similar" covers later calls until it is revoked', async () => {
  const execute = vi.fn(() => 'paid');
  const user = await startTurn(pay({ execute, allowSimilar: () => true }), [call(250)]);
  const again = (): Promise<void> => user.type(screen.getByRole('textbox', { name: 'Message' }), 'Again{Enter}');
  await user.click(await findButton('Approve and allow similar'));
  await expect.poll(modelRead).toBe('ok "paid"');

  await again();
  await expect.poll(() => execute.mock.calls).toHaveLength(2);
  await findButton('Send');

  await user.click(await findButton('Revoke'));
  await expect.poll(() => screen.queryByRole('button', { name: 'Revoke' })).toBeNull();
  await again();
  await findButton('Approve');
  expect(execute).toHaveBeenCalledTimes(2);
});

test('a call that was allowed says why it did not ask, above its component', async () => {
  const tools = { pay: tool({ inputSchema, needsApproval: true, allowSimilar: () => true, execute: (paid) => paid }) };
  const user = await startTurn(tools, [call(250)], { tools: { pay: { component: () => 'Receipt' } } });
  await user.click(await findButton('Approve and allow similar'));
  await expect.poll(modelRead).toContain('ok');
  await user.type(screen.getByRole('textbox', { name: 'Message' }), 'Again{Enter}');
  await expect.poll(() => callElements()[1]?.textContent).toMatch(/Allowed in this chat\.Receipt$/);
});

test("a tool's reason describes the dialog, and is not passed off as that of an edit", async () => {
  const needsApproval = ({ amount }: { amount: number }): string => `This sends ${amount}.`;
  const user = await startTurn(pay({ needsApproval, editable: true }), [call(250)]);
  const edit = await findButton('Edit');
  expect(screen.queryByRole('dialog', { description: 'This sends 250.' })).not.toBeNull();
  await user.click(edit);
  expect(screen.queryByRole('dialog', { description: 'Before the edit: This sends 250.' })).not.toBeNull();
});

test("the server's reason can be translated", async () => {
  const labels = { approvalReason: (reason: string) => (reason === 'new-payee' ? 'Neuer Empfänger' : reason) };
  await startTurn(pay({ needsApproval: 'new-payee' }), [call(250)], { labels });
  await findButton('Approve');
  expect(screen.queryByRole('dialog', { description: 'Neuer Empfänger' })).not.toBeNull();
});

test('renderApproval replaces the dialog', async () => {
  const user = await startTurn(pay(), [call(250)], {
    tools: {
      pay: { renderApproval: ({ respond }) => <button onClick={() => respond({ approved: true })}>Pay now</button> },
    },
  });
  const payNow = await findButton('Pay now');
  expect(screen.queryByRole('dialog')).toBeNull();
  await user.click(payNow);
  await expect.poll(modelRead).toBe('ok 250');
});

test('a tool with `render` still gets the dialog', () => {
  render(<ToolPart part={request({})} tools={{ pay: { render: ({ part }) => part.state } }} />);
  expect(callElements()[0]?.textContent).toContain('approval-requested');
  expect(screen.getByRole('dialog', { name: 'Pay' })).toBeTruthy();
});

test('a request says when it lapses, and then that it has', async () => {
  const part = toolPart({ tool: 'pay', state: 'approval-requested', input: {}, expiresAt: Date.now() + 3_600_000 });
  render(<ToolPart part={part} />);
  expect(screen.getByRole('dialog').textContent).toContain('Expires');

  vi.setSystemTime(Date.now() + 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
  await screen.findByText('Expired', {}, { timeout: 10_000 });
});

test('a double click decides once', async () => {
  const respond = vi.fn();
  render(<ApprovalDialog part={request({})} respond={respond} />);
  await userEvent.dblClick(button('Approve'));
  expect(respond.mock.calls).toEqual([[{ approved: true }]]);
});

test('invisible and direction-changing characters are spelled out, in keys too', () => {
  expect(shownFor({ 'fi\u200ble': 'a\u202eb\u{e0041}\u3164\0\r' })).toBe(
    'Fi[U+200B]lea[U+202E]b[U+E0041][U+3164][U+0000][U+000D]',
  );
  expect(shownFor('❤\ufe0f\ufe0f\ufe01')).toBe('❤\ufe0f[U+FE0F][U+FE01]');
  expect(shownFor('\u200b.'.repeat(5000))).toBe('[U+200B].'.repeat(5000));
});

test('ordinary text, emoji and line breaks are left alone', () => {
  const text = 'مرحبا می\u200cخواهم 1️⃣ 你好 é ❤️ 👩🏽‍💻 👨‍👩‍👧\r\n\tend';
  expect(shownFor(text)).toBe(text);
});

test('keys that would read the same keep their spelling', () => {
  expect(shownFor({ payTo: 'a', pay_to: 'b' })).toBe('payToapay_tob');
});

test('every value of an input is in the dialog, however large or deep', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 8 },
      fc.uuid(),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.record({ a: tie('value'), b: tie('value') }),
    ),
  }));
  const long = Array.from({ length: 5000 }, (_, index) => ({ id: `${index}-0-0-0-0` }));
  fc.assert(
    fc.property(value, (input) => {
      const shown = shownFor({ input });
      const leaves = JSON.stringify(input).match(/\w+(-\w+){4}/g) ?? [];
      expect(leaves.filter((leaf) => !shown.includes(leaf))).toEqual([]);
    }),
    { seed: 1, numRuns: 40, examples: [[long]] },
  );
});

test('an input never becomes a link or an image', () => {
  shownFor({ page: 'https://example.com/', picture: 'https://example.com/a.png', markup: '<img src=x>' });
  expect(document.querySelector('a, img')).toBeNull();
});
