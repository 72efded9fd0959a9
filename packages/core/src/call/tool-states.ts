import { getToolCallInfo, type AnyToolUIPart, type ToolState } from './tool-part.js';

const NEXT_STATES: Record<ToolState, readonly ToolState[]> = {
  'input-streaming': ['input-available', 'output-error'],
  'input-available': ['approval-requested', 'output-available', 'output-error'],
  'approval-requested': ['approval-responded'],
  'approval-responded': ['output-available', 'output-error', 'output-denied'],
  'output-available': [],
  'output-error': [],
  'output-denied': [],
};

/** Whether a call has its final result. */
export function isSettled(part: AnyToolUIPart): boolean {
  return NEXT_STATES[part.state].length === 0 && !(part.state === 'output-available' && part.preliminary);
}

/**
 * Whether the browser may give this call its output now. Other backends do not say who answers,
 * so there it is any call that is still open.
 */
export function awaitsOutput(part: AnyToolUIPart): boolean {
  const { answeredBy = 'browser', awaitsApproval } = getToolCallInfo(part);
  if (part.providerExecuted || answeredBy !== 'browser' || !NEXT_STATES[part.state].includes('output-available'))
    return false;
  return part.approval ? part.approval.approved === true : !awaitsApproval;
}
