// Markdown as models write it: no character that carries meaning is lost.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bareHtml, serverHtml } from './test-support/html.js';

const formulas = (text: string): string[] =>
  [...serverHtml(text).matchAll(/class="tc-math[^>]*>([^<]*)/g)].map((match) => match[1] ?? '');
const cells = (text: string, streaming = false): string[] =>
  [...bareHtml(text, { streaming }).matchAll(/<t[hd]>(.*?)<\/t[hd]>/g)].map((match) => match[1] ?? '');

describe('math', () => {
  test.each([
    '$$\nf(x) = x^2\n- 3x\n+ 2\n$$',
    '\\[\na\n=\nb\n\\]',
    '\\[a + b\n= c\n- d\\]',
    '\\( x \\)',
    '$$\na\n\n- b\n$$',
    '\\begin{align*}\na \\\\\n- b\n\\end{align*}',
    '$a_1 * b_2 * \\{c\\}$',
  ])('%j stays intact, by default and with math off', (tex) => {
    expect(formulas(tex)).toEqual([tex]);
    expect(serverHtml(tex, { math: false })).toBe(serverHtml(tex));
  });

  test.each([
    ['It is $$\nf(x)\n- 3x\n$$\n\nNext', ['$$\nf(x)\n- 3x\n$$']],
    ['1. So \\[ a\n   =\n   b \\]', ['\\[ a\n=\nb \\]']],
    ['1. So\n   \\[\nx\n- y\n   \\]', ['\\[\nx\n- y\n\\]']],
    ['- $$\n- $$$\n- a', []],
    ['It is $4 or $9, and $n$ is the count.', ['$n$']],
    ['$4-$9, $5/$6, US$5 or US$6, 5$ or 6$', []],
    ['Set $HOME/$USER, ${a}${b} and `$x$`, for $5 or `$`', []],
    ['Rated $, $$, $$$ or $$ to $$$', []],
    ['Price: $$\nCuisine: Thai\nPrice: $$', []],
    ['$2x$ and $x$的值', ['$2x$', '$x$']],
    ['\\(a\\) then \\[b^2\\] and $$c$$, as in \\[1\\] \\(see above\\)', ['\\(a\\)', '\\[b^2\\]', '$$c$$']],
    ['$$ is the process id\n\n# Next $$', []],
  ])('%j', (text, expected) => {
    expect(formulas(text)).toEqual(expected);
  });

  test('words after a dollar sign are not held back while they stream', () => {
    expect(bareHtml('Set $HOME and go', { streaming: true })).toBe('<p>Set $HOME and go</p>');
  });

  test('what only looks like an opener leaves the blocks after it alone', () => {
    expect(bareHtml('Price: $$\n- Thai food')).toBe('<p>Price: $$</p><ul><li>Thai food</li></ul>');
    expect(bareHtml('$$\nx\n\n# Next')).toBe('<p>$$<br/>x</p><h1>Next</h1>');
  });
});

describe('tables', () => {
  test.each([
    ['| `string | number` | id |', ['<code>string | number</code>', 'id']],
    ['| $|x|$ | size |', ['$|x|$', 'size']],
    ['| \\(P(a|b)\\) | `a || b` |', ['\\(P(a|b)\\)', '<code>a || b</code>']],
    ['| a | yes | no |', ['a', 'yes | no']],
    ['| ` | ` |', ['`', '`']],
    ['|$5|$6|', ['$5', '$6']],
    ['| one<br>two<BR />three | b |', ['one<br/>two<br/>three', 'b']],
  ])('the row %j', (row, expected) => {
    expect(cells(`| a | b |\n|-|-|\n${row}`).slice(2)).toEqual(expected);
  });

  test('a header may hold a pipe too', () => {
    expect(cells('| $|x|$ | b |\n|-|-|')).toEqual(['$|x|$', 'b']);
  });

  test('code that is still arriving stays in its cell', () => {
    expect(cells('| a | b |\n|-|-|\n| `string | num', true).slice(2)).toEqual(['<code>string | num</code>', '']);
  });
});

describe('tags', () => {
  test.each([
    ['H<sub>2</sub>O, x<SUP>*n*</SUP>', 'H<sub>2</sub>O, x<sup><em>n</em></sup>'],
    ['<kbd>Ctrl</kbd>+<u><mark>C</mark></u>', '<kbd>Ctrl</kbd>+<u><mark>C</mark></u>'],
    ['a<br>\nb', 'a<br/>b'],
    ['The <sub> tag, and </u>', 'The &lt;sub&gt; tag, and &lt;/u&gt;'],
    ['<u onclick=x>a</u> <b>c</b>', '&lt;u onclick=x&gt;a&lt;/u&gt; &lt;b&gt;c&lt;/b&gt;'],
    ['`<br>` \\<br>', '<code>&lt;br&gt;</code> &lt;br&gt;'],
    ['</details>', '&lt;/details&gt;'],
  ])('%j', (text, html) => {
    expect(bareHtml(text)).toBe(`<p>${html}</p>`);
  });

  test.each([
    '<details>\n<summary>1. *Why*</summary>\n\nBecause\n\n</details>\n\nAfter',
    '<details><summary>1. *Why*</summary>Because</details>\nAfter',
    '<details>\n  <summary>\n    1. *Why*\n  </summary>\n  Because\n</details>\nAfter',
  ])('%j', (text) => {
    expect(bareHtml(text)).toBe('<details><summary>1. <em>Why</em></summary><p>Because</p></details><p>After</p>');
  });

  test('details hold any block, and their tags in code are code', () => {
    expect(bareHtml('<details>\n\n```\n</details>\n```\n- a\n</details>\nb')).toBe(
      '<details><pre><code>&lt;/details&gt;\n</code></pre><ul><li>a</li></ul></details><p>b</p>',
    );
  });

  test.each(['> [!WARNING]\n> Hot', '> [!warning] Hot'])('the alert %j', (text) => {
    expect(bareHtml(text)).toBe('<blockquote data-alert="warning"><p>Warning</p><p>Hot</p></blockquote>');
  });
});

describe('a bare link', () => {
  const hrefOf = (text: string): string => decodeURI(/href="([^"]*)"/.exec(serverHtml(text))?.[1] ?? '');

  test.each(['了解更多', '에서', 'ดู', '”and', '’s', '—and', '–and', '…or', '»', '**now', '.然后', '👍', '،ثم'])(
    'ends before %j',
    (after) => {
      expect(hrefOf(`https://a.example/x${after}`)).toBe('https://a.example/x');
    },
  );

  test.each([
    'https://zh.wikipedia.org/wiki/中国',
    'https://en.wikipedia.org/wiki/Bose–Einstein_condensate',
    'https://a.example/café?q=Москва',
    'https://a.example/compare/a...b',
  ])('%j stays whole', (url) => {
    expect(hrefOf(url)).toBe(url);
  });
});

describe('text', () => {
  test.each([
    '2*3*4 = 24',
    'a*b + c*d, (a+b)*(c+d)*2, π*r*r',
    'x**2 + y**2, a**n + b**n',
    '*.js,*.ts and src/**/a/**/*.ts',
    'COUNT(*) or SUM(*)',
    '__init__.py',
    '[Speaker]: Hello.',
  ])('%j shows as written', (text) => {
    expect(bareHtml(text)).toBe(`<p>${text}</p>`);
  });

  test('no product of numbers and letters loses a star', () => {
    const factor = fc.constantFrom('2', '10', '0.5', 'x', 'rate', '(a+b)', 'f(x)', 'x**2', '5%');
    const product = fc.array(factor, { minLength: 2 }).map((factors) => factors.join('*'));
    fc.assert(
      fc.property(fc.array(product, { minLength: 1 }), (terms) => {
        expect(bareHtml(`y = ${terms.join(' + ')}`)).toBe(`<p>y = ${terms.join(' + ')}</p>`);
      }),
      { seed: 1 },
    );
  });

  test.each([
    ['**2*3*4** and *2*3*', '<p><strong>2*3*4</strong> and <em>2*3</em></p>'],
    ['**H**yper e**X**tra **.env**', '<p><strong>H</strong>yper e<strong>X</strong>tra <strong>.env</strong></p>'],
    ['这是*重点*内容', '<p>这是<em>重点</em>内容</p>'],
    ['Roses are red,\nviolets are blue', '<p>Roses are red,<br/>violets are blue</p>'],
    ['2. a\n  - b\n    - c\n3. d', '<ol start="2"><li>a<ul><li>b<ul><li>c</li></ul></li></ul></li><li>d</li></ol>'],
    ['10. a\n   ```\n   b\n   ```', '<ol start="10"><li>a<pre><code>b\n</code></pre></li></ol>'],
    ['3. a\n2. b\n1. c', '<ol start="3"><li>a</li><li value="2">b</li><li value="1">c</li></ol>'],
    ['1. a\n1. b\n1. c', '<ol><li>a</li><li>b</li><li>c</li></ol>'],
  ])('%j', (text, html) => {
    expect(bareHtml(text)).toBe(html);
  });
});
