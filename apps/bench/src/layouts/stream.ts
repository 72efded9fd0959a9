import { decode, encode } from 'gpt-tokenizer/encoding/o200k_base';

export const LIBRARIES = { toolchat: 'toolchat', 'json-render': 'json-render', OpenUI: 'openui' } as const;
export type Library = keyof typeof LIBRARIES;

interface Leaf {
  type: 'Metric' | 'Text';
  props: Record<string, string>;
}

interface Card {
  id: string;
  title: string;
  leaves: Leaf[];
}

/** A stack of cards with four leaves each, and `count` nodes in all. */
function cardsOf(count: number): Card[] {
  const cards: Card[] = [];
  for (let index = 0; index < count - 1; index++) {
    const leaves = cards.at(-1)?.leaves;
    if (index % 5 === 0) cards.push({ id: `card${index}`, title: `Store ${index}`, leaves: [] });
    else if (index % 5 === 4) leaves?.push({ type: 'Text', props: { text: `Sales held steady in week ${index}.` } });
    else leaves?.push({ type: 'Metric', props: { label: `Figure ${index}`, value: `${index * 37} units` } });
  }
  return cards;
}

/** Each format puts a parent before its children, so that all three draw as they go. */
const FORMATS: Record<Library, (cards: Card[]) => string> = {
  toolchat(cards) {
    const children = cards.map(({ title, leaves }) => ({
      type: 'Card',
      title,
      children: leaves.map(({ type, props }) => ({ type, ...props })),
    }));
    return JSON.stringify({ type: 'Stack', children });
  },
  'json-render'(cards) {
    const add = (path: string, value: unknown): string => `${JSON.stringify({ op: 'add', path, value })}\n`;
    const element = (id: string, type: string, props: object, children: string[] = []): string =>
      add(`/elements/${id}`, { type, props, children });
    const elements = cards.flatMap(({ id, title, leaves }) => [
      element(
        id,
        'Card',
        { title },
        leaves.map((_leaf, index) => `${id}-${index}`),
      ),
      ...leaves.map(({ type, props }, index) => element(`${id}-${index}`, type, props)),
    ]);
    return [
      add('/root', 'root'),
      element(
        'root',
        'Stack',
        {},
        cards.map(({ id }) => id),
      ),
      ...elements,
    ].join('');
  },
  OpenUI(cards) {
    const leaf = ({ type, props }: Leaf): string => `${type}(${JSON.stringify(Object.values(props)).slice(1, -1)})`;
    const lines = cards.map(({ id, title, leaves }) => `${id} = Card("${title}", [${leaves.map(leaf).join(', ')}])\n`);
    return `root = Stack([${cards.map(({ id }) => id).join(', ')}])\n${lines.join('')}`;
  },
};

/** The same layout in a library's format, cut into deltas of whole tokens, and the text that it shows in the end. */
export function layoutStream(
  library: Library,
  nodes: number,
  tokensInDelta: number,
): { deltas: string[]; text: string } {
  const cards = cardsOf(nodes);
  const tokens = encode(FORMATS[library](cards));
  const deltas = Array.from({ length: Math.ceil(tokens.length / tokensInDelta) }, (_, index) =>
    decode(tokens.slice(index * tokensInDelta, (index + 1) * tokensInDelta)),
  );
  const text = cards.flatMap(({ title, leaves }) => [title, ...leaves.flatMap(({ props }) => Object.values(props))]);
  return { deltas, text: text.join('') };
}
