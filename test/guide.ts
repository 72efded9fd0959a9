import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const root = resolve(import.meta.dirname, '..');

export const STACKS = ['Vite', 'Next.js'] as const;
export type Stack = (typeof STACKS)[number];

export const starterFolder = (stack: Stack): string => (stack === 'Vite' ? 'apps/starter-vite' : 'apps/starter-next');

/** A starter's files by path, without those that are only there for the repository. */
export function starterFiles(stack: Stack): Record<string, string> {
  const cwd = join(root, starterFolder(stack));
  const paths = execFileSync('git', ['ls-files', '-co', '--exclude-standard'], { cwd, encoding: 'utf8' })
    .split('\n')
    .filter((path) => !['', '.gitignore', 'README.md'].includes(path));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(cwd, path), 'utf8')]));
}

/** The files that a reader has at the end of the guide. A block is named by its first line, or by the words before it. */
export function followGuide(stack: Stack): Record<string, string> {
  const text = readFileSync(join(root, 'docs/guide.md'), 'utf8')
    .split(/^(?=##)/m)
    .filter((section) => !section.startsWith('### With') || section.startsWith(`### With ${stack}`))
    .join('');
  const files: Record<string, string> = {};
  for (const [, namedBefore, block] of text.matchAll(/(?:`(\S+)`:\n\n)?^```\w+\n([^]*?)^```/gm)) {
    const [firstLine = '', namedWithin, continued] = /^\/[/*] (\S+\.\w+)(, continued)?.*\n/.exec(block!) ?? [];
    const name = namedWithin ?? namedBefore;
    if (name) files[name] = (continued ? `${files[name]}\n` : '') + block!.slice(firstLine.length);
  }
  return files;
}
