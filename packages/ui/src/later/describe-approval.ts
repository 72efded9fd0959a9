import { getToolCallInfo, whoActs, type AnyToolUIPart, type Approvers } from '#core';
import { useLabels, useLocale } from '../settings.js';
import { laterLabels } from './labels.js';

interface Person {
  id: string;
  name?: string;
}

interface ApprovalWords {
  nameOf: (person: Person) => string;
  /** Who is waited for, and who has approved so far. */
  waiting: (approvers: Approvers, approvedBy: Person[]) => string;
  /** How a call stands with its approvers. A request that ended without a decision has nothing to say. */
  standing: (part: AnyToolUIPart) => string | undefined;
}

/** Whether a call can outlast its turn: other people decide on it, or the app gives its result later. */
export function isLaterCall(part: AnyToolUIPart): boolean {
  const { approvers, deferredUntil } = getToolCallInfo(part);
  return approvers !== undefined || deferredUntil !== undefined;
}

/** Whether such a call is still waiting, so that the person can cancel it. */
export function isAwaited(part: AnyToolUIPart): boolean {
  const actor = whoActs(part);
  return actor === 'approvers' || actor === 'app';
}

export function useApprovalWords(): ApprovalWords {
  const labels = useLabels(laterLabels);
  const locale = useLocale();
  const nameOf = ({ id, name }: Person): string => name || labels.personName(id);
  // The default sentences are English, whatever the browser's language.
  const list = (names: string[], type: Intl.ListFormatType = 'conjunction'): string =>
    new Intl.ListFormat(locale ?? 'en', { type }).format(names);

  function waiting({ roles = [], users = [], count = 1 }: Approvers, approvedBy: Person[]): string {
    const undecided = users.filter((id) => !approvedBy.some((person) => person.id === id));
    const names = new Set([
      ...roles.map((role) => labels.approverRole(role)),
      ...undecided.map((id) => nameOf({ id })),
    ]);
    const from = list([...names], 'disjunction');
    if (approvedBy.length === 0) return labels.awaitingApproval(from, count);
    return labels.approvedSoFar(list(approvedBy.map(nameOf)), from, count - approvedBy.length);
  }

  function standing(part: AnyToolUIPart): string | undefined {
    const { approvers, approvedBy = [], decision, outcome } = getToolCallInfo(part);
    if (!approvers) return undefined;
    if (whoActs(part) === 'approvers') return waiting(approvers, approvedBy);
    if (part.approval?.approved) return approvedBy[0] && labels.approvedBy(list(approvedBy.map(nameOf)));
    return decision && !outcome ? labels.deniedBy(nameOf({ id: decision.by, name: decision.name })) : undefined;
  }

  return { nameOf, waiting, standing };
}
