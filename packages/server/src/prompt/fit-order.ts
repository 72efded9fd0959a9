import type { PromptMessage } from '../model/language-model.js';
import { textPart } from './fit-content.js';
import type { ProviderRules } from './provider-rules.js';

const OPENING: PromptMessage = { role: 'user', content: [textPart('[The conversation begins.]')] };
const GO_ON: PromptMessage = { role: 'user', content: [textPart('[Go on.]')] };
const NO_REPLY: PromptMessage = { role: 'assistant', content: [textPart('[No reply yet.]')] };

/** A provider that stopped among its own tools takes up that very reply again. */
function isPaused(message: PromptMessage): boolean {
  if (message.role !== 'assistant' || message.content.at(-1)?.type === 'text') return false;
  return message.content.some(
    (part) => part.type === 'tool-result' || (part.type === 'tool-call' && part.providerExecuted),
  );
}

/** What has to be said before the model speaks, whether in the history or now. So a later prompt repeats it. */
function cueAfter(last: PromptMessage | undefined, prompt: PromptMessage[]): PromptMessage[] {
  if (!last || (last.role === 'system' && prompt.every(({ role }) => role === 'system'))) return [OPENING];
  return last.role === 'assistant' && !isPaused(last) ? [GO_ON] : [];
}

function joined(last: PromptMessage | undefined, next: PromptMessage): PromptMessage | undefined {
  if (last?.providerOptions) return undefined;
  if (last?.role === 'user' && next.role === 'user') return { ...next, content: [...last.content, ...next.content] };
  if (last?.role !== 'system' || next.role !== 'system') return undefined;
  return { ...next, content: `${last.content}\n\n${next.content}` };
}

/**
 * Puts messages in an order that this provider takes, by joining them or by adding a few words between them.
 * With `isPrefilled`, the app has written the start of the reply, and that stays last.
 */
export function fitOrder(messages: PromptMessage[], rules: ProviderRules, isPrefilled: boolean): PromptMessage[] {
  const prompt: PromptMessage[] = [];
  for (let message of messages) {
    const last = prompt.at(-1);
    if (message.role === 'system' && rules.hasOneSystem && last && last.role !== 'system') {
      message = { role: 'user', content: [textPart(`[Instructions from the app:]\n${message.content}`)] };
    }
    const both = rules.alternates && joined(last, message);
    if (both) {
      prompt[prompt.length - 1] = both;
      continue;
    }
    if (rules.alternates && last?.role === 'tool' && message.role === 'user') prompt.push(NO_REPLY);
    if (rules.needsCues && message.role === 'assistant') prompt.push(...cueAfter(last, prompt));
    prompt.push(message);
  }
  if (rules.needsCues && !isPrefilled) prompt.push(...cueAfter(prompt.at(-1), prompt));
  return prompt;
}
