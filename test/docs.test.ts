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
import { basename, dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { followGuide, STACKS, starterFiles, starterFolder } from './guide.js';
import { namedExample } from './named-example.js';

const root = resolve(import.meta.dirname, '..');
const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page: string): string => readFileSync(join(root, page), 'utf8');

const PAGES_ON_THE_SHOP_APP = ['quotas', 'team-approvals', 'inbox', 'long-jobs', 'design-system', 'production'];
/** The server side of the guide's app, with sign-in. Those pages import it, and may replace or continue its files. */
const shopApp: Record<string, string> = {
  'chat/tools.ts': read('apps/starter-vite/chat/tools.ts'),
  'chat/handler.ts': namedExample('docs/sign-in.md', 'chat/handler.ts'),
  'chat/session.ts': namedExample('docs/sign-in.md', 'chat/session.ts'),
};

function dependenciesOf(workspace: string): Record<string, string> {
  const { dependencies, devDependencies } = JSON.parse(read(join(workspace, 'package.json')));
  return { ...dependencies, ...devDependencies };
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Examples import packages from all over the workspace, so one folder links to them all. */
function linkDependencies(folder: string): void {
  const workspaces = ['packages', 'apps']
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(group, name)))
    .filter((workspace) => !STACKS.map(starterFolder).includes(workspace));
  for (const workspace of ['.', ...workspaces]) {
    for (const name of Object.keys(dependenciesOf(workspace))) {
      const link = join(folder, 'node_modules', name);
      if (existsSync(link)) continue;
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(realpathSync(join(root, workspace, 'node_modules', name)), link);
    }
  }
}

test('every example in the docs compiles', { timeout: 300_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'toolchat-docs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  linkDependencies(folder);

  let count = 0;
  for (const page of pages) {
    const files = new Map<string, string>();
    for (const [, language, code] of read(page).matchAll(/^ *```(tsx?)\n([^]*?)^ *```/gm)) {
      // A block that starts with a file name can be imported by the page's other blocks.
      const [, name, continued] = /^\s*\/\/ (\S+\.tsx?)\b(, continued)?/.exec(code!) ?? [];
      if (name && continued) files.set(name, (files.get(name) ?? shopApp[name]) + code!);
      else {
        files.set(name && !files.has(name) ? name : join(dirname(name ?? ''), `example-${count}.${language}`), code!);
      }
      count++;
    }
    const builtOn = PAGES_ON_THE_SHOP_APP.includes(basename(page, '.md')) ? Object.entries(shopApp) : [];
    for (const [name, code] of [...builtOn, ...files]) write(join(folder, page, name), code);
  }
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

test.each(STACKS)('following the guide with %s gives the files of its starter', (stack) => {
  expect(followGuide(stack)).toEqual(starterFiles(stack));
});

test.each(STACKS)('the %s starter pins the versions that the workspace is tested with', (stack) => {
  const tested = Object.assign({}, ...['.', 'apps/demo', 'packages/interop'].map(dependenciesOf));
  // Next.js is not in the workspace, and the starters keep to a TypeScript that it can load.
  const { next: _next, typescript: _typescript, ...pins } = dependenciesOf(starterFolder(stack));
  expect(tested).toMatchObject(pins);
});

test('every page of the manual is in its index', () => {
  const index = read('docs/README.md');
  expect(pages.filter((page) => !page.endsWith('README.md') && !index.includes(`(${basename(page)})`))).toEqual([]);
});

test.each(['README.md', 'docs/guide.md'])("%s installs this version's tarball", (page) => {
  expect([...new Set(read(page).match(/toolchat-[\d.]+tgz/g))]).toEqual([`toolchat-${manifest.version}.tgz`]);
});

test("manager approval with an inbox adds to the guide's app the lines that the manual says", () => {
  const before = namedExample('docs/guide.md', 'chat/handler.ts').split('\n');
  const after = ['chat/handler.ts', 'chat/approvals.tsx'].flatMap((name) =>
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

test.each([...pages, 'CHANGELOG.md'])('every link in %s leads somewhere', (page) => {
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
