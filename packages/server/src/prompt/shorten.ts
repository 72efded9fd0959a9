import type { ToolResultOutput, ToolSet } from '#core';
import { isProviderTool } from './provider-rules.js';

/** About 25,000 tokens, which leaves room for the rest of a thread in the windows of hosted models. */
const MAX_TOOL_RESULT_LENGTH = 100_000;
const HEAD_SHARE = 0.8;
const QUOTED_INPUT_LENGTH = 300;

export interface ResultLimit {
  tools?: ToolSet;
  /** The most characters of one result that the model reads. Default: 100,000. */
  maxToolResultLength?: number;
}

/** At most `length` characters of a text, of which none is cut in half. */
export const startOf = (text: string, length: number): string => text.slice(0, length).replace(/[\ud800-\udbff]$/, '');

/** A call's input as JSON, short enough for a sentence about that call. */
export function quoteInput(input: unknown): string {
  const json = JSON.stringify(input ?? {});
  return json.length > QUOTED_INPUT_LENGTH ? `${startOf(json, QUOTED_INPUT_LENGTH)}…` : json;
}

/** The start and the end of a long text, with a remark between them. No character is cut in half. */
export function shortenText(text: string, length: number): string {
  if (text.length <= length) return text;
  const headLength = Math.floor(length * HEAD_SHARE);
  const head = startOf(text, headLength);
  const tail = text.slice(text.length - Math.floor(length - headLength)).replace(/^[\udc00-\udfff]/, '');
  const missing = text.length - head.length - tail.length;
  return `${head}\n[Shortened: ${missing} of ${text.length} characters are left out here.]\n${tail}`;
}

/** A call's result, short enough for the model. The same result always gives the same text. */
export function shortenResult(
  output: ToolResultOutput,
  call: { toolName: string; providerExecuted?: boolean },
  { tools, maxToolResultLength: length = MAX_TOOL_RESULT_LENGTH }: ResultLimit,
): ToolResultOutput {
  // A provider reads the result of a tool that it defines only in its own shape.
  if (call.providerExecuted || isProviderTool(tools, call.toolName)) return output;

  switch (output.type) {
    case 'text':
    case 'error-text':
      return output.value?.length > length ? { ...output, value: shortenText(output.value, length) } : output;
    case 'json':
    case 'error-json': {
      const json = JSON.stringify(output.value) ?? '';
      if (json.length <= length) return output;
      return { ...output, type: output.type === 'json' ? 'text' : 'error-text', value: shortenText(json, length) };
    }
    case 'content': {
      const total = output.value.reduce((sum, item) => sum + (item.type === 'text' ? item.text.length : 0), 0);
      if (total <= length) return output;
      const value = output.value.map((item) =>
        item.type === 'text' ? { ...item, text: shortenText(item.text, (item.text.length / total) * length) } : item,
      );
      return { ...output, value };
    }
    case 'execution-denied':
      return output;
  }
}
