import { useEffect, useState } from 'react';

const FEEDBACK_MS = 2000;

export type CopyState = 'idle' | 'copied' | 'failed';

/** Copies text, and says for a moment whether that worked. */
export function useCopy(getText: () => string): { state: CopyState; copy: () => Promise<void> } {
  const [state, setState] = useState<CopyState>('idle');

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
      setState('failed');
    }
  }

  return { state, copy };
}
