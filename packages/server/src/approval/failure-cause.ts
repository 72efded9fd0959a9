import { getToolCallInfo, type AnyToolUIPart } from '#core';
import { HIDDEN_ERROR_TEXT } from '../loop/hidden-error.js';
import { startOf } from '../prompt/shorten.js';

/** An inbox loads a page of requests at once. */
const MAX_LENGTH = 1000;

/** What a request's approvers may read of why its call failed: only what the server has worded for people. */
export function failureCause(part: AnyToolUIPart): string | undefined {
  const { answeredBy, outcome, agent } = getToolCallInfo(part);
  // A page or a provider passes on the text of any error at all.
  if (part.state !== 'output-error' || outcome || answeredBy !== 'server') return undefined;
  // A sub-agent's further lines list its own calls, which are part of the thread.
  const text = agent ? part.errorText.split('\n')[0]! : part.errorText;
  if (text === HIDDEN_ERROR_TEXT) return undefined;
  return text.length > MAX_LENGTH ? `${startOf(text, MAX_LENGTH)}…` : text;
}
