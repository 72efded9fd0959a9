// Every state of a tool call on one page, for the browser tests and for screenshots.
import type { ReactNode } from 'react';
import type { AnyToolUIPart } from 'toolchat';
import type { ChatTools } from 'toolchat/react';
import { toolPart } from 'toolchat/testing';

const IMAGE = btoa(
  '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="96"><rect width="240" height="96" fill="#8fa2ff"/><circle cx="190" cy="30" r="16" fill="#fff"/><path d="M0 96 70 30l50 44 30-20 90 42z" fill="#3b55d9"/></svg>',
);

export const transferSchema = {
  type: 'object',
  properties: { to: { type: 'string' }, amount: { type: 'number', exclusiveMinimum: 0 }, note: { type: 'string' } },
  required: ['to', 'amount'],
};

export const bookingSchema = {
  type: 'object',
  properties: {
    name: { type: 'string', minLength: 2 },
    email: { type: 'string', format: 'email', description: 'Where the confirmation goes.' },
    date: { type: 'string', format: 'date' },
    partySize: { type: 'integer', minimum: 1, maximum: 12, default: 2 },
    seating: { type: 'string', enum: ['indoor', 'terrace', 'chefs_counter'] },
    phone: { type: 'string' },
    diet: { type: 'array', items: { type: 'string', enum: ['vegan', 'gluten_free', 'halal'] } },
    guests: { type: 'array', items: { type: 'string' } },
    requests: { type: 'string', maxLength: 500 },
    reminder: { type: 'boolean', title: 'Remind me the day before' },
  },
  required: ['name', 'email', 'date', 'partySize', 'seating', 'reminder'],
};

export const orders = (length: number): object[] =>
  Array.from({ length }, (_, index) => ({
    order: `A-${1000 + ((index * 7919) % 9000)}`,
    city: ['Tokyo', 'Lisbon', 'São Paulo', 'Nairobi', 'Oslo'][index % 5],
    total: ((index * 3571) % 40_000) / 100 + 12,
    paid: index % 3 > 0,
    tags: index % 2 ? ['gift'] : ['express', 'fragile'],
  }));

const done = (tool: string, input: unknown, output: unknown): AnyToolUIPart =>
  toolPart({ tool, state: 'output-available', input, output });

const search = { tool: 'searchOrders', input: { query: 'late deliveries', limit: 25 } };
const transfer = { tool: 'transferFunds', input: { to: 'Savings', amount: 250, note: 'March rent' } };
const confirm = {
  tool: 'askForConfirmation',
  input: { message: 'Delete the draft “Q3 plan”? This cannot be undone.' },
};
const run = (): AnyToolUIPart[] => [
  done('searchDocs', { query: 'refund policy' }, { matches: 3 }),
  done('readPage', { path: '/help/refunds' }, 'Refunds take five working days.'),
];

export interface Scene {
  parts: AnyToolUIPart[];
  live?: boolean;
}

export const scenes: Record<string, Scene> = {
  streaming: { live: true, parts: [toolPart({ ...search, state: 'input-streaming', input: { query: 'late deliv' } })] },
  running: { live: true, parts: [toolPart({ ...search, state: 'input-available' })] },
  preliminary: {
    live: true,
    parts: [toolPart({ ...search, state: 'output-available', output: { scanned: 120, found: 4 }, preliminary: true })],
  },
  failed: {
    parts: [toolPart({ ...search, state: 'output-error', errorText: 'The orders service did not answer in time.' })],
  },
  ended: {
    parts: [
      toolPart({ ...transfer, state: 'output-denied', approval: { reason: 'Wrong account' } }),
      toolPart({ ...transfer, state: 'output-denied', outcome: 'expired' }),
      toolPart({ ...confirm, state: 'output-error', outcome: 'skipped', outputSchema: { type: 'boolean' } }),
      toolPart({ ...confirm, state: 'output-available', output: true, outputSchema: { type: 'boolean' } }),
      toolPart({ ...search, state: 'output-error', outcome: 'stopped' }),
    ],
  },
  unknown: { parts: [toolPart({ ...transfer, state: 'output-error', outcome: 'unknown', approval: {} })] },
  fromHistory: { parts: [toolPart({ tool: 'localTime', state: 'input-available', input: {}, answeredBy: 'browser' })] },
  group: { parts: [...run(), toolPart({ ...search, state: 'output-error', errorText: 'No such index.' })] },
  groupRunning: { live: true, parts: [...run(), toolPart({ ...search, state: 'input-available' })] },
  component: { parts: [...run(), done('weather', { city: 'Tokyo' }, { city: 'Tokyo', celsius: 24 })] },
  approved: {
    parts: [
      toolPart({
        ...transfer,
        state: 'output-available',
        output: { balance: 750, reference: 'TX-20481' },
        approval: {},
      }),
    ],
  },
  yesNo: { parts: [toolPart({ ...confirm, state: 'input-available', outputSchema: { type: 'boolean' } })] },
  choice: {
    parts: [
      toolPart({
        tool: 'pickSpeed',
        state: 'input-available',
        input: { question: 'How should this order ship?', order: 'A-1042' },
        outputSchema: { type: 'string', enum: ['standard', 'express', 'next_day'] },
      }),
    ],
  },
  form: {
    parts: [
      toolPart({
        tool: 'bookTable',
        title: 'Book a table',
        state: 'input-available',
        input: { restaurant: 'Harbour Kitchen' },
        outputSchema: bookingSchema,
      }),
    ],
  },
  approval: { parts: [toolPart({ ...transfer, state: 'approval-requested' })] },
  approvalWithOptions: {
    parts: [
      toolPart({
        ...transfer,
        state: 'approval-requested',
        approval: { requestReason: 'Transfers above 100 need your approval.' },
        inputSchema: transferSchema,
        allowable: true,
        expiresAt: Date.UTC(2099, 0, 5, 14, 30),
      }),
    ],
  },
  approvalOfOddInput: {
    parts: [
      toolPart({
        tool: 'send_email',
        state: 'approval-requested',
        input: {
          to: ['billing@example.com', 'acc\u200bounts@example.com'],
          body: `Hello,\n\nThe invoice is attached. Reference ${'0123456789'.repeat(9)}`,
          attachments: [{ name: 'invoice\u202efdp.exe', bytes: 48_211 }],
          options: { trackOpens: false, replyTo: null },
        },
      }),
    ],
  },
  table: { parts: [done('searchOrders', search.input, orders(24))] },
  nested: {
    parts: [
      done(
        'getAccount',
        { id: 'acct_42' },
        {
          name: 'Harbour Kitchen',
          website: 'https://example.com/harbour',
          active: true,
          labels: ['restaurant', 'priority'],
          address: { street: '1 Quay Road', city: 'Lisbon', location: { latitude: 38.7, grid: { x: 1, y: 2 } } },
          recentOrders: orders(2),
          logo: 'https://images.example/logo.png',
        },
      ),
    ],
  },
  content: {
    parts: [
      done('drawScene', { subject: 'mountains' }, [
        { type: 'text', text: 'Here is the first sketch.' },
        { type: 'image', mimeType: 'image/svg+xml', data: IMAGE },
      ]),
    ],
  },
};

function WeatherCard({ city, celsius }: { city: string; celsius: number }): ReactNode {
  return (
    <p className="weather">
      {city}: {celsius} °C
    </p>
  );
}

export const galleryTools: ChatTools = {
  weather: { component: WeatherCard },
  localTime: { execute: () => '12:00' },
};
