// A very long paragraph is parsed and laid out in pieces, so that an update costs only its last piece and no
// syntax, however it is abused, is searched for further than one piece.
import type { Ending } from './blocks.js';
import { plainText } from './inlines.js';
import { MARK_START } from './marks.js';
import { parseInline } from './parse-inline.js';
import { continues, detach, matchAt } from './scan.js';

export const PIECE_LENGTH = 4096;
const MIN_PIECE_LENGTH = 1024;
/** The data of a `data:` image, which is never cut, and room for what closes the image. */
const BASE64_TAIL = /[a-zA-Z\d+/]*[^]{0,256}/y;
/** Best first: the end of a line or a sentence, then of a word or a clause, then of any text before a span. */
const BREAKS = [/^[^]*(?:\n|[.!?] |[。！？])/, /^[^]*[ ，、]/, /^[^]+/];

interface Piece {
  text: string;
  /** All the text that had a say in where the piece ends. */
  lookedAt: string;
}

/** Cuts a text into pieces, and remembers them for when it has grown. */
export class PhraseSplitter {
  #known: Piece[] = [];

  split(text: string): string[] {
    const pieces: Piece[] = [];
    let start = 0;
    for (;;) {
      const known = this.#known[pieces.length];
      const isSame = known && text.length > start + known.lookedAt.length && continues(text, known.lookedAt, start);
      const piece = isSame ? known : cutPiece(text, start);
      if (!piece) break;
      pieces.push(piece);
      start += piece.text.length;
    }
    this.#known = pieces;
    return [...pieces.map((piece) => piece.text), detach(text.slice(start))];
  }
}

function cutPiece(text: string, start: number): Piece | undefined {
  const limit = start + PIECE_LENGTH;
  const imageData = isInImageData(text.slice(start, limit)) ? matchAt(BASE64_TAIL, text, limit)?.[0] : undefined;
  const end = limit + (imageData?.length ?? 0);
  if (end >= text.length) return undefined;
  const lookedAt = detach(text.slice(start, end));
  // As a growing text first, since what is open at the end may be closed just beyond it.
  const cut = findBreak(lookedAt, 'growing') ?? findBreak(lookedAt, 'whole') ?? forceBreak(lookedAt);
  return { text: lookedAt.slice(0, cut), lookedAt };
}

function isInImageData(text: string): boolean {
  const data = text.lastIndexOf(';base64,');
  return data >= 0 && !text.includes(')', data);
}

/** The last good place to cut that is outside every link, code span and emphasis. */
function findBreak(text: string, ending: Ending): number | undefined {
  // Marks are made plain text here, so that they count towards the offsets.
  const nodes = parseInline(text.replaceAll(MARK_START, '0'), { ending, find: () => undefined });
  for (const pattern of BREAKS) {
    for (const node of nodes.toReversed()) {
      if (!('start' in node) || node.start === undefined) continue;
      const length = pattern.exec(plainText([node]))?.[0].length;
      const cut = node.start + (length ?? 0);
      if (length && cut >= MIN_PIECE_LENGTH && cut < text.length - 1) return cut;
    }
  }
  return undefined;
}

function forceBreak(text: string): number {
  const afterSyntax = Math.max(text.lastIndexOf(' ') + 1, text.lastIndexOf(')') + 1, text.lastIndexOf(MARK_START));
  if (afterSyntax >= MIN_PIECE_LENGTH) return afterSyntax;
  // The last character may be incomplete: an emoji can be many code points.
  const lastCharacter = new Intl.Segmenter().segment(text).containing(text.length - 3)?.index ?? 0;
  return lastCharacter >= MIN_PIECE_LENGTH ? lastCharacter : text.length;
}
