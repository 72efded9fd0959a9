import { OUTCOME_TEXT, type JSONValue, type Tool, type ToolResultOutput } from '#core';

const DENIED = 'This call was denied, and did not run.';
const DENIED_BECAUSE = `${DENIED} The reason given: `;
const OUTPUT_TYPES = new Set(['text', 'json', 'error-text', 'error-json', 'execution-denied', 'content']);

/** The raw output is no stand-in when `toModelOutput` fails: it may hold what the model must not read. */
const UNREADABLE_OUTPUT: ToolResultOutput = {
  type: 'error-text',
  value: 'The tool ran, but its result could not be prepared for you.',
};

/** For the same reason, it is no stand-in when the tool that had `toModelOutput` is gone. */
export const WITHHELD_OUTPUT: ToolResultOutput = {
  type: 'text',
  value: 'The tool ran, but its result is no longer available to you.',
};

export function isToolResultOutput(output: ToolResultOutput | undefined): output is ToolResultOutput {
  if (output?.type !== 'content') return OUTPUT_TYPES.has(output?.type ?? '');
  return Array.isArray(output.value) && output.value.every((item) => typeof item?.type === 'string');
}

export function plainOutput(output: unknown): ToolResultOutput {
  return typeof output === 'string'
    ? { type: 'text', value: output }
    : { type: 'json', value: (output ?? null) as JSONValue };
}

/** What the model reads for a result, if the tool has a `toModelOutput`. Never rejects. */
export async function mapOutput(
  tool: Tool | undefined,
  result: { toolCallId: string; input: unknown; output: unknown },
  onError?: (error: unknown) => void,
): Promise<ToolResultOutput | undefined> {
  if (!tool?.toModelOutput) return undefined;
  try {
    const output = await tool.toModelOutput(result);
    if (isToolResultOutput(output)) return output;
    throw new TypeError("toModelOutput must return a ToolResultOutput, such as { type: 'text', value }.");
  } catch (error) {
    onError?.(error);
    return UNREADABLE_OUTPUT;
  }
}

/** Providers can only read a failure of their own tools as the JSON that they sent. */
export function errorOutput(errorText: string, providerExecuted: boolean | undefined): ToolResultOutput {
  if (!providerExecuted) return { type: 'error-text', value: errorText };
  try {
    return { type: 'error-json', value: JSON.parse(errorText) as JSONValue };
  } catch {
    return { type: 'error-json', value: errorText };
  }
}

export function deniedOutput(reason: string | undefined): ToolResultOutput {
  return reason ? { type: 'execution-denied', reason } : { type: 'execution-denied' };
}

/** Providers send a denial's reason alone, and one such as "Already paid" reads as success. */
export function spellOutDenial(output: ToolResultOutput): ToolResultOutput {
  if (output.type !== 'execution-denied' || Object.values(OUTCOME_TEXT).includes(output.reason ?? '')) return output;
  return { ...output, reason: output.reason ? DENIED_BECAUSE + output.reason : DENIED };
}

/** The reason as it was given, from what the model is told of a denial. */
export function reasonGiven(told: string | undefined): string | undefined {
  return told === DENIED ? undefined : told?.replace(DENIED_BECAUSE, '');
}

/** The output, with a remark for the model in front of it. */
export function withNote(output: ToolResultOutput, note: string): ToolResultOutput {
  switch (output.type) {
    case 'text':
    case 'error-text':
      return { ...output, value: `${note}\n\n${output.value}` };
    case 'json':
    case 'error-json':
      return { ...output, value: { note, result: output.value } };
    case 'content':
      return { ...output, value: [{ type: 'text', text: note }, ...output.value] };
    case 'execution-denied':
      return output;
  }
}

/** A result as plain text, for where it cannot be a tool's result. */
export function outputText(output: ToolResultOutput): string {
  if (output.type === 'execution-denied') return `Denied, and did not run. ${output.reason ?? ''}`;
  if (output.type === 'content') {
    return output.value.map((item) => (item.type === 'text' ? item.text : '[A file]')).join('\n');
  }
  const text = typeof output.value === 'string' ? output.value : JSON.stringify(output.value);
  return output.type.startsWith('error') ? `Error: ${text}` : text;
}
