import { useState, type ReactNode } from 'react';
import { flag } from '#react';
import { Icon, NEXT } from '../chat/icon.js';

interface DisclosureProps {
  className: string;
  label: string;
  isBusy?: boolean;
  children: ReactNode;
}

/** A quiet line that opens on demand. What it holds costs nothing until then. */
export function Disclosure({ className, label, isBusy, children }: DisclosureProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div className={className}>
      <button
        type="button"
        className="tc-disclosure"
        aria-expanded={isOpen}
        data-busy={flag(isBusy)}
        onClick={() => setIsOpen(!isOpen)}
      >
        {label}
        <Icon path={NEXT} />
      </button>
      {isOpen && children}
    </div>
  );
}
