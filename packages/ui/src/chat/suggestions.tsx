import type { ReactNode } from 'react';
import { useChatContext, useSuggestions } from '#react';
import { feedbackLabels } from '../message/feedback-labels.js';
import { useLabels } from '../settings.js';
import { thenFocusComposer } from './focus.js';

/** The follow-ups under the newest reply. Each sends its own text, and leaves the draft alone. */
export function Suggestions(): ReactNode {
  const labels = useLabels(feedbackLabels);
  const chat = useChatContext();
  const suggestions = useSuggestions();
  if (suggestions.length === 0) return null;

  return (
    <div className="tc-suggestions" role="group" aria-label={labels.suggestions}>
      {suggestions.map((text) => (
        <button
          key={text}
          type="button"
          className="tc-starter"
          dir="auto"
          onClick={(event) => {
            thenFocusComposer(event);
            void chat.sendMessage(text);
          }}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
