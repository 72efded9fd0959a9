import fc from 'fast-check';
import temml from 'temml';
import { describe, expect, test } from 'vitest';
import { bareHtml, serverHtml } from './test-support/html.js';
import { markdownSoup } from './test-support/soup.js';

const COUNT = 20_000;
const many = (text: string, count = COUNT): string => text.repeat(count);
const steps = (line: (index: number) => string): string =>
  Array.from({ length: 400 }, (_, index) => line(index)).join('');

describe('markdown built to be slow or deep is drawn to its end, at a size in step with its own', () => {
  test.each(
    Object.entries({
      'nested quotes': many('> '),
      'nested lists': many('- + '),
      'nested footnotes': many('[^a]: '),
      'a staircase of lists': steps((index) => `${many('  ', index)}- a\n`),
      'nested emphasis': `${many('*a **a ')}b${many(' a** a*')}`,
      'one run of stars': `${many('*')}a${many('*')}`,
      'openers without closers': many('_a '),
      'closers of the wrong kind': many('*a_ '),
      'nested brackets': `${many('[')}a${many(']')}`,
      'nested images': `${many('![')}a${many('](b)')}`,
      'unclosed links': many('[a]('),
      'unclosed titles': many('[a](b "'),
      'backticks of every length': steps((index) => `a${many('`', index)}`),
      'unclosed math': many('$a \\( \\[ '),
      'unclosed tags': many('<a:'),
      'nested details': many('<details>') + many('\n</details>'),
      'nested tags': `${many('<u>')}a${many('</u>')}`,
      'an endless summary': `<details><summary>${many('a\n')}`,
      'formulas that open in the middle of a line': many('a $$\n- b\n'),
      'a row of unclosed literals': `|a|\n|-|\n${many('|$a \\( \\[ ')}`,
      'addresses with no space between': many('www.a.b中'),
      'half addresses': many('a.a@'),
      'trailing spaces': `# a${many(' ', 200_000)}b`,
      'a wide table of short rows': `${many('|a', 200)}\n${many('|-', 200)}\n${many('a\n', 5000)}`,
      'a table of too many columns': `${many('|a')}\n${many('|-')}\n`,
      'a long definition used often': `[a]: /${many('b')}\n\n${many('[a]')}`,
      'one endless character': `a${many('\u0301')}`,
    }),
  )('%s', (_, text) => {
    for (const streaming of [false, true]) {
      const html = serverHtml(`${text}\n\nThe end`, { streaming, math: temml });
      expect(html.slice(-200)).toContain('The end');
      expect(html.length).toBeLessThan(text.length * 60);
    }
  });
});

test('random syntax never throws, and a citation neither changes it nor leaks its mark', () => {
  fc.assert(
    fc.property(markdownSoup, fc.nat(150), (text, endIndex) => {
      const citations = [{ source: { sourceType: 'url' as const, id: 'a', url: '/a' }, endIndex }];
      const cited = bareHtml(text, { math: temml, citations });
      expect(cited).not.toContain('\0');
      const uncited = cited.replace(/(?:<p>)?<a data-number[^>]*><\/a>/, (mark) =>
        mark.startsWith('<p>') ? '<p>' : '',
      );
      expect(uncited.replace('<p></p>', '')).toBe(bareHtml(text, { math: temml }));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

describe('a very long paragraph', () => {
  test.each([
    [
      'Some **bold words. More** and a [link. Here](/a) `x. y`. ',
      'Some <strong>bold words. More</strong> and a <a href="/a">link. Here</a> <code>x. y</code>. ',
    ],
    ['**提示：**请稍等', '<strong>提示：</strong>请稍等'],
    ['👩‍👩‍👧', '👩‍👩‍👧'],
  ])('of %j is cut only between its spans', (unit, html) => {
    expect(bareHtml(`${many(unit, 2000)}end`)).toBe(`<p>${many(html, 2000)}end</p>`);
  });

  test('keeps a large data image whole', () => {
    const src = `data:image/png;base64,${many('AAA+/')}`;
    expect(serverHtml(`Here: ![chart](${src}) ${many('and more ', 1000)}`)).toContain(`src="${src}"`);
  });
});
