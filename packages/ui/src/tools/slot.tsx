import type { ReactNode } from 'react';
import { useIsReadOnly } from '../chat/contexts.js';

/** Goes round the app's own view of a call. Nothing says which of its controls act, so a read-only chat disables them all. */
export function wrapView(view: ReactNode, isReadOnly: boolean): ReactNode {
  return isReadOnly ? (
    <fieldset className="tc-tool-view tc-disabled" role="presentation" disabled>
      {view}
    </fieldset>
  ) : (
    <div className="tc-tool-view">{view}</div>
  );
}

interface SlotProps<Props> {
  render: (props: Props) => ReactNode;
  props: Props;
  /** Drawn if the function gives nothing. */
  otherwise?: ReactNode;
}

/** Owns the hooks of a render function, so that they keep their state when the function is a new one. */
export function Slot<Props>({ render, props, otherwise }: SlotProps<Props>): ReactNode {
  const isReadOnly = useIsReadOnly();
  const view = render(props);
  return (!view && otherwise) || wrapView(view, isReadOnly);
}
