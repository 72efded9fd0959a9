import { useState, type ReactNode } from 'react';
import { toolCallsOf } from '#core';
import { isReplying, useChatContext } from '#react';
import { lazyModule } from '../lazy-module.js';
import type { SidePanelProps } from './side-panel.js';

const panelModule = lazyModule(() => import('./side-panel.js'));

/** Puts a call's view in the side panel. If that cannot load, the view stays in the thread. */
export function InPanel(props: Omit<SidePanelProps, 'isNew'>): ReactNode {
  const chat = useChatContext();
  const [isNew] = useState(() => {
    const state = chat.getState();
    const calls = isReplying(state) ? toolCallsOf(state.messages.at(-1)) : [];
    return calls.some(({ toolCallId }) => toolCallId === props.part.toolCallId);
  });
  const module = panelModule.use();
  if (module) return <module.SidePanel {...props} isNew={isNew} />;
  return module === null ? props.children : <div className="tc-side-entry" aria-busy />;
}
