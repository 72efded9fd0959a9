import { useContext, type ReactNode } from 'react';
import { ViewContext } from '../chat/contexts.js';

/** The sign that more is coming. It is as tall as the row of actions that replaces it. */
export function Pending(): ReactNode {
  const { Pending: Replacement } = useContext(ViewContext).components ?? {};
  return (
    <div className="tc-pending" data-tc-slot={Replacement && ''}>
      {Replacement && <Replacement />}
    </div>
  );
}
