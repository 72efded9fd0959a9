import { useEffect, useState, type ReactNode } from 'react';
import { useLabels } from '../settings.js';
import { markdownLabels } from './labels.js';

const FEEDBACK_MS = 2000;

const ICONS = {
  idle: 'M5.5 7A1.5 1.5 0 0 1 7 5.5h5.5A1.5 1.5 0 0 1 14 7v5.5a1.5 1.5 0 0 1-1.5 1.5H7a1.5 1.5 0 0 1-1.5-1.5zM3 10.4A1.5 1.5 0 0 1 2 9V3.5A1.5 1.5 0 0 1 3.5 2H9a1.5 1.5 0 0 1 1.4 1',
  copied: 'm3 8.5 3.5 3.5L13 4.5',
  copyFailed: 'm4 4 8 8m0-8-8 8',
};

export interface CopyButtonProps {
  /** Called on the click, so that long text is not put together for every render. */
  getText: () => string;
  label?: string;
  className?: string;
}

/** An icon button that copies text, and says whether that worked. */
export function CopyButton({ getText, label, className }: CopyButtonProps): ReactNode {
  const labels = useLabels(markdownLabels);
  const [state, setState] = useState<keyof typeof ICONS>('idle');

  useEffect(() => {
    if (state === 'idle') return undefined;
    const timer = setTimeout(() => setState('idle'), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(getText());
      setState('copied');
    } catch {
      setState('copyFailed');
    }
  }

  const name = state === 'idle' ? (label ?? labels.copy) : labels[state];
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
