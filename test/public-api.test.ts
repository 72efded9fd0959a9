import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };

interface Export {
  entry: string;
  name: string;
  isType: boolean;
  /** The text of the file that declares it, and its name there. */
  source: string;
  localName: string;
}

const root = resolve(import.meta.dirname, '..');

function sourcePath(jsPath: string): string {
  const path = jsPath.replace(/\.js$/, '.ts');
  return existsSync(path) ? path : `${path}x`;
}

function exportsOf(entry: string, path: string): Export[] {
  const text = readFileSync(path, 'utf8');
  expect(text).not.toMatch(/export \* from/);
  const declared = Array.from(text.matchAll(/^export (?:function|\* as) (\w+)/gm), ([, name]) => ({
    entry,
    name: name!,
    isType: false,
    source: text,
    localName: name!,
  }));
  const listed = [...text.matchAll(/^export (type )?\{([^}]*)\} from '(.*)'/gm)].flatMap(
    ([, allTypes, names, from]) => {
      const source = readFileSync(sourcePath(resolve(dirname(path), from!)), 'utf8');
      return Array.from(names!.matchAll(/(type )?(\w+)(?: as (\w+))?/g), ([, isType, localName, alias]) => ({
        entry,
        name: alias ?? localName!,
        isType: Boolean(allTypes ?? isType),
        source,
        localName: localName!,
      }));
    },
  );
  return [...declared, ...listed].sort((a, b) => Number(a.isType) - Number(b.isType) || (a.name < b.name ? -1 : 1));
}

const all = Object.entries(manifest.exports).flatMap(([entry, target]) => {
  if (typeof target !== 'string' || !target.endsWith('.js')) return [];
  return exportsOf(entry.replace('.', 'toolchat'), sourcePath(resolve(root, target.replace('dist', 'packages'))));
});

test('the public API is the one in public-api.txt; after a deliberate change, run vitest with --update', async () => {
  const lines = all.map(({ entry, name, isType }) => `${entry}: ${isType ? 'type ' : ''}${name}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('../public-api.txt');
});

test('every public export has a doc comment', () => {
  const isDocumented = ({ source, localName }: Export): boolean =>
    new RegExp(`\\*/\\nexport (async )?(function|const|class|interface|type|\\* as) ${localName}\\b`).test(source);
  expect(all.filter((item) => !isDocumented(item)).map(({ name }) => name)).toEqual([]);
});

test('the API page names every function, component and class', () => {
  const page = readFileSync(resolve(root, 'docs/api.md'), 'utf8');
  const missing = all.filter(({ name, isType }) => !isType && !new RegExp(`[\`<]${name}\\b`).test(page));
  expect(missing.map(({ name }) => name)).toEqual([]);
});
