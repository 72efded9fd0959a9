import { expect, test } from 'vitest';
import { bareHtml, specExamples, type SpecExample } from './test-support/html.js';

const BLOCK_TAG = '</?(?:p|ul|ol|li|blockquote|h\\d|hr|pre)\\b[^>]*>';

function normalize(html: string): string {
  return html
    .replaceAll(' />', '/>')
    .replaceAll('<br/>\n', '<br/>')
    .replace(new RegExp(`\\n?(${BLOCK_TAG})\\n?`, 'g'), '$1');
}

/** Raw HTML is a tag that the example passes through from its input. */
function hasRawHtmlOrImage({ markdown, html }: SpecExample): boolean {
  const tags = markdown.match(/<[a-zA-Z/!?][^\s>]*>?/g) ?? [];

  return html.includes('<img') || tags.some((tag) => html.includes(tag));
}

test('every CommonMark example comes out right, but for five where links differ on purpose', () => {
  const examples = specExamples.filter((example) => example.section !== 'HTML blocks' && !hasRawHtmlOrImage(example));
  const wrong = examples.filter(({ markdown, html }) => normalize(bareHtml(markdown)) !== normalize(html));

  expect(examples.length).toBeGreaterThan(550);
  expect(wrong.map(({ markdown }) => markdown.trim())).toEqual([
    // These schemes are not allowed.
    '<a+b+c:d>',
    '<made-up-scheme://foo,bar>',
    '<localhost:5001/foo>',
    // GFM makes these links.
    'https://example.com',
    'foo@bar.example.com',
  ]);
});
