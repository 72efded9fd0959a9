import type { ReactNode } from 'react';

// Controls, direction marks and whatever else has no ink. Line breaks, tabs and the glue inside emoji are let through.
const INVISIBLE =
  /(?![\t\n]|\r\n|(?<=\p{ExtPict})\ufe0f|(?<=[\p{ExtPict}\p{EMod}]\ufe0f?)\u200d\p{ExtPict})([\p{Cc}\p{Cf}\p{DI}\u2028\u2029\u2800])/gu;
const MAX_MARKED_PIECES = 400;

const codePoint = (character: string): string =>
  `[U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`;

/** Text with each invisible or direction-changing character spelled out, so that it reads as it is. */
export function reveal(text: string): ReactNode {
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
