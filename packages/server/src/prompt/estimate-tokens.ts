import type { ModelMessage, ToolResultContentItem } from '#core';
import { byteLength, isTextFile } from './message-files.js';

export const CHARACTERS_PER_TOKEN = 4;
/** About what providers count for a full-size image. */
const FILE_TOKENS = 1500;

type Part = Exclude<ModelMessage['content'], string>[number] | ToolResultContentItem;

/** English takes a token for four characters, and many other scripts nearly one for each. */
export function textTokens(text: string): number {
  const wide = text.replace(/[\0-\x7f]+/g, '').length; // oxlint-disable-line no-control-regex
  return Math.ceil((text.length - wide) / CHARACTERS_PER_TOKEN + wide);
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

function partTokens(part: Part): number {
  switch (part.type) {
    case 'text':
    case 'reasoning':
      return textTokens(part.text);
    case 'tool-call':
      return textTokens(part.toolName + JSON.stringify(part.input));
    case 'tool-result':
      return part.output.type === 'content'
        ? sum(part.output.value.map(partTokens))
        : textTokens(JSON.stringify(part.output));
    case 'file':
      return isTextFile(part) ? Math.ceil(byteLength(part.data) / CHARACTERS_PER_TOKEN) : FILE_TOKENS;
    case 'custom':
    case 'tool-approval-request':
    case 'tool-approval-response':
      return 0;
    default:
      return FILE_TOKENS;
  }
}

/** A guess, for what the provider has not counted yet. */
export function estimateTokens(messages: readonly ModelMessage[]): number {
  return sum(
    messages.map(({ content }) => (typeof content === 'string' ? textTokens(content) : sum(content.map(partTokens)))),
  );
}
