import { useContext, type ReactNode } from 'react';
import { announcerLabels, flag, useIsSilent } from '#react';
import { ViewContext } from '../chat/contexts.js';
import { useLabels } from '../settings.js';

/** The sign that more is coming. It is as tall as the row of actions that replaces it. */
export function Pending(): ReactNode {
  const { Pending: Replacement } = useContext(ViewContext).components ?? {};
  const { stillWaiting } = useLabels(announcerLabels);
  const isSilent = useIsSilent();
  return (
    <div className="tc-pending" data-tc-slot={Replacement && ''} data-dot={flag(!Replacement)}>
      {Replacement && <Replacement />}
      {isSilent && <span className="tc-silence">{stillWaiting}</span>}
    </div>
  );
}
