import { defineConfig } from 'vitest/config';
import { sourceAliases } from '../../../vite.config.js';

const MINUTES = 60_000;

export default defineConfig({
  // For the demo, which runs from source. The other checks use the packed package, in processes of their own.
  resolve: { alias: sourceAliases },
  test: {
    // A file has no tests where none of the programs that it needs is installed. CI fails then.
    passWithNoTests: true,
    root: import.meta.dirname,
    include: ['*.slow.ts'],
    globalSetup: './pack.ts',
    reporters: ['verbose'],
    maxWorkers: 2,
    testTimeout: 8 * MINUTES,
    hookTimeout: 8 * MINUTES,
  },
});
