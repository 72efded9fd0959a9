import type { ReactNode } from 'react';
import type { AnyToolUIPart, InspectedCall, InspectedStep } from '#core';
import { inspectorLabels, useLabels, useLocale } from '#ui';
import { Fold, Value } from './value.js';

function formatTime(milliseconds: number | undefined, locale: string | undefined): string | undefined {
  return milliseconds?.toLocaleString(locale, { style: 'unit', unit: 'millisecond' });
}

interface StepProps {
  step: InspectedStep;
  number: number;
  /** The reply's calls, as the chat has them. */
  parts: AnyToolUIPart[];
}

export function Step({ step, number, parts }: StepProps): ReactNode {
  const labels = useLabels(inspectorLabels);
  return (
    <div className="tc-inspector-step" role="group" aria-label={labels.step(number)}>
      <h3 className="tc-inspector-heading">
        {labels.step(number)}
        <span className="tc-inspector-detail">{[...(step.agentPath ?? []), step.model].join(' › ')}</span>
      </h3>
      <Figures step={step} />
      {step.request && <Request request={step.request} />}
      <Value name={labels.stepReasoning} text={step.reasoning} />
      <Value name={labels.stepText} text={step.text} />
      {step.calls.map((call) => (
        <Call key={call.toolCallId} call={call} part={parts.find((part) => part.toolCallId === call.toolCallId)} />
      ))}
      {step.errors.map((error, index) => (
        <Value key={index} name={labels.stepError} text={error} isError />
      ))}
    </div>
  );
}

function Figures({ step }: { step: InspectedStep }): ReactNode {
  const labels = useLabels(inspectorLabels);
  const locale = useLocale();
  const { tokens = {} } = step;
  const figures = [
    [labels.stepTime, formatTime(step.durationMs, locale)],
    [labels.stepFirstOutput, formatTime(step.firstOutputMs, locale)],
    [labels.stepTokensIn, tokens.input?.toLocaleString(locale)],
    [labels.stepTokensCached, tokens.cached?.toLocaleString(locale)],
    [labels.stepTokensOut, tokens.output?.toLocaleString(locale)],
    [labels.stepTokensReasoning, tokens.reasoning?.toLocaleString(locale)],
    [labels.stepFinish, step.finishReason],
  ];
  return (
    <dl className="tc-inspector-figures">
      {figures.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt className="tc-inspector-detail">{name}</dt>
              <dd className="tc-inspector-figure">{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Request({ request }: { request: NonNullable<InspectedStep['request']> }): ReactNode {
  const labels = useLabels(inspectorLabels);
  const { prompt, omitted, tools, settings } = request;
  return (
    <Fold title={labels.stepPrompt(prompt.length + omitted)}>
      {omitted > 0 && <p className="tc-inspector-detail">{labels.stepOmitted(omitted)}</p>}
      {prompt.map(({ role, content }, index) => (
        <Value key={index} name={role} text={content} />
      ))}
      <Value name={labels.stepTools} text={tools} />
      <Value name={labels.stepSettings} text={settings} />
    </Fold>
  );
}

/** What came from outside the loop, such as a person's decision or a browser's result, is read from `part`. */
function Call({ call, part }: { call: InspectedCall; part: AnyToolUIPart | undefined }): ReactNode {
  const labels = useLabels(inspectorLabels);
  const approved = call.verdict === 'user-approval' ? part?.approval?.approved : undefined;
  const facts = [
    call.verdict && labels.callVerdict(call.verdict),
    call.reason,
    approved !== undefined && labels.callDecision(approved),
    formatTime(call.durationMs, useLocale()),
  ];
  return (
    <div className="tc-inspector-call" role="group" aria-label={call.toolName}>
      <h4 className="tc-inspector-heading">
        {call.toolName}
        <span className="tc-inspector-detail">{facts.filter(Boolean).join(' · ')}</span>
      </h4>
      <Value name={labels.callInput} text={call.input} />
      <Value name={labels.callOutput} text={call.output ?? JSON.stringify(part?.output, null, 2)} />
      <Value name={labels.stepError} text={call.error} isError />
      <Value name={labels.callErrorText} text={call.errorText ?? part?.errorText} />
    </div>
  );
}
