import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { AnswerButton, mcpAppLabels, reveal, useLabels } from '#ui';

/** An app knows when the person is about to click, and must not be able to put the button there just then. */
const ARMING_MS = 600;
const TEXT_STYLE = { maxHeight: '12rem', overflow: 'auto', overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' } as const;

export interface ConsentRequest {
  id: number;
  kind: 'message' | 'link';
  /** The whole message, or the whole address. */
  text: string;
  answer: (isAllowed: boolean) => void;
}

/** Asks outside the frame, where the app cannot draw. It is not modal, so an app that keeps asking traps nobody. */
export function Consent({ request, title }: { request: ConsentRequest; title: string }): ReactNode {
  const labels = useLabels(mcpAppLabels);
  const headingId = useId();
  const card = useRef<HTMLDivElement>(null);
  const [isArmed, setIsArmed] = useState(false);
  const isMessage = request.kind === 'message';

  useEffect(() => {
    // Only a person who is working in the app is taken to its question.
    if (card.current?.previousElementSibling?.contains(document.activeElement)) card.current.focus();
    const timer = setTimeout(() => setIsArmed(true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);

  function answer(isAllowed: boolean): void {
    card.current?.previousElementSibling?.querySelector('iframe')?.focus({ preventScroll: true });
    request.answer(isAllowed);
  }

  return (
    <div ref={card} role="dialog" className="tc-tool-card tc-approval" tabIndex={-1} aria-labelledby={headingId}>
      <p id={headingId} className="tc-tool-heading">
        {reveal(
          isMessage ? labels.mcpAppAsksToSend(title) : labels.mcpAppAsksToOpen(title, new URL(request.text).host),
        )}
      </p>
      <div className="tc-approval-input" dir={isMessage ? 'auto' : 'ltr'} tabIndex={0} style={TEXT_STYLE}>
        {reveal(request.text)}
      </div>
      <div className="tc-tool-actions">
        <AnswerButton onAnswer={() => answer(false)}>{labels.mcpAppDecline}</AnswerButton>
        <AnswerButton variant="primary" disabled={!isArmed} onAnswer={() => answer(true)}>
          {isMessage ? labels.mcpAppSend : labels.mcpAppOpen}
        </AnswerButton>
      </div>
    </div>
  );
}
