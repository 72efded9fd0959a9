import { useState, type ReactNode } from 'react';
import { flag } from '#react';
import { CopyButton, LongText } from '#ui';

const FIRST_LENGTH = 3000;

interface ValueProps {
  name: string;
  text: string | undefined;
  isError?: boolean;
}

/** One named text, which can be copied whole. */
export function Value({ name, text, isError }: ValueProps): ReactNode {
  if (!text) return null;
  return (
    <div className="tc-inspector-value" role="group" aria-label={name} data-error={flag(isError)}>
      <div className="tc-inspector-name">
        {name}
        <CopyButton getText={() => text} />
      </div>
      <pre className="tc-inspector-text" dir="ltr">
        <LongText read={(length) => text.slice(0, length)} initialLength={FIRST_LENGTH} />
      </pre>
    </div>
  );
}

/** Draws its content only while it is open, because a prompt can have hundreds of messages. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details className="tc-inspector-fold" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary className="tc-inspector-summary">{title}</summary>
      {isOpen && children}
    </details>
  );
}
