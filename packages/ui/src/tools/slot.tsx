import type { ReactNode } from 'react';
import { ToolView } from '../read-only/context.js';

interface SlotProps<Props> {
  render: (props: Props) => ReactNode;
  props: Props;
  /** Drawn if the function gives nothing. */
  otherwise?: ReactNode;
}

/** Owns the hooks of a render function, so that they keep their state when the function is a new one. */
export function Slot<Props>({ render, props, otherwise }: SlotProps<Props>): ReactNode {
  const view = render(props);
  return (!view && otherwise) || <ToolView>{view}</ToolView>;
}
