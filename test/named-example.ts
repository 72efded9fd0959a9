import { readFileSync } from 'node:fs';

/** The code of a page's example whose first line names this file. */
export function namedExample(page: string, name: string): string {
  const text = readFileSync(new URL(`../${page}`, import.meta.url), 'utf8');
  const blocks = Array.from(text.matchAll(/^```tsx?\n([^]*?)^```/gm), ([, code]) => code!);
  const code = blocks.find((block) => block.startsWith(`// ${name}\n`));
  if (code === undefined) throw new Error(`${page} has no example named ${name}.`);
  return code;
}
