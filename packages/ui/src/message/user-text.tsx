import type { ReactNode } from 'react';
import { splitMentions } from '#core';

/** What a person wrote, with each mention as a chip. */
export function UserText({ text }: { text: string }): ReactNode {
  return splitMentions(text).map((piece, index) =>
    typeof piece === 'string' ? (
      piece
    ) : (
      <bdi key={index} className="tc-mention" data-id={piece.id}>
        @{piece.label}
      </bdi>
    ),
  );
}
