import type { AnyToolUIPart, ToolState } from './tool-part.js';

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
