// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import fc from 'fast-check';
import { SchemaForm } from 'toolchat/ui';
import { afterEach, expect, test, vi, type Mock } from 'vitest';
import { z } from 'zod';
import { button } from '../test-support/chat-with-tools.js';
import { bookingSchema } from '../test-support/gallery.js';

afterEach(cleanup);

function showForm(schema: object, defaultValue?: unknown): Mock {
  const onSubmit = vi.fn();
  const json = schema instanceof z.ZodType ? z.toJSONSchema(schema, { io: 'input' }) : { ...schema };
  render(<SchemaForm schema={json} defaultValue={defaultValue} onSubmit={onSubmit} />);
  return onSubmit;
}

const fill = (label: string, value: string): unknown =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const submit = (): unknown => fireEvent.click(button('Submit'));
const errors = (): unknown[] => [...document.querySelectorAll('.tc-tool-error')].map((error) => error.textContent);

test('each kind of field gives its own type, and empty optional fields are left out', async () => {
  const onSubmit = showForm(bookingSchema);
  fill('Name', 'Front desk');
  fill('Email', 'desk@example.com');
  fill('Date', '2030-05-01');
  await userEvent.selectOptions(screen.getByLabelText('Seating'), 'Chefs counter');
  await userEvent.click(screen.getByLabelText('Gluten free'));
  for (const guest of ['first', 'second']) {
    await userEvent.click(button('Add to Guests'));
    await userEvent.keyboard(guest);
  }
  await userEvent.click(button('Remove Guests 1'));
  submit();

  expect(onSubmit.mock.calls).toStrictEqual([
    [
      {
        name: 'Front desk',
        email: 'desk@example.com',
        date: '2030-05-01',
        partySize: 2,
        seating: 'chefs_counter',
        diet: ['gluten_free'],
        guests: ['second'],
        reminder: false,
      },
    ],
  ]);
});

test('a failed try focuses the first error, and each error goes when it is fixed', () => {
  const onSubmit = showForm(bookingSchema);
  fill('Name', 'Front desk');
  expect(errors()).toEqual([]);
  submit();

  expect(errors()).toEqual(['Fill in this field.', 'Fill in this field.', 'Choose an option.']);
  expect(document.activeElement).toBe(
    screen.getByRole('textbox', { name: 'Email', description: /Fill in this field/ }),
  );
  fill('Email', 'desk@example.com');
  expect(errors()).toHaveLength(2);
  expect(onSubmit).not.toHaveBeenCalled();
});

test.each([
  [z.number().min(5), '4', 'Enter 5 or more.'],
  [z.number().positive().nullable(), '0', 'Enter more than 0.'],
  [z.int(), '1.5', 'Enter a whole number.'],
  [z.string().max(2).optional(), 'abc', 'Use 2 or fewer characters.'],
  [z.email(), 'nobody', 'Enter an email address, such as name@example.com.'],
  [z.string().regex(/^\d+$/), 'abc', 'This is not in the expected format.'],
  [z.tuple([z.number()]), '[', 'Enter valid JSON.'],
  [z.tuple([z.number()]), '["a"]', 'This value is not accepted.'],
])('says what is wrong with a value (%#)', (schema, text, message) => {
  const onSubmit = showForm(z.object({ 'größe/~ #': z.object({ value: schema }) }));
  fill('Value', text);
  submit();
  expect(errors()).toEqual([message]);
  expect(screen.getByLabelText('Value').getAttribute('aria-invalid')).toBe('true');
  expect(onSubmit).not.toHaveBeenCalled();
});

test.each([
  [z.number().multipleOf(0.01), '19.99', 19.99],
  [z.string().nullable(), '', null],
  [z.iso.time(), '09:30', '09:30'],
  [z.string().meta({ format: 'time' }), '09:30', expect.stringMatching(/^09:30:00[+-]\d\d:\d\d$/)],
  [z.iso.datetime(), '2030-05-01T09:30', new Date(2030, 4, 1, 9, 30).toISOString()],
  [z.literal([1, 2]), '2', 2],
  [z.record(z.string(), z.number()), '{"a":1}', { a: 1 }],
  [z.string().meta({ id: 'shared' }), 'by reference', 'by reference'],
])('accepts what the schema accepts (%#)', (schema, text, value) => {
  const onSubmit = showForm(z.object({ value: schema }));
  fill('Value', text);
  submit();
  expect(onSubmit.mock.calls).toEqual([[{ value }]]);
});

test('a box that must be checked, and a list that must not be empty, say so', () => {
  showForm(z.object({ terms: z.literal(true), items: z.array(z.string()).min(1) }));
  submit();
  expect(errors()).toEqual(['Check this box to go on.', 'Give at least 1.']);
});

test('an optional group is left out until something in it is filled in', () => {
  const onSubmit = showForm(z.object({ address: z.object({ street: z.string(), city: z.string() }).optional() }));
  submit();
  expect(onSubmit.mock.calls).toEqual([[{}]]);
  fill('Street', 'Quay Road');
  submit();
  expect(errors()).toEqual(['Fill in this field.']);
});

test('an enum is a button for each option', async () => {
  const onSubmit = showForm(z.enum(['standard', 'next_day']));
  await userEvent.click(button('Next day'));
  expect(onSubmit.mock.calls).toEqual([['next_day']]);
});

test('a recursive schema ends in a JSON field', () => {
  const onSubmit = showForm({ type: 'object', properties: { name: { type: 'string' }, parent: { $ref: '#' } } });
  fill('Parent', '{"name":"root"}');
  submit();
  expect(onSubmit.mock.calls).toEqual([[{ parent: { name: 'root' } }]]);
});

test('a schema that the browser cannot check does not block the answer', () => {
  const onSubmit = showForm({ type: 'string', pattern: '(?P<name>a)' });
  fill('Your answer', 'a');
  submit();
  expect(onSubmit.mock.calls).toEqual([['a']]);
});

test('a value that is left alone is submitted exactly as it came', () => {
  const row = z.object({ text: z.string(), at: z.iso.datetime().optional(), size: z.number().nullish() });
  const schema = z.looseObject({
    rows: z.array(row),
    one: row.nullish(),
    flag: z.boolean().optional(),
    any: z.unknown(),
  });
  const rowValue = fc.record(
    {
      text: fc.constantFrom('', ' ', 'two\nlines'),
      at: fc.constant('2030-05-01T09:30:15.250Z'),
      size: fc.option(fc.integer()),
    },
    { requiredKeys: ['text'] },
  );
  const value = fc.record(
    {
      rows: fc.array(rowValue, { maxLength: 2 }),
      one: fc.option(rowValue),
      flag: fc.boolean(),
      any: fc.constantFrom<unknown>(null, '', 0, {}, [1]),
      unlisted: fc.string(),
    },
    { requiredKeys: ['rows', 'any'] },
  );
  fc.assert(
    fc.property(value, (given) => {
      cleanup();
      const onSubmit = showForm(schema, given);
      fireEvent.click(screen.getByText('Submit'));
      expect(onSubmit.mock.calls).toEqual([[given]]);
    }),
    { seed: 3, numRuns: 60 },
  );
});

test('a field with a default is not called optional', () => {
  showForm(z.object({ guests: z.int().default(2), note: z.string().optional() }));
  const labels = [...document.querySelectorAll('.tc-field-label')].map((label) => label.textContent.trim());
  expect(labels).toEqual(['Guests', 'Note optional']);
});

test('a field that is cleared does not get its default back unseen', () => {
  const onSubmit = showForm(
    z.object({ note: z.string().default('None'), size: z.number().default(2), age: z.number().nullable().default(30) }),
  );
  for (const label of ['Note', 'Size', 'Age']) fill(label, '');
  submit();
  expect(errors()).toEqual(['Fill in this field.']);
  fill('Size', '3');
  submit();
  expect(onSubmit.mock.calls).toEqual([[{ note: '', size: 3, age: null }]]);
});
