import type { ReactNode } from 'react';
import type { ChatError } from '#core';
import { ALERT, Icon } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import { useLabels } from '../settings.js';
import { Button } from '../tools/controls.js';

interface FailureProps {
  /** What failed. */
  title?: string;
  error: ChatError;
  onRetry?: () => unknown;
}

export function Failure({ title, error, onRetry }: FailureProps): ReactNode {
  const labels = useLabels(threadLabels);
  return (
    <div className="tc-error">
      <Icon path={ALERT} />
      <p className="tc-error-text" role="alert" dir="auto">
        {title && <strong>{title} </strong>}
        {labels.error(error)}
      </p>
      {onRetry && (
        <div className="tc-error-buttons">
          <Button onClick={() => void onRetry()}>{labels.retry}</Button>
        </div>
      )}
    </div>
  );
}
