import type { ReactNode } from 'react';
import type { ThreadSummary } from '#core';
import type { UseThreadsResult } from '#react';
import { threadLabels } from '../chat/labels.js';
import { useLabels } from '../settings.js';
import { Button } from '../tools/controls.js';
import { appLabels } from './app-labels.js';

interface ListErrorProps {
  lists: UseThreadsResult[];
  /** The threads that the sidebar shows. */
  threads: ThreadSummary[];
}

/** Why a list did not load, or which changes failed. It names them, because Retry may delete a thread. */
export function ListError({ lists, threads }: ListErrorProps): ReactNode {
  const labels = { ...useLabels(threadLabels), ...useLabels(appLabels) };
  const shown = (id: string): ThreadSummary | undefined => threads.find((thread) => thread.id === id);
  const changed = lists.filter(({ failedChanges }) => failedChanges.length > 0);
  const changes = changed
    .flatMap(({ failedChanges }) => failedChanges)
    // A title that failed is back in its field, with its error.
    .filter(({ id, fields }) => fields?.title === undefined || !shown(id));
  const failed = changes.length > 0 ? changed : lists.filter((list) => list.error && !changed.includes(list));
  const error = changes.at(-1)?.error ?? failed[0]?.error;
  if (!error) return null;

  const names = changes.map(({ id, fields }) => labels[fields ? 'chatNotChanged' : 'chatNotDeleted'](shown(id)?.title));

  function retry(): void {
    for (const list of failed) void list.retry();
  }

  function dismiss(): void {
    for (const list of changed) for (const { id } of changes) list.dismiss(id);
  }

  return (
    <div className="tc-list-error">
      <span role="alert">{[...names, labels.error(error)].join(' ')}</span>
      {error.isRetryable && <Button onClick={retry}>{labels.retry}</Button>}
      {changes.length > 0 && (
        <Button variant="quiet" onClick={dismiss}>
          {labels.dismiss}
        </Button>
      )}
    </div>
  );
}
