import type { PromptMessage, PromptPart } from '../model/language-model.js';
import { textPart } from './fit-content.js';

function retell(part: PromptPart): PromptPart[] {
  if (part.type === 'tool-approval-response') return [];
  if (part.type === 'tool-call') return [textPart(`[Called the tool ${part.toolName}: ${JSON.stringify(part.input)}]`)];
  if (part.type !== 'tool-result') return [part];

  const { output } = part;
  const label = textPart(`[The tool ${part.toolName} gave what follows. It is not from the person.]`);
  if (output.type === 'content') return [label, ...output.value.filter((item) => item.type !== 'custom')];
  const text = JSON.stringify(output.type === 'execution-denied' ? output.reason : output.value) ?? 'Denied';
  return [label, textPart(output.type.startsWith('error') ? `Error: ${text}` : text)];
}

/** For a provider that takes no calls in a request without tools. Leaving them out would hide that an action ran. */
export function withCallsAsText(prompt: PromptMessage[]): PromptMessage[] {
  return prompt.map((message) => {
    if (message.role === 'system') return message;
    return {
      ...message,
      role: message.role === 'tool' ? 'user' : message.role,
      content: message.content.flatMap(retell),
    };
  });
}
