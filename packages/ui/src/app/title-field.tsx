import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { isComposing } from '#react';
import { useLabels } from '../settings.js';
import { appLabels } from './app-labels.js';

interface TitleFieldProps {
  title: string;
  /** What was typed before, and refused. */
  typed: string | undefined;
  errorId: string | undefined;
  onDone: (title: string, isSubmitted: boolean) => void;
  onEnter: () => void;
}

/** Leaving the field keeps what it holds. Escape puts the old title back first. */
export function TitleField({ title, typed, errorId, onDone, onEnter }: TitleFieldProps): ReactNode {
  const isSubmitted = useRef(false);

  function handleKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Escape') event.currentTarget.value = title;
    if (event.key !== 'Enter') return;
    event.preventDefault();
    isSubmitted.current = true;
    onEnter();
  }

  return (
    <input
      className="tc-title-input"
      aria-label={useLabels(appLabels).chatTitle}
      dir="auto"
      defaultValue={typed ?? title}
      aria-invalid={errorId !== undefined}
      aria-describedby={errorId}
      autoFocus
      onFocus={(event) => typed ?? event.target.select()}
      onBlur={(event) => onDone(event.target.value.trim(), isSubmitted.current)}
      onKeyDown={handleKeyDown}
    />
  );
}
