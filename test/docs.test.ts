import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { namedExample } from './named-example.js';

const root = resolve(import.meta.dirname, '..');
const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page: string): string => readFileSync(join(root, page), 'utf8');

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Examples import packages from all over the workspace, so one folder links to them all. */
function linkDependencies(folder: string): void {
  const workspaces = ['packages', 'apps'].flatMap((group) =>
    readdirSync(join(root, group)).map((name) => join(root, group, name)),
  );
  for (const workspace of [root, ...workspaces]) {
    const { dependencies, devDependencies } = JSON.parse(readFileSync(join(workspace, 'package.json'), 'utf8'));
    for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
      const link = join(folder, 'node_modules', name);
      if (existsSync(link)) continue;
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(realpathSync(join(workspace, 'node_modules', name)), link);
    }
  }
}

test('every example in the docs compiles', { timeout: 300_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'toolchat-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  linkDependencies(folder);

  let count = 0;
  for (const page of pages) {
    for (const [, language, code] of read(page).matchAll(/^ *```(tsx?)\n([^]*?)^ *```/gm)) {
      // A block that starts with a file name can be imported by the page's other blocks.
      const name = /^\s*\/\/ (\S+\.tsx?)\b/.exec(code!)?.[1];
      const path = join(folder, page, name ?? '');
      write(
        name && !existsSync(path) ? path : join(name ? dirname(path) : path, `example-${count}.${language}`),
        code!,
      );
      count++;
    }
  }
  // That page builds on the README's app.
  write(join(folder, 'docs/team-approvals.md/tools.ts'), namedExample('README.md', 'tools.ts'));
  write(join(folder, 'styles.d.ts'), "declare module '*.css';");
  const compilerOptions = {
    noEmit: true,
    module: 'preserve',
    moduleDetection: 'force',
    typeRoots: ['node_modules/@types'],
  };
  write(join(folder, 'tsconfig.json'), JSON.stringify({ extends: join(root, 'tsconfig.base.json'), compilerOptions }));

  const { stdout, status } = spawnSync(join(root, 'node_modules/.bin/tsc'), ['-p', '.'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
  expect(count).toBeGreaterThan(pages.length);
});

test("manager approval with an inbox adds to the README's app the lines that the manual says", () => {
  const before = namedExample('README.md', 'route.ts').split('\n');
  const after = ['route.ts', 'Approvals.tsx'].flatMap((name) =>
    namedExample('docs/team-approvals.md', name).split('\n'),
  );
  const added = after.filter((line) => !before.includes(line));
  expect(added.length).toBeLessThanOrEqual(15);
  expect(read('docs/team-approvals.md')).toContain(`${added.length} new or changed lines`);
});

const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w\s-]/g, '')
    .trim()
    .replace(/\s/g, '-');

test.each(pages)('every link in %s leads somewhere', (page) => {
  const prose = read(page).replace(/```[^]*?```|`.*?`/g, '');
  const broken = Array.from(prose.matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link!).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(join(root, target))) return true;
    return (
      anchor !== undefined &&
      !Array.from(read(target).matchAll(/^#+ (.*)/gm), ([, heading]) => anchorOf(heading!)).includes(anchor)
    );
  });
  expect(broken).toEqual([]);
});
