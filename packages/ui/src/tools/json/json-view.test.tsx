// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import fc from 'fast-check';
import { JsonView } from 'toolchat/ui';
import { afterEach, expect, test } from 'vitest';
import { button } from '../test-support/chat-with-tools.js';
import { orders } from '../test-support/gallery.js';

afterEach(cleanup);

const texts = (selector: string): unknown[] => [...document.querySelectorAll(selector)].map((node) => node.textContent);

test('an object is labelled fields, and its raw JSON is one click away', async () => {
  const value = { firstName: 'Front desk', is_active: true, homeURL: null };
  render(<JsonView value={value} />);
  expect(texts('dt, dd')).toEqual(['First name', 'Front desk', 'Is active', 'Yes', 'Home URL', 'None']);

  await userEvent.click(button('JSON'));
  expect(texts('pre')).toEqual([JSON.stringify(value, null, 2)]);
});

test('a table sorts up, down and back, with empty cells last', async () => {
  render(<JsonView value={[{ size: 'A10' }, {}, { size: '1.5' }, { size: 'a9' }, { size: '1.25' }, { size: -3 }]} />);
  await userEvent.click(button('Size'));
  expect(texts('td')).toEqual(['-3', '1.25', '1.5', 'a9', 'A10', '']);
  await userEvent.click(button('Size'));
  expect(texts('td')).toEqual(['A10', 'a9', '1.5', '1.25', '-3', '']);
  expect(screen.getByRole('columnheader').getAttribute('aria-sort')).toBe('descending');
  await userEvent.click(button('Size'));
  expect(texts('td')).toEqual(['A10', '', '1.5', 'a9', '1.25', '-3']);
});

test('a long table draws one page, sorts all of its rows, and shows a key that only a late row has', async () => {
  render(<JsonView value={Array.from({ length: 5000 }, (_, id) => (id === 4999 ? { id, late: 'here' } : { id }))} />);
  await userEvent.click(button('Next page'));
  expect(texts('td')).toEqual(['10', '11', '12', '13', '14', '15', '16', '17', '18', '19']);

  await userEvent.click(button('Id'));
  await userEvent.click(button('Id'));
  expect(texts('tbody tr:first-child td')).toEqual(['4999', 'here']);
  expect(screen.getByText('1–10 of 5000')).toBeTruthy();
});

test('deep values and long text open on demand', async () => {
  render(<JsonView value={{ text: `${'word '.repeat(1000)}last`, a: { b: { c: { d: 'deep' } } } }} />);
  expect(document.body.textContent).not.toMatch(/last|deep/);
  await userEvent.click(button('Show more'));
  await userEvent.click(button('1 field'));
  expect(document.body.textContent).toMatch(/last.*deep/);
});

const wide = (member: unknown): object =>
  Object.fromEntries(Array.from({ length: 30 }, (_, key) => [`k${key}`, member]));

test.each([
  ['rows', orders(50_000)],
  ['text', 'x'.repeat(5_000_000)],
  ['wide and deep', wide(wide(wide(wide(1))))],
  ['tables in tables', Array.from({ length: 20 }, () => ({ a: orders(50), b: orders(50) }))],
  ['long keys', { ['k'.repeat(1_000_000)]: 1 }],
])('a huge value draws little, as fields and as JSON: %s', async (_name, value) => {
  render(<JsonView value={value} />);
  expect(document.querySelectorAll('*').length).toBeLessThan(500);
  expect(document.body.textContent.length).toBeLessThan(5000);
  await userEvent.click(screen.getByText('JSON'));
  expect(document.body.textContent.length).toBeLessThan(5000);
});

test('an inline image shows at once, and a remote one only on a click', async () => {
  const content = [
    { type: 'text', text: 'A sketch' },
    { type: 'image', mimeType: 'image/png', data: 'AAAA' },
  ];
  render(<JsonView value={{ content, logo: 'https://images.example/logo.png' }} />);
  const sources = (): string[] => [...document.images].map((image) => image.src);
  expect(texts('li')[0]).toBe('A sketch');
  expect(sources()).toEqual(['data:image/png;base64,AAAA']);

  await userEvent.click(screen.getByRole('button', { name: /images\.example/ }));
  expect(sources()).toContain('https://images.example/logo.png');
});

test('only web addresses become links, and markup stays text', () => {
  render(<JsonView value={{ a: 'https://example.com/a', b: 'javascript:alert(1)', c: '<b>bold</b>' }} />);
  expect(texts('a')).toEqual(['https://example.com/a']);
  expect(texts('dd')[2]).toBe('<b>bold</b>');
});

test('any JSON can be drawn', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
      cleanup();
      render(<JsonView value={value} />);
      expect(document.querySelector('.tc-json-bar + *')).not.toBeNull();
    }),
    { seed: 7, numRuns: 100, examples: [[JSON.parse('[{"__proto__":1,"constructor":2},{}]')]] },
  );
});
