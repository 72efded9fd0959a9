import { useId, type ReactNode } from 'react';
import { getToolCallInfo, isRecord, OUTCOME_TEXT, type AnyToolUIPart } from '#core';
import { useUnsentAnswer, type ToolRenderProps } from '#react';
import { useLabels } from '../settings.js';
import { NotSent } from './answer-notes.js';
import { AnswerButton } from './controls.js';
import { titleOf } from './describe-call.js';
import { Fields } from './fields.js';
import { toolLabels } from './labels.js';
import { LazyForm } from './lazy-views.js';
import { reveal } from './revealed.js';

interface QuestionProps extends Pick<ToolRenderProps, 'addToolOutput'> {
  part: AnyToolUIPart;
}

/** A call that the person answers, in the form that its output schema describes. */
export function Question({ part, addToolOutput }: QuestionProps): ReactNode {
  const labels = useLabels(toolLabels);
  const id = useId();
  const schema = getToolCallInfo(part).outputSchema ?? { type: 'string' };
  const unsent = useUnsentAnswer(part);
  const answer = (output: unknown): void => void addToolOutput({ output });

  const entries = isRecord(part.input) ? Object.entries(part.input) : [];
  const prompt = entries.find(
    ([key, value]) => /^(question|message|prompt)$/.test(key) && value && typeof value === 'string',
  );
  const rest = entries.filter((entry) => entry !== prompt);

  return (
    <div className="tc-tool-card tc-question" role="group" aria-labelledby={id}>
      <p id={id} className="tc-tool-heading" dir="auto">
        {reveal((prompt?.[1] as string | undefined) ?? titleOf(part, labels))}
      </p>
      {rest.length > 0 && <Fields value={Object.fromEntries(rest)} />}
      {!isRecord(part.input) && <Fields value={part.input} />}
      <NotSent part={part} showsValue={schema.type === 'boolean' || 'enum' in schema} />
      {schema.type === 'boolean' ? (
        <div className="tc-tool-actions">
          <AnswerButton variant="primary" onAnswer={() => answer(true)}>
            {labels.yes}
          </AnswerButton>
          <AnswerButton onAnswer={() => answer(false)}>{labels.no}</AnswerButton>
        </div>
      ) : (
        <LazyForm
          schema={schema}
          toolCallId={part.toolCallId}
          defaultValue={unsent && 'output' in unsent ? unsent.output : undefined}
          onSubmit={answer}
          fallback={
            <AnswerButton onAnswer={() => addToolOutput({ state: 'output-error', errorText: OUTCOME_TEXT.skipped })}>
              {labels.skipQuestion}
            </AnswerButton>
          }
        />
      )}
    </div>
  );
}
