import { humanize } from '../tools/labels.js';

export const laterLabels = {
  /** A role in `approvers`. What follows a colon is taken for its tenant, and left out. */
  approverRole: (role: string): string => humanize(role.split(':')[0] || role),
  /** A person who is known only by their id. */
  personName: (id: string): string => id,
  awaitingApproval: (from: string, count: number): string =>
    count === 1 ? `Waiting for approval from ${from}.` : `Waiting for ${count} approvals from ${from}.`,
  approvedSoFar: (names: string, from: string, count: number): string =>
    `Approved so far by ${names}. Waiting for ${count} more from ${from}.`,
  approvedBy: (names: string): string => `Approved by ${names}.`,
  deniedBy: (name: string): string => `Denied by ${name}.`,
  inputEdited: 'Changed by an approver',
  /** What a screen reader says before the old and the new value of a field. */
  editedFrom: 'from',
  editedTo: 'to',
  withdrawRequest: 'Withdraw',
  withdrawRequestFor: (toolTitle: string): string => `Withdraw ${toolTitle}`,
  stopCall: 'Stop',
  stopCallOf: (toolTitle: string): string => `Stop ${toolTitle}`,
  announceCall: (toolTitle: string, news: string): string => `${toolTitle}: ${news}`,
};
