import { readdir, readFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { repository, run } from './commands.js';
import { newApp, pinned } from './new-app.js';

const tarball = inject('tarball');
const tool = (name: string, ...args: string[]): Promise<string> =>
  run(inject('scratch'), join(import.meta.dirname, '../node_modules/.bin', name), ...args);

test('publint finds nothing', async () => {
  expect(await tool('publint', tarball, '--strict')).toContain('All good');
});

test('the types resolve for ESM and bundlers', async () => {
  const report = await tool(
    'attw',
    tarball,
    '--profile',
    'esm-only',
    '--exclude-entrypoints',
    'ui.css',
    'inspector.css',
    'layout.css',
  );
  expect(report).toContain('"toolchat/ui"');
});

test('dist holds no tests, and imports only what the package declares', async () => {
  await run(inject('scratch'), 'tar', '-xzf', tarball);
  const dist = join(inject('scratch'), 'package/dist');
  const files = (await readdir(dist, { recursive: true })).filter((file) => /\.(js|ts)$/.test(file));
  expect(files.filter((file) => /\.test|test-support|interop/.test(file))).toEqual([]);

  const imported = new Set<string>();
  for (const file of files) {
    const code = await readFile(join(dist, file), 'utf8');
    expect(code, file).not.toContain('@toolchat/');
    const withoutComments = code.replaceAll(/^\s*\/\*\*[^]*?\*\//gm, '');
    const imports = withoutComments.matchAll(
      /(?:^(?:import|export)\b[^\n'"]*|\bimport\()['"]((?:@[\w-]+\/)?\w[\w:.-]*)[\w/.-]*['"](?:\)|;$)/gm,
    );
    for (const [statement, name] of imports) if (!statement.includes('=')) imported.add(name!);
  }
  const declared = [manifest.name, ...Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })];
  expect([...imported].filter((name) => !isBuiltin(name) && !declared.includes(name))).toEqual([]);
  expect([...imported]).toEqual(expect.arrayContaining(Object.keys(manifest.dependencies)));
});

test.concurrent.each([
  ['the tarball', tarball],
  ['the git URL of the last commit', `git+${pathToFileURL(repository).href}`],
])('installed from %s with no optional peer, it runs a tool loop and renders <Chat>', async (_source, spec) => {
  const app = await newApp(spec, ...pinned('react', 'react-dom'));
  const installed = await readdir(join(app, 'node_modules'));
  for (const name of ['mermaid', '@modelcontextprotocol', '@ag-ui', 'ai']) expect(installed).not.toContain(name);
  expect(await run(app, 'node', 'smoke.js')).toBe('It is 24 °C.\n');
});
