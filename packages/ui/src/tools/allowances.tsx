import { useId, useRef, type ReactNode } from 'react';
import { getToolName, toolCallsOf } from '#core';
import { useChatContext, useChatState } from '#react';
import { useLabels } from '../settings.js';
import { AnswerButton, ToolIcon } from './controls.js';
import { summarize } from './describe-call.js';
import { toolLabels } from './labels.js';
import { reveal } from './revealed.js';

/** What the person has allowed in this chat, each with a button that takes it back. */
export function Allowances(): ReactNode {
  const labels = useLabels(toolLabels);
  const chat = useChatContext();
  const allowances = useChatState((state) => state.allowances);
  const element = useRef<HTMLDivElement>(null);
  const listId = useId();

  const titleFor = (name: string): string => {
    const calls = chat.getState().messages.flatMap(toolCallsOf);
    return calls.find((call) => getToolName(call) === name)?.title ?? labels.toolTitle(name);
  };
  const revoke = (id: string): Promise<void> => {
    element.current?.focus({ preventScroll: true });
    return chat.revokeAllowance(id);
  };

  // The element stays when it is empty, to hold the focus after the last button has gone.
  return (
    <div ref={element} className="tc-allowances" tabIndex={-1}>
      {allowances.length > 0 && (
        <>
          <ToolIcon name="shield" />
          {labels.allowances}
        </>
      )}
      {allowances.map(({ id, toolName, input }, index) => (
        <span key={id} className="tc-allowance">
          <bdi id={listId + index}>
            {reveal(titleFor(toolName))} <span>{reveal(summarize(input))}</span>
          </bdi>
          <AnswerButton variant="quiet" aria-describedby={listId + index} onAnswer={() => revoke(id)}>
            {labels.revokeAllowance}
          </AnswerButton>
        </span>
      ))}
    </div>
  );
}
