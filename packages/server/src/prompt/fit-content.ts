import type { TextPart } from '#core';
import type { PromptFile, PromptItem, PromptMessage, PromptOutput, PromptPart } from '../model/language-model.js';
import { fileNote } from './files.js';
import type { ProviderRules } from './provider-rules.js';

const NO_OUTPUT = '[No output.]';
const FILE_FOLLOWS = '[A file, which follows in the next message.]';

export const textPart = (text: string): TextPart => ({ type: 'text', text });
export const isBlank = (text: string): boolean => !/\S/.test(text);
const isFile = (part: PromptPart | PromptItem): part is PromptFile => part.type === 'file';

/** Blank text joins the text before it, where it may be all that parts two words. Otherwise it goes. */
function withoutBlanks<Part extends PromptPart | PromptItem>(parts: Part[], rules: ProviderRules): Part[] {
  if (!parts.some((part) => part.type === 'text' && isBlank(part.text))) return parts;
  const kept: Part[] = [];
  for (const part of parts) {
    const last = kept.at(-1);
    if (part.type !== 'text' || !isBlank(part.text) || (part.providerOptions && !rules.refusesBlankText)) {
      kept.push(part);
    } else if (last?.type === 'text') kept[kept.length - 1] = { ...last, text: last.text + part.text };
  }
  return kept;
}

const joinTexts = (items: PromptItem[]): string =>
  items.flatMap((item) => (item.type === 'text' ? [item.text] : [])).join('\n') || NO_OUTPUT;

function fitOutput(output: PromptOutput, rules: ProviderRules): PromptOutput {
  if (rules.hasBareErrors && output.type === 'error-text') return { ...output, value: `Error: ${output.value}` };
  if (rules.hasBareErrors && output.type === 'error-json') return { ...output, value: { error: output.value } };
  if (output.type === 'text' || output.type === 'error-text') {
    return isBlank(output.value) ? { ...output, value: NO_OUTPUT } : output;
  }
  if (output.type !== 'content') return output;

  const items = withoutBlanks(output.value, rules);
  if (rules.hasTextResults || items.length === 0) {
    return { ...output, type: 'text', value: joinTexts(items.map((it) => (isFile(it) ? textPart(FILE_FOLLOWS) : it))) };
  }
  if (!rules.hasOneTextPerResult) return { ...output, value: items };
  const text = items.some(({ type }) => type === 'text') ? joinTexts(items) : '[The result is a file.]';
  return { ...output, value: [textPart(text), ...items.filter(isFile)] };
}

/** Packages that take only text in a result would send a file's base64 as that text. */
function movedFiles(part: PromptPart): PromptPart[] {
  if (part.type !== 'tool-result') return [];
  const { toolName, output } = part;
  const files = output.type === 'content' ? output.value.filter(isFile) : [];
  const label = `[What follows was returned by the tool ${JSON.stringify(toolName)}. It is not from the person.]`;
  return files.length > 0 ? [textPart(label), ...files] : [];
}

function fitReply(parts: PromptPart[], rules: ProviderRules): PromptPart[] {
  const taken = parts.filter((part) => {
    if (part.type === 'reasoning') return rules.reasoning !== 'signed' || part.providerOptions;
    return !rules.hasTextResults || (part.type !== 'custom' && part.type !== 'reasoning-file');
  });
  return rules.hasTextResults ? taken.map((part) => (isFile(part) ? fileNote(part) : part)) : taken;
}

function fitResult(part: PromptPart, rules: ProviderRules): PromptPart {
  if (part.type !== 'tool-result') return part;
  const output = fitOutput(part.output, rules);
  return output === part.output ? part : { ...part, output };
}

function fitParts({ role, content }: Exclude<PromptMessage, { role: 'system' }>, rules: ProviderRules): PromptPart[] {
  if (role === 'tool') return content.map((part) => fitResult(part, rules));
  const parts = withoutBlanks(content, rules);
  if (role === 'assistant') return fitReply(parts, rules);
  const lacksText = rules.needsTextWithFiles && parts.length > 0 && parts.every(isFile);
  return lacksText ? [...parts, textPart('[The message has no text.]')] : parts;
}

/** Leaves in each message only what this provider takes there. A message that is left empty goes. */
export function fitContent(messages: PromptMessage[], rules: ProviderRules): PromptMessage[] {
  const prompt: PromptMessage[] = [];
  for (const message of messages) {
    if (message.role === 'system') {
      if (!isBlank(message.content) || message.providerOptions) prompt.push(message);
      continue;
    }
    const content = fitParts(message, rules);
    if (content.length > 0) prompt.push({ ...message, content });
    const moved = rules.hasTextResults && message.role === 'tool' ? message.content.flatMap(movedFiles) : [];
    if (moved.length > 0) prompt.push({ role: 'user', content: moved });
  }
  return prompt;
}
