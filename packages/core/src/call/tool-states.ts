import type { AnyToolUIPart } from './tool-part.js';

/** Whether a call has its final result. */
export function isSettled(part: AnyToolUIPart): boolean {
  if (part.state === 'output-available') return !part.preliminary;
  return part.state === 'output-error' || part.state === 'output-denied';
}
