import type { ModelMessage, ToolResultOutput } from '#core';
import type { EarlierCall } from './choose-call.js';

const valueOf = (output: ToolResultOutput): unknown =>
  output.type === 'json' || output.type === 'text' ? output.value : undefined;

/** The calls in the messages that the model was given, oldest first. */
export function callsInPrompt(messages: readonly ModelMessage[]): EarlierCall[] {
  const calls = new Map<string, EarlierCall>();
  let turn = 0;
  for (const { role, content } of messages) {
    if (role === 'user') turn++;
    for (const part of typeof content === 'string' ? [] : content) {
      if (part.type === 'tool-call') {
        calls.set(part.toolCallId, { toolName: part.toolName, input: part.input, output: undefined, turn });
      } else if (part.type === 'tool-result') {
        const call = calls.get(part.toolCallId);
        if (call) call.output = valueOf(part.output);
      }
    }
  }
  return [...calls.values()];
}
