import type { ReactNode } from 'react';
import { useSharedContext } from '#react';
import { useLabels } from '../settings.js';
import { threadLabels } from './labels.js';

/** Says what the page sends with each message. */
export function SharedContextList(): ReactNode {
  const labels = useLabels(threadLabels);
  const shown = useSharedContext().filter(({ label }) => label);
  if (shown.length === 0) return null;
  return (
    <ul className="tc-shared" aria-label={labels.sharedContext}>
      {shown.map(({ name, label = '', isShared }) => (
        <li key={name} className="tc-clipped" data-shared={isShared} dir="auto">
          {isShared ? labels.sharing(label) : labels.notSharing(label)}
        </li>
      ))}
    </ul>
  );
}
