import type { UIMessage } from 'toolchat';
import { textMessage } from './manual-transport.js';

const ANSWER = `## Three days in Lisbon

Stay near **Chiado**, and walk or take [the tram](https://example.com/tram). Set \`currency\` to euros.

1. Alfama and the castle
2. Belém, by the river

- Pack comfortable shoes

> The hills are steeper than the map suggests.

| Day | Area | Cost |
| --- | --- | --- |
| Friday | Alfama | €35 |

\`\`\`ts
const total = days.reduce((sum, day) => sum + day.cost, 0);
\`\`\``;

/** A thread with each kind of part. */
export const sampleThread: UIMessage[] = [
  {
    id: 'ask',
    role: 'user',
    parts: [
      {
        type: 'file',
        mediaType: 'application/pdf',
        filename: 'flights-and-hotel-confirmation-for-the-trip.pdf',
        url: '/flights.pdf',
      },
      { type: 'text', text: 'Plan a long weekend in Lisbon around these flights.' },
    ],
  },
  {
    id: 'plan',
    role: 'assistant',
    parts: [
      { type: 'reasoning', text: 'They land on Friday morning, so the first day can be a full one.' },
      {
        type: 'tool-weather',
        toolCallId: 'weather',
        state: 'output-available',
        input: { city: 'Lisbon' },
        output: { celsius: 21, sky: 'Clear' },
      },
      { type: 'text', text: ANSWER },
      { type: 'source-url', sourceId: 'guide', url: 'https://example.com/lisbon', title: 'A walking guide to Lisbon' },
      {
        type: 'source-document',
        sourceId: 'hotel',
        mediaType: 'application/pdf',
        title: 'Hotel booking',
        filename: 'hotel.pdf',
      },
    ],
  },
  textMessage('book', 'user', `Book it. The reference is ${'LIS2041'.repeat(8)}`),
  {
    id: 'approval',
    role: 'assistant',
    parts: [
      {
        type: 'tool-bookHotel',
        toolCallId: 'book',
        state: 'approval-requested',
        input: { nights: 3, euros: 420 },
        approval: { id: 'a' },
      },
    ],
  },
];
