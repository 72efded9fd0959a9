import temml from 'temml';
import type { Citation } from 'toolchat';
import { describe, expect, test } from 'vitest';
import { bareHtml, serverHtml } from './test-support/html.js';

const link = (url: string, text = url): string => `<a href="${url}">${text}</a>`;

describe('beyond CommonMark', () => {
  test.each([
    ['~~gone~~ and ~this~', '<del>gone</del> and <del>this</del>'],
    ['1~2 or 3~4, ~5 or ~6', '1~2 or 3~4, ~5 or ~6'],
    ['**提示：**请稍等', '<strong>提示：</strong>请稍等'],
    ['これは**「重要」**です', 'これは<strong>「重要」</strong>です'],
    ['**스크립트(script)**는', '<strong>스크립트(script)</strong>는'],
    ['(https://a.example/x_(y)).', `(${link('https://a.example/x_(y)')}).`],
    ['**www.a.example**', `<strong>${link('http://www.a.example', 'www.a.example')}</strong>`],
    ['见https://a.example/x，然后', `见${link('https://a.example/x')}，然后`],
    ['Mail a_b@c.example.', `Mail ${link('mailto:a_b@c.example', 'a_b@c.example')}.`],
    ['[1, see https://a.example/x', `[1, see ${link('https://a.example/x')}`],
    ['[https://a.example](https://b.example)', link('https://b.example', 'https://a.example')],
    ['[a](http://[::1]:80/)', link('http://[::1]:80/', 'a')],
    ['<b onclick="x()">hi</b>', '&lt;b onclick=&quot;x()&quot;&gt;hi&lt;/b&gt;'],
    ['a\0b &#xD800;', 'a\uFFFDb \uFFFD'],
    ['[__proto__] &constructor; [^constructor]', '[__proto__] &amp;constructor; [^constructor]'],
  ])('%j', (text, html) => {
    expect(bareHtml(text)).toBe(`<p>${html}</p>`);
  });

  test('a table follows a paragraph, aligns its columns and fills its short rows', () => {
    expect(bareHtml('Intro\n| a | b |\n|:-:|--:|\n| `x\\|y` |\n1 | 2 | 3\n> end')).toBe(
      '<p>Intro</p><table><thead><tr><th align="center">a</th><th align="right">b</th></tr></thead><tbody>' +
        '<tr><td align="center"><code>x|y</code></td><td align="right"></td></tr>' +
        '<tr><td align="center">1</td><td align="right">2 | 3</td></tr></tbody></table><blockquote><p>end</p></blockquote>',
    );
  });

  test('task lists', () => {
    expect(bareHtml('- [x] a\n- [ ] b')).toBe(
      '<ul><li><input type="checkbox" disabled="" checked=""/>a</li><li><input type="checkbox" disabled=""/>b</li></ul>',
    );
  });

  test('a long numbered list keeps counting', () => {
    expect(bareHtml('5. a\n'.repeat(250)).match(/<ol[^>]*>/g)).toEqual([5, 105, 205].map((n) => `<ol start="${n}">`));
  });

  test('the server writes no style attribute', () => {
    const text = '| a |\n|:-:|\n| $\\color{red} x$ |\n\n```js\nlet a\n```\n\n![a](data:image/png;base64,AA)';
    expect(serverHtml(text, { math: temml })).not.toContain('style=');
  });
});

describe('links', () => {
  test.each([
    '[a](javascript:alert(1))',
    '[a](JaVaScRiPt&colon;alert(1))',
    '[a](data:text/html,x)',
    '[a](file:///etc/hosts)',
    '<vbscript:x>',
    '[a]\n\n[a]: javascript:x',
  ])('%j is only text', (text) => {
    expect(serverHtml(text)).not.toContain('<a');
  });

  test('the title starts with the real destination', () => {
    expect(serverHtml('[bank.example](https://evil.example "Your bank")')).toContain(
      'title="https://evil.example\nYour bank" target="_blank" rel="noopener noreferrer"',
    );
  });
});

describe('citations', () => {
  const cite = (name: string, endIndex?: number): Citation => ({
    source: { sourceType: 'url', id: name, url: `https://${name}.example` },
    endIndex,
  });
  const withNumbers = (text: string, citations: Citation[]): string =>
    bareHtml(text, { citations }).replace(/<a data-number="(\d+)"[^>]*><\/a>/g, '{$1}');

  test.each([
    ['One.^ Two.^', '<p>One.{1} Two.{2}</p>'],
    ['**Bold.**^ Next', '<p><strong>Bold.</strong>{1} Next</p>'],
    ['**Bold.*^* Next', '<p><strong>Bold.</strong>{1} Next</p>'],
    ['A.\r\n\r\n^- b\r\n- c^', '<p>A.{1}</p><ul><li>b</li><li>c{2}</li></ul>'],
    ['[a^b](/u^rl) `c^d`', `<p>${link('/url', 'ab')}{1}{2} <code>cd</code>{3}</p>`],
    ['## Title^ ##', '<h2>Title{1}</h2>'],
    ['| a |\n|-|\n| b |^', '<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>b{1}</td></tr></tbody></table>'],
    ['```\na^\n```\nb', '<pre><code>a\n</code></pre><p>{1}</p><p>b</p>'],
    ['\uD83D^\uDE00!', '<p>😀{1}!</p>'],
  ])('%j', (marked, html) => {
    const offsets = [...marked.matchAll(/\^/g)].map((match, count) => match.index - count);
    const citations = offsets.map((offset, index) => cite(`s${index}`, offset));
    expect(withNumbers(marked.replaceAll('^', ''), citations)).toBe(html);
  });

  test('a source keeps its number, and one with no usable offset goes last', () => {
    const citations = [cite('a', 1), cite('a', 1), cite('b'), cite('a', 999)];
    expect(withNumbers('x y', citations)).toBe('<p>x{1} y{2}{1}</p>');
  });

  test('a source with an unsafe URL is no link', () => {
    const citations: Citation[] = [{ source: { sourceType: 'url', id: 'a', url: 'javascript:x' } }];
    expect(serverHtml('x', { citations })).toMatch(/<span class="tc-citation"/);
  });
});
