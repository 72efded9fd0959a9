import type { ReactNode } from 'react';
import { isReplying, useChatState } from '#react';
import { useLabels } from '../settings.js';
import { threadLabels } from './labels.js';
import { PromptButton } from './prompt-button.js';
import type { ChatProps } from './props.js';

/** What stands in a thread that has no messages: its outline while it loads, word that it is gone, or the welcome. */
export function EmptyThread({ welcome, starters = [] }: Pick<ChatProps, 'welcome' | 'starters'>): ReactNode {
  const labels = useLabels(threadLabels);
  const isEmpty = useChatState(({ messages, error }) => messages.length === 0 && !error);
  // With no message, a chat is busy only while Retry loads it.
  const isLoading = useChatState((state) => state.isLoading || isReplying(state));
  const isDeleted = useChatState((state) => state.isDeleted);

  if (!isEmpty) return null;
  if (isLoading) return <div className="tc-skeleton" role="progressbar" aria-label={labels.loading} />;
  if (isDeleted) {
    return (
      <div className="tc-welcome tc-deleted" role="alert">
        <h2 className="tc-greeting">{labels.chatDeleted}</h2>
        <p className="tc-deleted-hint">{labels.chatDeletedHint}</p>
      </div>
    );
  }
  return (
    <div className="tc-welcome">
      {typeof welcome === 'object' ? (
        <div data-tc-slot="">{welcome}</div>
      ) : (
        <h2 className="tc-greeting">{welcome ?? labels.welcome}</h2>
      )}
      <div className="tc-starters">
        {starters.map((starter) => {
          const { label, prompt } = typeof starter === 'string' ? { label: starter, prompt: starter } : starter;
          return <PromptButton key={prompt} prompt={prompt} label={label} />;
        })}
      </div>
    </div>
  );
}
