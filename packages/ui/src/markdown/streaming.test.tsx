// @vitest-environment jsdom
import { cleanup, render } from '@testing-library/react';
import fc from 'fast-check';
import { StrictMode, type JSX, type ReactNode } from 'react';
import temml from 'temml';
import { Markdown, type MarkdownProps } from './markdown.js';
import { afterEach, describe, expect, test } from 'vitest';
import { bareHtml, specExamples } from './test-support/html.js';
import { markdownSoup } from './test-support/soup.js';

afterEach(cleanup);

function mount(props: MarkdownProps = {}): (text: string, streaming: boolean) => HTMLElement {
  const { container, rerender } = render(<Markdown {...props} />, { wrapper: StrictMode });
  return (text, streaming) => {
    rerender(
      <Markdown {...props} streaming={streaming}>
        {text}
      </Markdown>,
    );
    return container;
  };
}

/** What is shown after each character. */
function frames(text: string, props?: MarkdownProps): HTMLElement[] {
  const show = mount(props);
  return Array.from(
    { length: text.length },
    (_, index) => show(text.slice(0, index + 1), true).cloneNode(true) as HTMLElement,
  );
}

/** Without what depends on the order of updates: React's ids, the order of attributes and the cuts between text nodes. */
function shape(node: Element): string {
  const attributes = [...node.attributes]
    .filter(({ name }) => name !== 'checked')
    .map(({ name, value }) => `${name}=${value}`);
  const children = [...node.childNodes].map((child) => (child instanceof Element ? shape(child) : child.textContent));
  return `<${node.tagName} ${attributes
    .sort()
    .join(' ')
    .replace(/_r_\w+_/g, '')}>${children.join('')}</>`;
}

function expectSameAsOneShot(text: string, cuts: number[], props?: MarkdownProps): void {
  const show = mount(props);
  for (const cut of cuts) show(text.slice(0, cut), true);
  expect(shape(show(text, true)), text).toBe(shape(mount(props)(text, true)));
  expect(shape(show(text, false)), text).toBe(shape(mount(props)(text, false)));
  cleanup();
}

describe('the result never depends on how the text arrived', () => {
  test('each CommonMark example, a character at a time', () => {
    for (const { markdown } of specExamples) expectSameAsOneShot(markdown, [...Array(markdown.length).keys()]);
  });

  test('random syntax, with cuts that also go backwards', () => {
    const math = { render: () => {} };
    fc.assert(
      fc.property(markdownSoup, fc.array(fc.nat(150), { maxLength: 12 }), fc.nat(100), (text, cuts, endIndex) => {
        const citations = [{ source: { sourceType: 'url' as const, id: 'a', url: '/a' }, endIndex }];
        expectSameAsOneShot(text, cuts, { math, citations: endIndex % 2 ? citations : undefined });
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  test.each([
    ['paragraph', 'Some **bold words** and a [link. Here](/a). '],
    ['CJK paragraph', '**提示：**请稍等👩‍👩‍👧。'],
    ['list', '1. item [a]\n'],
    ['run of blocks', '# Title\n\ntext\n\n'],
    ['run of definitions', '[a]: /url\n'],
  ])('a long %s', (_, unit) => {
    const text = `[a]\n\n${unit.repeat(10_000 / unit.length)}\n\n[a]: /late`;
    expectSameAsOneShot(
      text,
      Array.from({ length: 14 }, (_, index) => index * 733),
    );
  });

  test('text that is edited in the middle is drawn afresh', () => {
    const show = mount();
    show('a\n\nb\n\nc', true);
    expect(show('a\n\nx\n\nc d', true).textContent).toBe('axc d');
  });
});

describe('half-open syntax never shows', () => {
  test.each([
    'Some **bold and *nested* text**, ~~gone~~, _this_ and ***both***.',
    'Run `rm **/*.js` on a snake_case_name, or ``a ` b``.',
    'A [link **here**](https://a.example/x_(y) "Title") and <https://b.example> &amp; \\* more.',
    '## Title\n\n- one\n  - two\n\n1. [x] three\n\n> quote\n\n---\n\nend',
    '```js\nlet a\n```\n\n~~~\nb\n~~~\nend',
    '**提示：**请稍等😀，这是**「重要」**的',
    'Intro\n\n| a | b |\n|:--|--:|\n| **1** | `2` |\n| 3 | 4 |\n| 5 | 6 |\n\nend',
    'Claim[^1] more.\n\n[^1]: Note.\n\n[a]: https://a.example "Title"\n',
    'H<sub>2</sub>O<br />and <kbd>K</kbd>\n\n> [!NOTE]\n> Hot\n\n<details>\n<summary>Why</summary>\nSo\n</details>\nend',
    '| a | b |\n|-|-|\n| `x | y` | $|z|$ |\n',
    'So $x_1$ and \\(y\\).\n\n$$\na\n= b\n$$\n\nend',
  ])('%j only ever grows', (text) => {
    const visible = (frame: HTMLElement): string => frame.textContent.replace(/\s/g, '');
    const whole = visible(mount({ math: temml })(text, false));
    for (const frame of frames(text, { math: temml })) {
      expect(whole.slice(0, visible(frame).length)).toBe(visible(frame));
      expect(frame.querySelectorAll('table').length).toBeLessThan(2);
    }
  });

  test.each([
    ['**bol', '<p><strong>bol</strong></p>'],
    ['**bold** and `co', '<p><strong>bold</strong> and <code>co</code></p>'],
    ['2*3 is ~6, a_b, $4', '<p>2*3 is ~6, a_b, $4</p>'],
    ['[text](https://a.exa', '<p>text</p>'],
    ['a ![alt](https://a.exa', '<p>a </p>'],
    ['Title\n-', '<p>Title</p>'],
    ['**open\n\nnext', '<p>**open</p><p>next</p>'],
  ])('%j shows as %j', (text, html) => {
    expect(bareHtml(text, { streaming: true, math: temml })).toBe(html);
  });
});

describe('an update draws only what is new', () => {
  test.each([
    ['paragraphs', '', '*a* [b]\n\n'],
    ['list', '', '- *a*\n'],
    ['list inside a quote', '', '> 1. *a*\n'],
    ['table', '| h |\n|---|\n', '| *a* |\n'],
    ['paragraph', '', `*a* ${'word '.repeat(200)}`],
  ])('%s', (_, head, unit) => {
    let draws = 0;
    const em = (props: JSX.IntrinsicElements['em']): ReactNode => {
      draws++;
      return <em {...props} />;
    };
    const view = (text: string, streaming: boolean): ReactNode => (
      <Markdown streaming={streaming} components={{ em }} imageOrigins={['self']} citations={[]}>
        {text}
      </Markdown>
    );
    const text = head + unit.repeat(250);
    const { container, rerender } = render(view(text, true));
    const first = container.querySelector('em');

    draws = 0;
    rerender(view(text + unit, true));
    rerender(view(`${text}${unit}\n\n[unrelated]: /url\n`, false));
    expect(draws).toBeLessThan(20);
    expect(container.querySelectorAll('em')).toHaveLength(251);
    expect(container.querySelector('em')).toBe(first);
  });
});

test('a late definition reaches an early block, and footnotes are apart in each message', () => {
  const text = `See [the docs] and this[^a].\n\n${'more\n\n'.repeat(100)}[the docs]: /docs\n\n[^a]: Note.`;
  const messages = [mount(), mount()].map((show) => {
    show(text.slice(0, 100), true);
    return show(text, false);
  });
  for (const message of messages) {
    const [docs, footnote] = [...message.querySelectorAll('a')].map((link) => link.getAttribute('href') ?? '');
    expect(docs).toBe('/docs');
    expect(document.getElementById(footnote?.slice(1) ?? '')).toBe(message.querySelector('[role=note]'));
  }
});

describe('a text that was cut off', () => {
  test.each([
    ['Some **bol', '<p>Some <strong>bol</strong></p>'],
    ['Run `npm i', '<p>Run <code>npm i</code></p>'],
    ['See [the docs](https://a.exa', '<p>See the docs</p>'],
    ['Title\n-', '<p>Title</p>'],
    ['The answer:\n\n12', '<p>The answer:</p><p>12</p>'],
    ['| Name | Pri', '<p>| Name | Pri</p>'],
    ['So \\(a * b * \\{c', '<p>So \\(a * b * \\{c</p>'],
    ['$$\na\n- b', '$$\na\n- b'],
    ['Claim[^1] and', '<p>Claim[^1] and</p>'],
  ])('%j keeps its syntax closed and loses no words', (text, html) => {
    expect(bareHtml(text, { isCut: true, math: temml })).toBe(html);
  });

  test('tells a block of code that nothing more is coming', () => {
    const components = { codeBlock: ({ streaming }: { streaming: boolean }) => String(streaming) };
    expect(bareHtml('```js\nlet a', { isCut: true, components })).toBe('false');
  });
});
