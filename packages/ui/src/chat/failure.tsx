import type { MouseEvent, ReactNode } from 'react';
import type { ChatError } from '#core';
import { useLabels } from '../settings.js';
import { classNames } from './frame.js';
import { ALERT, Icon } from './icon.js';
import { threadLabels } from './labels.js';

interface FailureProps {
  /** What failed. */
  title?: string;
  error?: ChatError;
  className?: string;
  onRetry?: (event: MouseEvent) => unknown;
  /** Buttons in place of the plain Retry. */
  children?: ReactNode;
}

/** The box that says what went wrong. */
export function Failure({ title, error, className, onRetry, children }: FailureProps): ReactNode {
  const labels = useLabels(threadLabels);
  const buttons = onRetry ? (
    <button type="button" className="tc-button" onClick={onRetry}>
      {labels.retry}
    </button>
  ) : (
    children
  );
  return (
    <div className={classNames('tc-error', className)}>
      <Icon path={ALERT} />
      <p className="tc-error-text" role="alert" dir="auto">
        {title && <strong>{title} </strong>}
        {error && labels.error(error)}
      </p>
      {buttons && <div className="tc-error-buttons">{buttons}</div>}
    </div>
  );
}
