import { defineConfig } from 'vitest/config';

const MINUTES = 60_000;

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.slow.ts'],
    globalSetup: './pack.ts',
    reporters: ['verbose'],
    maxWorkers: 2,
    testTimeout: 8 * MINUTES,
    hookTimeout: 8 * MINUTES,
  },
});
