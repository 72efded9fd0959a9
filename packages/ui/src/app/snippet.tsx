import type { ReactNode } from 'react';

/** The line in which a search found its text, with the words marked where they are spelled as they were typed. */
export function Snippet({ id, text, search }: { id: string; text: string; search: string }): ReactNode {
  const words = search.match(/[\p{L}\p{N}\p{M}]+/gu);
  // A reply's text is markdown, and these are its commonest marks.
  const line = text.replace(/\*\*|`/g, '');
  const pieces = words ? line.split(new RegExp(`(${words.join('|')})`, 'iu')) : [line];
  return (
    // It describes the thread's button, whose name stays the title.
    <span id={id} className="tc-snippet" dir="auto" aria-hidden>
      {pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))}
    </span>
  );
}
