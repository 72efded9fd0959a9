import type { MouseEvent, ReactNode } from 'react';
import { useDraft, useDraftStore } from '#react';
import { useLabels } from '../settings.js';
import { thenFocusComposer } from './focus.js';
import { CROSS, iconButton } from './icon.js';
import { threadLabels } from './labels.js';

/** Says that the draft is an edit that was taken back, and lets the person make it a new message. */
export function Replacing(): ReactNode {
  const labels = useLabels(threadLabels);
  const draft = useDraftStore();
  if (!useDraft(({ replaces }) => replaces !== undefined)) return null;

  function sendAsNew(event: MouseEvent): void {
    thenFocusComposer(event);
    draft.update({ replaces: undefined });
  }

  return (
    <div className="tc-queue">
      <div className="tc-queued">
        <span className="tc-queued-label">{labels.editing}</span>{' '}
        <span className="tc-clipped">{labels.editingHint}</span>
        <button {...iconButton(CROSS, labels.sendAsNew)} onClick={sendAsNew} />
      </div>
    </div>
  );
}
