import type { ReactNode } from 'react';
import type { Answer, AnyToolUIPart } from '#core';
import { useChatState, useUnsentAnswer } from '#react';
import { useLabels } from '../settings.js';
import { ToolIcon } from './controls.js';
import { isNested, Scalar, shorten } from './fields.js';
import { toolLabels } from './labels.js';

const MAX_ANSWER_LENGTH = 80;

/** Something about an answer that the person would not expect. */
export function Warning({ kind, children }: { kind: string; children: ReactNode }): ReactNode {
  return (
    <p className="tc-tool-warning" data-kind={kind}>
      <ToolIcon name="warning" />
      <span>{children}</span>
    </p>
  );
}

/** Says that the person's answer did not reach the server, and what it was where no form shows that. */
export function NotSent({ part, showsValue }: { part: AnyToolUIPart; showsValue?: boolean }): ReactNode {
  const answer = useUnsentAnswer(part);
  return answer && <AnswerNote answer={answer} showsValue={showsValue} />;
}

function AnswerNote({ answer, showsValue }: { answer: Answer; showsValue?: boolean }): ReactNode {
  const labels = useLabels(toolLabels);
  const isRefused = useChatState((state) => state.error?.code === 'invalid_answer');
  if (isRefused) return <Warning kind="refused">{labels.answerRefused}</Warning>;
  if ('approved' in answer) {
    return <Warning kind="unsent">{answer.approved ? labels.approvalNotSent : labels.denialNotSent}</Warning>;
  }
  const output = showsValue && 'output' in answer && !isNested(answer.output) ? answer.output : undefined;
  return (
    <Warning kind="unsent">
      {labels.answerNotSent}{' '}
      {output !== undefined && (
        <Scalar value={typeof output === 'string' ? shorten(output, MAX_ANSWER_LENGTH) : output} />
      )}
    </Warning>
  );
}
