import { expect, test } from 'vitest';
import { bareHtml, specExamples, type SpecExample } from './test-support/html.js';

const BLOCK_TAG = '</?(?:p|ul|ol|li|blockquote|h\\d|hr|pre)\\b[^>]*>';

/** Every line break is drawn as one, so the two kinds are not told apart here. */
function normalize(html: string): string {
  return html
    .replaceAll(' />', '/>')
    .replace(/<br\/>\n?/g, '\n')
    .replace(new RegExp(`\\n?(${BLOCK_TAG})\\n?`, 'g'), '$1');
}

/** Raw HTML is a tag that the example passes through from its input. */
function hasRawHtmlOrImage({ markdown, html }: SpecExample): boolean {
  const tags = markdown.match(/<[a-zA-Z/!?][^\s>]*>?/g) ?? [];

  return html.includes('<img') || tags.some((tag) => html.includes(tag));
}

test('every CommonMark example comes out right, but for those that differ on purpose', () => {
  const examples = specExamples.filter((example) => example.section !== 'HTML blocks' && !hasRawHtmlOrImage(example));
  const wrong = examples.filter(({ markdown, html }) => normalize(bareHtml(markdown)) !== normalize(html));

  expect(examples.length).toBeGreaterThan(550);
  expect(wrong.map(({ markdown }) => markdown.trim())).toEqual([
    // A definition's destination must look like an address.
    "[Foo*bar\\]]:my_(url) 'title (with parens)'\n\n[Foo*bar\\]]",
    '[foo]\n\n[foo]: url',
    '[foo]\n\n[foo]: first\n[foo]: second',
    // Two spaces nest under a number.
    '10) foo\n   - bar',
    '1. a\n\n  2. b\n\n   3. c',
    '1. a\n\n  2. b\n\n    3. c',
    // A star inside a word multiplies, and `__foo__` is a name.
    'foo*bar*',
    '5*6*78',
    '__foo, __bar__, baz__',
    '_(__foo__)_',
    '__foo__bar__baz__',
    '_foo __bar__ baz_',
    '__foo __bar__ baz__',
    '**foo*bar*baz**',
    '__foo__',
    // These schemes are not allowed.
    '<a+b+c:d>',
    '<made-up-scheme://foo,bar>',
    '<localhost:5001/foo>',
    // GFM makes these links.
    'https://example.com',
    'foo@bar.example.com',
  ]);
});
