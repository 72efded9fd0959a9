import type { ComponentProps, ReactNode } from 'react';

type ButtonProps = ComponentProps<'button'> & { variant?: 'primary' | 'quiet' | 'danger' };

export function Button({ variant, ...props }: ButtonProps): ReactNode {
  return <button type="button" className="tc-button" data-variant={variant} {...props} />;
}

/** A button for a final answer. The second half of a double click would land on the next card, so it is ignored. */
export function AnswerButton({ onAnswer, ...props }: ButtonProps & { onAnswer: () => unknown }): ReactNode {
  return <Button {...props} onClick={(event) => event.detail < 2 && onAnswer()} />;
}

const PATHS = {
  busy: 'M8 2.5A5.5 5.5 0 1 1 2.5 8',
  check: 'm3.5 8.5 3 3 6-7',
  cross: 'm4.5 4.5 7 7m0-7-7 7',
  dash: 'M4 8h8',
  clock: 'M8 2a6 6 0 1 0 .01 0M8 5v3l2 1',
  warning: 'M8 2l6.5 11.5h-13zm0 4.5V9m0 2.3v.1',
  shield: 'm8 1.5 5.5 2V8c0 3-2.5 5.5-5.5 6.5C5 13.5 2.5 11 2.5 8V3.5zM6 8l1.5 1.5 2.5-3',
  chevron: 'm6.5 4.5 3.5 3.5-3.5 3.5',
};

export type ToolIconName = keyof typeof PATHS;

export function ToolIcon({ name }: { name: ToolIconName }): ReactNode {
  return (
    <svg className="tc-tool-icon" data-icon={name} viewBox="0 0 16 16" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
