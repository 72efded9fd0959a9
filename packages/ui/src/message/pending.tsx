import { memo, useContext, type ReactNode } from 'react';
import { flag } from '#react';
import { ViewContext } from '../chat/contexts.js';
import { extra } from '../chat/load-extras.js';

const Silence = extra('Silence');

/** The sign that more is coming. It is as tall as the row of actions that replaces it. */
export const Pending = memo(function Pending({ isWriting = false }: { isWriting?: boolean }): ReactNode {
  const { Pending: Replacement } = useContext(ViewContext).components ?? {};
  return (
    <div
      className="tc-pending"
      data-tc-slot={Replacement && ''}
      data-dot={flag(!Replacement)}
      data-writing={flag(isWriting)}
    >
      {Replacement && <Replacement />}
      <Silence />
    </div>
  );
});
