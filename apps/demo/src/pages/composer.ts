import type { ComposerCommand, MentionOption } from 'toolchat/react';

const CITIES = ['Lisbon', 'Rome', 'San Francisco', 'São Paulo', 'Tokyo'];
const RECORDS: MentionOption[] = [
  { id: 'payee:sam', label: 'Sam', description: 'Sample payee' },
  ...CITIES.map((label, index) => ({ id: `city:${index + 1}`, label, description: 'City' })),
];

/** An app would ask its server here, and pass on the `signal` that it is given. */
export function mentions(query: string): MentionOption[] {
  const { compare } = new Intl.Collator('en', { sensitivity: 'base' });
  return RECORDS.filter(({ label }) => compare(label.slice(0, query.length), query) === 0);
}

export const commands: ComposerCommand[] = [
  { name: 'weather', description: 'Look up a forecast', prompt: 'What is the weather in @' },
  { name: 'pay', description: 'Send money', prompt: 'Send 250 to @' },
  { name: 'math', description: 'See formulas and a diagram', prompt: 'Solve a quadratic equation' },
  { name: 'stop', description: 'Stop the reply', run: ({ chat }) => chat.stop() },
];
