import type { ReactNode } from 'react';
import { useChatContext } from '#react';
import { thenFocusComposer } from './focus.js';

/** Sends a ready-made message, and leaves the draft alone. */
export function PromptButton({ prompt, label }: { prompt: string; label: ReactNode }): ReactNode {
  const chat = useChatContext();
  return (
    <button
      type="button"
      className="tc-starter"
      dir="auto"
      onClick={(event) => {
        thenFocusComposer(event);
        void chat.sendMessage(prompt);
      }}
    >
      {label}
    </button>
  );
}
