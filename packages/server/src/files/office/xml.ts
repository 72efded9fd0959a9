import { Parser } from 'htmlparser2';

const MAX_DEPTH = 200;
/** The characters of the open tags and of what is being read. Parsed, they take many times as much memory. */
const MAX_HELD = 2_000_000;

/** An element that has just ended. Names have no prefix, because each program picks its own. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  parent: XmlElement | undefined;
  /** Its characters, if it has no children. */
  text: string;
  /** What the fold made of its children, joined. */
  content: string;
  /** What its descendants have noted on it, such as a paragraph's style. */
  marks: Record<string, string | undefined>;
}

/** Turns an element into text for its parent. Only open elements are held, so memory does not grow with the file. */
export type Fold = (element: XmlElement) => string | void;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function localAttributes(attributes: Record<string, string>): XmlElement['attributes'] {
  // `r:id`, which links to another part, wins over a plain `id` beside it.
  for (const name of Object.keys(attributes)) {
    if (name.includes(':') && !name.startsWith('xmlns:')) attributes[localName(name)] = attributes[name]!;
  }
  return attributes;
}

/** Takes XML piece by piece. `end` gives what `fold` made of the root, and throws if the XML was not whole. */
export function xmlFolder(fold: Fold): { write: (xml: string) => void; end: () => string } {
  let open: XmlElement | undefined;
  const tagLengths: number[] = [];
  let [written, lastTagEnd] = [0, 0];
  let result: string | undefined;

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (tagLengths.push(parser.endIndex - lastTagEnd) > MAX_DEPTH) throw new Error('The XML is nested too deeply.');
        lastTagEnd = parser.endIndex;
        if (open) open.text = '';
        open = {
          name: localName(name),
          attributes: localAttributes(attributes),
          parent: open,
          text: '',
          content: '',
          marks: {},
        };
      },
      ontext(text) {
        if (open) open.text += text;
      },
      onclosetag() {
        const text = fold(open!) ?? '';
        tagLengths.pop();
        lastTagEnd = parser.endIndex;
        open = open!.parent;
        if (open) open.content += text;
        else result = text;
      },
    },
    { xmlMode: true },
  );

  function write(xml: string): void {
    parser.write(xml);
    written += xml.length;
    const held = tagLengths.reduce((sum, length) => sum + length, written - lastTagEnd);
    if (held > MAX_HELD) throw new Error('An element of the XML is too long.');
  }

  function end(): string {
    if (result === undefined) throw new Error('The XML ends early.');
    return result;
  }

  return { write, end };
}

/** The nearest element around this one that has one of the names. */
export function ancestor({ parent }: XmlElement, ...names: string[]): XmlElement | undefined {
  return !parent || names.includes(parent.name) ? parent : ancestor(parent, ...names);
}

/** Notes a value on the nearest `name` around an element. */
export function mark(element: XmlElement, name: string, marks: XmlElement['marks']): void {
  Object.assign(ancestor(element, name)?.marks ?? {}, marks);
}

export const isOn = (value: string | undefined): boolean => value === '1' || value === 'true' || value === 'on';
