// Each piece of text ends in a numbered marker, by which a page is checked for the whole answer.
const WORDS = (
  'the a of to and in that for with as on by stream reply thread model tool value request server browser ' +
  'message answer result change number order account report window simple careful quickly because between'
).split(' ');
const WIDE_WORDS = ['東京', '天気', '予報は', '明日の', '会议', '结果', '안녕하세요', '🙂', '👩‍👩‍👧', '🇯🇵', '、'];

export const marker = (n: number): string => `k${n}k`;
export const markersIn = (text: string): string[] => text.match(/k\d+k/g) ?? [];

/** The same words for the same `n`. */
function words(n: number, count: number, from = WORDS): string[] {
  let seed = n + 1;
  return Array.from({ length: count }, () => from[(seed = (seed * 48_271) % 2_147_483_647) % from.length]!);
}

const phrase = (n: number, count: number): string => words(n, count).join(' ');
const sentence = (n: number): string => `The ${phrase(n, 14)} ${marker(n)}. `;
const codeLine = (n: number): string => `const item${n} = await load('${phrase(n, 2)}', ${n}); // ${marker(n)}\n`;
const tableRow = (n: number): string => `| ${marker(n)} | ${phrase(n, 3)} | ${(n * 37) % 1000} |\n`;
const listItem = (n: number): string => `- **${phrase(n, 2)}** ${phrase(n + 1, 6)} ${marker(n)}\n`;
const TABLE_HEAD = '| Key | Name | Amount |\n| --- | --- | ---: |\n';

export const times = <Item>(count: number, item: (n: number) => Item): Item[] =>
  Array.from({ length: count }, (_, n) => item(n));

const repeat = (count: number, piece: (n: number) => string, first = 0): string =>
  times(count, (n) => piece(first + n)).join('');

/** Whole pieces, until there are `length` characters. */
function fill(length: number, piece: (n: number) => string): string {
  let text = '';
  for (let n = 0; text.length < length; n++) text += piece(n);
  return text;
}

const richParagraph = (n: number): string =>
  `${sentence(n)}See **${phrase(n, 2)}**, \`${phrase(n, 1)}\` and [${phrase(n + 1, 2)}](https://example.com/${n}). ` +
  `${sentence(n + 1)}\n`;

const BLOCKS: Array<(first: number) => string> = [
  (n) => `## ${phrase(n, 3)} ${marker(n)}\n`,
  richParagraph,
  (n) => repeat(4, listItem, n),
  (n) => `${repeat(4, sentence, n)}\n`,
  (n) => `\`\`\`ts\n${repeat(6, codeLine, n)}\`\`\`\n`,
  richParagraph,
  (n) => TABLE_HEAD + repeat(4, tableRow, n),
];

export const prose = (length: number): string => fill(length, (n) => `${repeat(5, sentence, n * 5)}\n\n`);
export const markdown = (length: number): string => fill(length, (n) => `${BLOCKS[n % BLOCKS.length]!(n * 10)}\n`);
export const paragraph = (length: number): string => fill(length, sentence);
export const list = (items: number): string => repeat(items, listItem);
export const table = (rows: number): string => TABLE_HEAD + repeat(rows, tableRow);
export const codeFence = (lines: number): string => `\`\`\`ts\n${repeat(lines, codeLine)}\`\`\`\n`;
export const cjkAndEmoji = (length: number): string =>
  fill(length, (n) => `${words(n, 60, WIDE_WORDS).join('')}。${marker(n)}\n\n`);

/** Records whose JSON is about `length` characters. */
export const records = (length: number): object[] =>
  times(Math.round(length / 80), (n) => ({ id: n, name: phrase(n, 4), tags: words(n + 1, 2), done: n % 2 === 0 }));

export interface TextMessage {
  id: string;
  role: 'user' | 'assistant';
  text: string;
}

/** Numbered past any reply's markers. */
export const history = (count: number): TextMessage[] =>
  times(count, (index) => {
    const n = 1_000_000 + index * 10;
    const id = `message-${index}`;
    if (index % 2 === 0) return { id, role: 'user', text: sentence(n) };
    return { id, role: 'assistant', text: `${richParagraph(n)}\n${repeat(3, listItem, n + 2)}` };
  });
