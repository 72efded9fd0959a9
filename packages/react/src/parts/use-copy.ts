import { useEffect, useState } from 'react';

const FEEDBACK_MS = 2000;

export type CopyState = 'idle' | 'copied' | 'failed';

/** A page on plain HTTP has no `navigator.clipboard`, but may still answer its own copy command. */
function copyByCommand(text: string): boolean {
  let isCopied = false;
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    isCopied = true;
  }
  // Safari runs the command only while something is selected.
  const selection = getSelection();
  const mustSelect = selection?.isCollapsed;
  if (mustSelect) selection.selectAllChildren(document.body);
  document.addEventListener('copy', fill, true);
  try {
    document.execCommand('copy');
  } finally {
    document.removeEventListener('copy', fill, true);
    if (mustSelect) selection.removeAllRanges();
  }
  return isCopied;
}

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
      if (!navigator.clipboard) return setState(copyByCommand(getText()) ? 'copied' : 'failed');
      await navigator.clipboard.writeText(getText());
      setState('copied');
    } catch {
      setState('failed');
    }
  }

  return { state, copy };
}
