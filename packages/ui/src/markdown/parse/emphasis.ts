import { asParent, MAX_INLINE_DEPTH, type Delimiter, type Inline } from './inlines.js';

const SPACE = /^[\t\n\f\r\p{Zs}]?$/u;
const PUNCTUATION = /[\p{P}\p{S}]/u;
const CJK = /[\p{sc=Han}\p{sc=Hangul}\u3001-\u30FF\uFF01-\uFFEF]/u;
const OPERAND = /[\p{N}\p{sc=Latin}\p{sc=Greek})\]%]/u;
const EXPONENT = /^(?:[\d(]|[a-z]\b(?!\*\*))/;

/** Whether stars are arithmetic or a wildcard, as in `2*3`, `x**2`, `*.js` and `COUNT(*)`. */
function isOperator(stars: string, before: string, after: string): boolean {
  if (stars === '*') return OPERAND.test(before) || /^[./)]/.test(after);
  return stars === '**' && ((OPERAND.test(before) && EXPONENT.test(after)) || after.startsWith('/*'));
}

/** Decides from its neighbours whether the run from `start` to `end` can open or close emphasis. */
export function readDelimiter(source: string, start: number, end: number): Delimiter {
  const text = source.slice(start, end);
  const before = Array.from(source.slice(Math.max(0, start - 2), start)).pop() ?? '';
  const [after = ''] = source.slice(end, end + 2);
  // CommonMark expects a space on the far side of punctuation, and these scripts are written without spaces.
  const isInCjk = CJK.test(before + after);
  const isBoundary = (character: string): boolean => SPACE.test(character) || PUNCTUATION.test(character);
  const flanks = (inner: string, outer: string): boolean =>
    !SPACE.test(inner) && (isInCjk || !PUNCTUATION.test(inner) || isBoundary(outer));

  // Inside a word, these are a snake_case name or a range such as 1~2.
  const needsBoundary = text.startsWith('_') || text === '~';
  const isValid = !text.startsWith('~~~') && !/^(?:\d\*\d|\/\*+\/|\/\*\.|\(\*\))$/.test(before + text + after);
  const mayOpen = isValid && (isInCjk || !isOperator(text, before, source.slice(end, end + 3)));
  return {
    type: 'delimiter',
    text,
    runLength: text.length,
    canOpen: mayOpen && flanks(after, before) && (!needsBoundary || isBoundary(before)),
    canClose: isValid && flanks(before, after) && (!needsBoundary || isBoundary(after)),
  };
}

function canPair(opener: Delimiter, closer: Delimiter): boolean {
  if (opener.tag || closer.tag) return opener.tag === closer.tag;
  if (opener.text[0] !== closer.text[0]) return false;
  if (closer.text.startsWith('~')) return opener.runLength === closer.runLength;
  // CommonMark's rule of three, which tells `*a**b*` from `*a*` beside `*b*`.
  const isAmbiguous = opener.canClose || closer.canOpen;
  return !isAmbiguous || (opener.runLength + closer.runLength) % 3 !== 0 || closer.runLength % 3 === 0;
}

/** A lone `~` usually means "about", and a `*` inside a word "times". */
function isLikelyToClose({ text, canClose }: Delimiter): boolean {
  return text.length > 1 || (text !== '~' && !canClose);
}

/** Turns paired delimiters into emphasis. With `growing`, those still open are taken to close at the end. */
export function pairDelimiters(nodes: Inline[], growing: boolean): Inline[] {
  const output: Inline[] = [];
  const openers: { opener: Delimiter; at: number }[] = [];
  /** For each kind of closer, how much of `output` is known to hold no partner. It keeps the search linear. */
  const searched = new Map<string, number>();

  /** Wraps what follows an opener, and gives how many of its characters that used. */
  function wrap(index: number, available: number): number {
    const { opener, at } = openers[index] as (typeof openers)[number];
    const used = opener.tag ? Infinity : Math.min(2, opener.text.length, available);
    const marker = opener.text.slice(0, used);
    const parent = asParent(output.slice(at + 1));
    if (parent.depth > MAX_INLINE_DEPTH) {
      openers.length = 0;
      return 0;
    }
    opener.text = opener.text.slice(used);
    output.length = opener.text ? at + 1 : at;
    openers.length = opener.text ? index + 1 : index;
    for (const [kind, length] of searched) searched.set(kind, Math.min(length, at));
    output.push({ type: opener.tag ?? (marker.startsWith('~') ? 'del' : used === 2 ? 'strong' : 'em'), ...parent });
    return used;
  }

  function findOpener(closer: Delimiter): number {
    const kind = closer.tag ?? `${closer.text[0]}${closer.runLength % 3}${closer.canOpen}`;
    const floor = searched.get(kind) ?? 0;
    for (let index = openers.length - 1; index >= 0; index--) {
      const { opener, at } = openers[index] as (typeof openers)[number];
      if (at < floor) break;
      if (canPair(opener, closer)) return index;
    }
    searched.set(kind, output.length);
    return -1;
  }

  for (const node of nodes) {
    if (node.type === 'delimiter') {
      while (node.canClose && node.text) {
        const index = findOpener(node);
        if (index < 0) break;
        node.text = node.text.slice(wrap(index, node.text.length));
      }
      if (!node.text) continue;
      if (node.canOpen) openers.push({ opener: node, at: output.length });
    }
    output.push(node);
  }

  for (let last = openers.at(-1); growing && last; last = openers.at(-1)) {
    if (isLikelyToClose(last.opener)) wrap(openers.length - 1, 2);
    else openers.pop();
  }
  return output;
}
