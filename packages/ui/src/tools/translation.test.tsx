// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { toolPart } from 'toolchat/testing';
import { Chat, type ChatProps } from 'toolchat/ui';
import { afterEach, expect, test } from 'vitest';
import { manualTransport } from '../test-support/manual-transport.js';
import { callElements, messageWith } from './test-support/chat-with-tools.js';

afterEach(cleanup);

const WORDS: Record<string, string> = { firstName: 'Vorname', by_window: 'Am Fenster' };
const translate = (word: string): string => WORDS[word] ?? word;
const labels: ChatProps['labels'] = {
  fieldLabel: translate,
  optionLabel: translate,
  toolError: () => 'Das ging schief.',
  approvalExpires: (time) => `Bis ${time}`,
};

function show(part: Parameters<typeof toolPart>[0]): void {
  render(<Chat transport={manualTransport()} messages={messageWith(toolPart(part))} labels={labels} locale="de-DE" />);
}

const outputSchema = {
  type: 'object',
  properties: {
    firstName: { type: 'string' },
    pax: { type: 'number', title: 'Gäste' },
    seat: { enum: ['by_window'] },
    meal: {
      oneOf: [
        { const: 'vgml', title: 'Vegan' },
        { const: 'std', title: 'Standard' },
      ],
    },
  },
};

test("a tool's error goes through the labels", () => {
  show({ tool: 'look', state: 'output-error', input: {}, errorText: 'The tool failed.' });
  expect(callElements()[0]?.textContent).toContain('Das ging schief.');
  expect(callElements()[0]?.textContent).not.toContain('The tool failed');
});

test('an approval has translated fields, exact numbers and a date in the locale', () => {
  const expiresAt = new Date(2099, 2, 5, 14, 30).getTime();
  show({ tool: 'pay', state: 'approval-requested', input: { firstName: 'A', sum: 12345.678901 }, expiresAt });
  expect(screen.getByRole('dialog').textContent).toMatch(/VornameAsum12345,678901.*Bis 05\.03\.2099, 14:30/);
});

test('a form has translated fields and options', async () => {
  show({ tool: 'book', state: 'input-available', input: {}, outputSchema });
  await screen.findByLabelText('Vorname', {}, { timeout: 10_000 });
  expect(screen.getAllByRole('option').map((option) => option.textContent)).toContain('Am Fenster');
});

test('an answered form keeps the titles of its fields and options', async () => {
  const output = { firstName: 'A', pax: 2, seat: 'by_window', meal: 'vgml' };
  show({ tool: 'book', state: 'output-available', input: {}, output, outputSchema });
  const result = await screen.findByRole('group', { name: 'Result' }, { timeout: 10_000 });
  expect(result.querySelector('dl')?.textContent).toBe('VornameAGäste2seatAm FenstermealVegan');
});
