import type { FormLabels } from './form/form-labels.js';
import type { JsonLabels } from './json/json-labels.js';
import type { boundaryLabels } from './part-boundary.js';

export const toolLabels = {
  yes: 'Yes',
  no: 'No',
  emptyValue: 'None',
  approve: 'Approve',
  deny: 'Deny',
  denyReason: 'Reason to deny (optional)',
  editInput: 'Edit',
  cancelEdit: 'Cancel',
  allowSimilar: 'Approve and allow similar',
  allowSimilarHint: (toolTitle: string): string =>
    `Allowing similar lets “${toolTitle}” run again in this chat without asking, for requests like this one. You can revoke that.`,
  approvalNotSent: 'Your approval was not sent.',
  denialNotSent: 'Your denial was not sent.',
  answerNotSent: 'Your answer was not sent.',
  approvedElsewhere: 'This was approved in another tab first, so your decision here did not count.',
  deniedElsewhere: 'This was denied in another tab first, so your decision here did not count.',
  cannotRunHere: 'This page cannot run this. Once approved, it waits for a page that can.',
  approvalNeeded: 'This runs only if you approve it.',
  /** Why a call asks, or did not. It comes from the server, which writes its own reasons in English. */
  approvalReason: (reason: string): string => reason,
  approvalExpires: (time: string): string => `Expires ${time}`,
  allowances: 'Allowed in this chat',
  revokeAllowance: 'Revoke',
  /** Above a call that the person made from the page. */
  calledByYou: 'Your action',
  runTool: 'Run',
  skipQuestion: 'Skip',
  answerRefused: 'That was not accepted. Check it and try again.',
  formFailed: 'The form did not load. Reload the page, or answer in a message.',
  outcomeUnknown: 'This began, but its result was lost. It may have taken effect, so check before you repeat it.',
  toolInput: 'Input',
  toolOriginalInput: 'Before the edit',
  toolResult: 'Result',
  toolPartialResult: 'Unfinished result',
  /** Why a call failed: "The tool failed.", or the message of a `ToolError`. */
  toolError: (text: string): string => text,
  toolCalls: (count: number): string => `${count} tool calls`,
  toolFailures: (count: number): string => `${count} failed`,
  /** The name of a tool that has no `title`. */
  toolTitle: humanize,
  /** The name of a field that has no `title`, in forms, inputs and results. */
  fieldLabel: humanize,
  /** The name of an option that has no `title`. Only what looks like an identifier is reworded, so "en-US" stays. */
  optionLabel: (value: string): string => (/^[a-z]+(_[a-z]+)*$/.test(value) ? humanize(value) : value),
  toolStatus: {
    preparing: 'Preparing',
    running: 'Running',
    waiting: 'Waiting',
    done: 'Done',
    answered: 'Answered',
    approved: 'Approved',
    failed: 'Failed',
    denied: 'Denied',
    skipped: 'Skipped',
    expired: 'Expired',
    withdrawn: 'Withdrawn',
    stopped: 'Stopped',
    unknown: 'Outcome unknown',
  },
};

/** The strings of tool calls, approvals, results and forms. */
export type ToolLabels = typeof toolLabels & typeof boundaryLabels & JsonLabels & FormLabels;

/** Turns `firstName` or `first_name` into "First name". Acronyms keep their capitals. */
export function humanize(name: string): string {
  const words = name.replace(/([a-z\d])(?=[A-Z])|([a-z\d])[_-]+(?=[a-z\d])/g, '$1$2 ');
  return words
    .replace(/ [A-Z](?=[a-z])/g, (start) => start.toLowerCase())
    .replace(/^[a-z]/, (first) => first.toUpperCase());
}
