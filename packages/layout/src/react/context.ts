import { createContext, useContext } from 'react';
import { ChatError } from '#core';

/** What a click in a layout can ask for: a message from the person, or a call to an action tool. */
export type LayoutAction = { message: string } | { tool: string; input: Record<string, unknown> };

/** What `useLayout` gives. */
export interface LayoutState {
  /** The model is still writing the layout. */
  isStreaming: boolean;
  /**
   * Shows the person what will be sent or run, and does it if they confirm. A message that is exactly `label`,
   * the text that they clicked, is sent at once.
   */
  propose: (action: LayoutAction, label?: string) => void;
}

export const LayoutContext = createContext<LayoutState | undefined>(undefined);

/** For a component of your own inside a layout. */
export function useLayout(): LayoutState {
  const state = useContext(LayoutContext);
  if (!state) throw new ChatError('misuse', 'useLayout must be called by a component inside a layout.');
  return state;
}
