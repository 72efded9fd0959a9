import { z } from 'zod';
import { marker, records } from './content.js';

/** The same tools for every library. */
export const save = {
  description: 'Saves a document.',
  inputSchema: z.object({ content: z.unknown() }),
  execute: async () => ({ saved: true }),
};

export const lookUp = {
  description: 'Looks a key up.',
  inputSchema: z.object({ key: z.number() }),
  execute: async ({ key }: { key: number }) => ({ value: marker(key) }),
};

export const exportRecords = {
  description: 'Exports records.',
  inputSchema: z.object({ length: z.number() }),
  execute: async ({ length }: { length: number }) => ({ records: records(length) }),
};
