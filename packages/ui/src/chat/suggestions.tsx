import type { ReactNode } from 'react';
import { useSuggestions } from '#react';
import { feedbackLabels } from '../message/feedback-labels.js';
import { useLabels } from '../settings.js';
import { PromptButton } from './prompt-button.js';

/** The follow-ups under the newest reply. */
export function Suggestions(): ReactNode {
  const labels = useLabels(feedbackLabels);
  const suggestions = useSuggestions();
  if (suggestions.length === 0) return null;

  return (
    <div className="tc-suggestions" role="group" aria-label={labels.suggestions}>
      {suggestions.map((text) => (
        <PromptButton key={text} prompt={text} label={text} />
      ))}
    </div>
  );
}
