// Turns what a step saw into text of a bounded size.
import { isRecord, type InspectedStep } from '#core';
import type { ModelRequest, PromptMessage } from '../model/language-model.js';

export const MAX_VALUE_LENGTH = 200_000;
const MAX_PROMPT_LENGTH = 2_000_000;
const MAX_CAUSES = 5;

export function clip(text: string): string {
  if (text.length <= MAX_VALUE_LENGTH) return text;
  // A slice alone would keep the whole text in memory.
  return `${structuredClone(text.slice(0, MAX_VALUE_LENGTH))}… [${text.length - MAX_VALUE_LENGTH} more characters]`;
}

/** It reads the holder, because a Buffer has been through `toJSON` by the time that it is `value`. */
function withoutBytes(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  return original instanceof Uint8Array ? `[${original.length} bytes]` : value;
}

export function describeValue(value: unknown): string {
  try {
    return clip(JSON.stringify(value, withoutBytes, 2) ?? String(value));
  } catch {
    return '[not JSON]';
  }
}

/** The stack, a provider's answer and the causes. Other fields are left out, since they may hold a request's headers. */
export function describeError(error: unknown, depth = 0): string {
  if (!isRecord(error) || typeof error.message !== 'string') return describeValue(error);
  const { message, stack, statusCode, responseBody, cause } = error;
  const trace = typeof stack === 'string' ? stack : '';
  const lines = trace.includes(message) ? [trace] : [message, trace];
  if (typeof statusCode === 'number') lines.push(`Status ${statusCode}`);
  if (typeof responseBody === 'string') lines.push(responseBody);
  if (cause !== undefined && depth < MAX_CAUSES) lines.push(`Caused by: ${describeError(cause, depth + 1)}`);
  return clip(lines.filter(Boolean).join('\n'));
}

/** A message that is only text is shown as that, and any other as its JSON. */
function describeMessage({ role, content, providerOptions }: PromptMessage): { role: string; content: string } {
  if (providerOptions) return { role, content: describeValue({ content, providerOptions }) };
  if (typeof content === 'string') return { role, content: clip(content) };
  const [first] = content;
  const isPlain = content.length === 1 && first?.type === 'text' && !first.providerOptions;
  return { role, content: isPlain ? clip(first.text) : describeValue(content) };
}

export function describeRequest({ prompt, tools, ...settings }: ModelRequest): NonNullable<InspectedStep['request']> {
  const kept: Array<ReturnType<typeof describeMessage>> = [];
  let length = 0;
  for (const message of prompt.toReversed()) {
    const described = describeMessage(message);
    length += described.content.length;
    if (length > MAX_PROMPT_LENGTH) break;
    kept.push(described);
  }
  return {
    prompt: kept.reverse(),
    omitted: prompt.length - kept.length,
    tools: tools?.length ? describeValue(tools) : undefined,
    // Headers may hold a key.
    settings: describeValue({ ...settings, headers: undefined, abortSignal: undefined }),
  };
}
