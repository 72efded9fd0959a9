import { useState, type ReactNode } from 'react';
import { useLabels } from '../../settings.js';
import { Button } from '../controls.js';
import { reveal } from '../revealed.js';
import { jsonLabels } from './json-labels.js';

const STEP = 20_000;

interface LongTextProps {
  /** Gives at most `length` characters from the start of the text. */
  read: (length: number) => string;
  initialLength: number;
}

/** Text that grows a step at a time, since the browser is slow to lay out megabytes. */
export function LongText({ read, initialLength }: LongTextProps): ReactNode {
  const labels = useLabels(jsonLabels);
  const [length, setLength] = useState(initialLength);
  const text = read(length + 1);
  if (text.length <= length && length === initialLength) return reveal(text);
  const hasMore = text.length > length;

  return (
    <span className="tc-long-text" tabIndex={-1}>
      {reveal(hasMore ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}… ` : text)}
      {hasMore && (
        <Button
          variant="quiet"
          onClick={(event) => {
            // The button moves out of sight or goes, so the text takes the focus.
            event.currentTarget.parentElement?.focus({ preventScroll: true });
            setLength(length + STEP);
          }}
        >
          {labels.moreOfValue}
        </Button>
      )}
    </span>
  );
}
