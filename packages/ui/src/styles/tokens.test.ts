import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// An app's minifier breaks light-dark() anywhere but inside the @supports rule of tokens.css.
test('only the tokens use light-dark()', () => {
  const sheets = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.css'));
  const users = sheets.filter((name) => readFileSync(`${import.meta.dirname}/${name}`, 'utf8').includes('light-dark('));
  expect(users).toEqual(['tokens.css']);
});
