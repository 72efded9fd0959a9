import type { ReactNode } from 'react';
import { useCopy } from '#react';
import { useLabels } from '../settings.js';
import { markdownLabels } from './labels.js';

const ICONS = {
  idle: 'M5.5 7A1.5 1.5 0 0 1 7 5.5h5.5A1.5 1.5 0 0 1 14 7v5.5a1.5 1.5 0 0 1-1.5 1.5H7a1.5 1.5 0 0 1-1.5-1.5zM3 10.4A1.5 1.5 0 0 1 2 9V3.5A1.5 1.5 0 0 1 3.5 2H9a1.5 1.5 0 0 1 1.4 1',
  copied: 'm3 8.5 3.5 3.5L13 4.5',
  failed: 'm4 4 8 8m0-8-8 8',
};

interface CopyButtonProps {
  /** Called on the click, so that long text is not put together for every render. */
  getText: () => string;
  label?: string;
  className?: string;
}

/** An icon button that copies text, and says whether that worked. */
export function CopyButton({ getText, label, className }: CopyButtonProps): ReactNode {
  const labels = useLabels(markdownLabels);
  const { state, copy } = useCopy(getText);
  const name = { idle: label ?? labels.copy, copied: labels.copied, failed: labels.copyFailed }[state];

  return (
    <button
      type="button"
      className={className ? `tc-copy tc-icon-button ${className}` : 'tc-copy tc-icon-button'}
      data-state={state}
      aria-label={name}
      title={name}
      onClick={() => void copy()}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[state]} />
      </svg>
    </button>
  );
}
