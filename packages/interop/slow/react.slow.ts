import { beforeAll, describe, expect, inject, test } from 'vitest';
import { run } from './commands.js';
import { newApp, pinned, TYPESCRIPT_5 } from './new-app.js';

const shared = pinned('jsdom', '@testing-library/dom', '@types/node');

describe.each([
  ['18.3', ['react@18.3.1', 'react-dom@18.3.1', '@types/react@18', '@types/react-dom@18']],
  ['19', pinned('react', 'react-dom', '@types/react', '@types/react-dom')],
])('an app on React %s', (_version, react) => {
  let app: string;
  beforeAll(async () => void (app = await newApp(inject('tarball'), TYPESCRIPT_5, ...shared, ...react)));

  const tsc = (...args: string[]): Promise<string> =>
    run(app, 'npx', 'tsc', '--strict', '--target', 'es2022', '--jsx', 'react-jsx', ...args);

  test.each(['nodenext', 'preserve'])(
    'type-checks on TypeScript 5 with library checks on, as module %s',
    async (module) => {
      const checks = ['--skipLibCheck', 'false', '--exactOptionalPropertyTypes'];
      expect(await tsc('--noEmit', '--module', module, ...checks, 'every-entry.ts', 'pages.tsx')).toBe('');
    },
  );

  test('hydrates the hook and <Chat> with no warning, and completes an approval in each', async () => {
    await tsc('--module', 'nodenext', '--skipLibCheck', 'approve.tsx');
    expect(await run(app, 'node', 'approve.js')).toBe('WithHook sent 250\nWithChat sent 250\n');
  });
});
