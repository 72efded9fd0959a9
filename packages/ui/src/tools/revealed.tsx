import type { ReactNode } from 'react';

const JOINING_LETTER = '[\u0620-\u06ff\u0900-\u0dff]';
// Line breaks and tabs, the glue inside an emoji, and the joiners that Persian and Indic words are spelled with.
const HARMLESS = [
  '[\t\n]|\r\n',
  '(?<=\\p{ExtPict})\ufe0f|\ufe0f\u20e3',
  '(?<=[\\p{ExtPict}\\p{EMod}]\ufe0f?)\u200d\\p{ExtPict}',
  `(?<=${JOINING_LETTER})[\u200c\u200d]${JOINING_LETTER}`,
].join('|');
// Controls, direction marks and whatever else has no ink.
const INKLESS = '[\\p{Cc}\\p{Cf}\\p{DI}\u2028\u2029\u2800]';
const INVISIBLE = new RegExp(`(?=${INKLESS})(?!${HARMLESS})(.)`, 'su');
/** Spares most pages the compiling of `INVISIBLE`. */
const PLAIN = /^[ -~·]*$/;
const MAX_MARKED_PIECES = 400;

const codePoint = (character: string): string =>
  `[U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`;

/** Text with each invisible or direction-changing character spelled out, so that it reads as it is. */
export function reveal(text: string): ReactNode {
  if (PLAIN.test(text)) return text;
  const pieces = text.split(INVISIBLE).map((piece, index) => (index % 2 ? codePoint(piece) : piece));
  if (pieces.length === 1 || pieces.length > MAX_MARKED_PIECES) return pieces.join('');
  return pieces.map((piece, index) =>
    index % 2 ? (
      <mark key={index} className="tc-invisible">
        {piece}
      </mark>
    ) : (
      piece
    ),
  );
}
