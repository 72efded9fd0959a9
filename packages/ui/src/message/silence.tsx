import type { ReactNode } from 'react';
import { announcerLabels, useIsSilent } from '#react';
import { useLabels } from '../settings.js';

/** Says so when nothing of the reply has come for a while. */
export function Silence(): ReactNode {
  const { stillWaiting } = useLabels(announcerLabels);
  return useIsSilent() && <span className="tc-silence">{stillWaiting}</span>;
}
