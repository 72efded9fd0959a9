import type { ReactNode } from 'react';
import type { ApprovalDecision, ApprovalRequest } from '#core';
import { useApprovalWords } from '../later/describe-approval.js';
import { Time } from '../message/time.js';
import { useLabels } from '../settings.js';
import { ToolIcon } from '../tools/controls.js';
import { toolLabels } from '../tools/labels.js';
import { reveal } from '../tools/revealed.js';
import { inboxLabels } from './labels.js';

const ENDING_ICONS = { succeeded: 'check', failed: 'cross', unknown: 'warning', notRun: 'dash' } as const;

function endingOf({ status, ending }: ApprovalRequest): keyof typeof ENDING_ICONS | undefined {
  if (status !== 'approved' || !ending) return undefined;
  return ending === 'succeeded' || ending === 'failed' || ending === 'unknown' ? ending : 'notRun';
}

/** Who decided a request, when and why, and how its call ended. */
export function History({ request }: { request: ApprovalRequest }): ReactNode {
  const labels = useLabels(inboxLabels);
  const { toolError } = useLabels(toolLabels);
  const { nameOf } = useApprovalWords();
  const ending = endingOf(request);
  if (request.decisions.length === 0) return null;

  function describe({ by, name, approved, input }: ApprovalDecision): string {
    const who = nameOf({ id: by, name });
    if (!approved) return labels.decisionDenied(who);
    return input === undefined ? labels.decisionApproved(who) : labels.decisionEdited(who);
  }

  return (
    <ol className="tc-history" aria-label={labels.requestHistory}>
      {request.decisions.map((decision, index) => (
        <li key={index} className="tc-history-item">
          <ToolIcon name={decision.approved ? 'check' : 'cross'} />
          <bdi>{reveal(describe(decision))}</bdi> <Time at={decision.at} />{' '}
          {decision.reason && (
            <p className="tc-history-reason" dir="auto">
              {reveal(decision.reason)}
            </p>
          )}
        </li>
      ))}
      {ending && (
        <li className="tc-history-item">
          <ToolIcon name={ENDING_ICONS[ending]} />
          {labels.callEnding[ending]}{' '}
          {request.errorText && (
            <p className="tc-history-reason" dir="auto">
              {reveal(toolError(request.errorText))}
            </p>
          )}
        </li>
      )}
    </ol>
  );
}
