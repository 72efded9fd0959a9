import { getToolName, isToolUIPart, type UIMessage } from '#core';
import type { EarlierCall } from './choose-call.js';

/** The other calls of a thread, oldest first, up to the end of the step that holds the layout. */
export function callsInThread(messages: readonly UIMessage[], layoutCallId: string): EarlierCall[] {
  const calls: EarlierCall[] = [];
  let turn = 0;
  for (const { role, parts } of messages) {
    if (role === 'user') turn++;
    let stepStart = calls.length;
    let hasLayout = false;
    for (const part of parts) {
      if (part.type === 'step-start') {
        if (hasLayout) break;
        stepStart = calls.length;
      } else if (isToolUIPart(part)) {
        const output = part.state === 'output-available' && !part.preliminary ? part.output : undefined;
        if (part.toolCallId === layoutCallId) hasLayout = true;
        else calls.push({ toolName: getToolName(part), input: part.input, output, turn });
      }
    }
    // The calls of one step run at once, so whether another has ended by now is chance. None of them counts as ended.
    if (hasLayout) return calls.map((call, index) => (index < stepStart ? call : { ...call, output: undefined }));
  }
  return [];
}
