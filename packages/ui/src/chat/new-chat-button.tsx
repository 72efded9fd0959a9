import type { ReactNode } from 'react';
import { useLabels } from '../settings.js';
import { focusComposer } from './focus.js';
import { COMPOSE, iconButton } from './icon.js';
import { threadLabels } from './labels.js';
import type { OpenThread } from './use-thread.js';

export function NewChatButton({ thread }: { thread: OpenThread }): ReactNode {
  const labels = useLabels(threadLabels);
  if (!thread.id) return null;

  return (
    <button
      {...iconButton(COMPOSE, labels.newChat)}
      onClick={(event) => {
        focusComposer(event.currentTarget);
        thread.open(undefined);
      }}
    />
  );
}
