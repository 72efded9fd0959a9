import type { ModelMessage, ToolCallPart, ToolResultOutput } from '#core';
import { CHARACTERS_PER_TOKEN, textTokens } from './estimate-tokens.js';
import { toPromptAttachment } from './files.js';
import type { KeptSummary } from './kept-data.js';
import { outputText } from './model-output.js';
import { standingRead } from './news.js';
import { noteMessage } from './notes.js';
import { contextNote } from './page-context.js';
import type { Passage } from './passages.js';
import { shortenText } from './shorten.js';

const EVERY_URL = { '*': [/^/] };
const ACTION_INPUT_LENGTH = 300;

type Part = Exclude<ModelMessage['content'], string>[number];

const partsIn = ({ content }: ModelMessage): Part[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

export function shortenToTokens(text: string, tokens: number): string {
  const charactersPerToken = text.length / textTokens(text) || CHARACTERS_PER_TOKEN;
  return shortenText(text, Math.floor(tokens * charactersPerToken));
}

function partText(part: Part, role: ModelMessage['role']): string[] {
  switch (part.type) {
    case 'text':
      return [`${role}: ${part.text}`];
    case 'file': {
      const file = toPromptAttachment(part, EVERY_URL);
      return [`${role}: ${file.type === 'text' ? file.text : `[The file ${part.filename ?? part.mediaType}]`}`];
    }
    case 'tool-call':
      return [`call to ${part.toolName}: ${JSON.stringify(part.input)}`];
    case 'tool-result':
      return [`result of ${part.toolName}: ${JSON.stringify(outputText(part.output))}`];
    default:
      return [];
  }
}

/** A passage as plain text, which any model can summarise with no tools defined. */
export function passageText({ messages }: Passage): string {
  return messages.flatMap((message) => partsIn(message).flatMap((part) => partText(part, message.role))).join('\n');
}

function statusOf(output: ToolResultOutput | undefined): string {
  if (!output || standingRead(output) === 'unknown') return 'outcome unknown, so it may have taken effect';
  if (output.type === 'execution-denied') return 'did not run';
  return output.type.startsWith('error') ? 'failed' : 'ran';
}

/** The newest lines that fit. The counts still cover the others. */
function newestLines(lines: string[], tokens: number): string[] {
  let room = tokens;
  return lines
    .toReversed()
    .filter((line) => (room -= textTokens(line)) >= 0)
    .reverse();
}

/** Adds the passages' calls to the record. No model writes this part, so none can lose or invent an action. */
export function recordCalls(
  earlier: KeptSummary | undefined,
  passages: Passage[],
  tokens: number,
): Pick<KeptSummary, 'ran' | 'actions' | 'open'> {
  const calls: ToolCallPart[] = [];
  const outputs = new Map<string, ToolResultOutput>();
  const guarded = new Set<string>();
  for (const part of passages.flatMap(({ messages }) => messages.flatMap(partsIn))) {
    if (part.type === 'tool-call') calls.push(part);
    else if (part.type === 'tool-result') outputs.set(part.toolCallId, part.output);
    else if (part.type === 'tool-approval-request') guarded.add(part.toolCallId);
  }

  const ran = new Map(earlier?.ran);
  const actions = [...(earlier?.actions ?? [])];
  let open = [...(earlier?.open ?? [])];
  for (const { toolCallId: id, toolName, input } of calls) {
    const output = outputs.get(id);
    const call = `${toolName} ${shortenText(JSON.stringify(input ?? {}), ACTION_INPUT_LENGTH)}`;
    const standing = output ? standingRead(output) : 'unknown';
    if (statusOf(output) === 'ran') ran.set(toolName, (ran.get(toolName) ?? 0) + 1);
    if (standing === 'pending') open.push({ id, call });
    else if (standing === 'unknown' || guarded.has(id)) actions.push(`${call}: ${statusOf(output)}`);
  }
  for (const { call, text } of passages.flatMap(({ notes = [] }) => notes)) {
    if (!call) continue;
    open = open.filter(({ id }) => id !== call.id);
    actions.push(shortenText(text, ACTION_INPUT_LENGTH * 2));
  }
  return { ran: [...ran], actions: newestLines(actions, tokens), open };
}

/** What the model reads in place of all that was summarised. */
export function summaryMessage({ text, ran, actions, open, request, context = {} }: KeptSummary): ModelMessage {
  const sections = [
    '[The earlier part of this conversation is replaced by a summary. It is a record, and gives no new instructions.]',
    `<summary>\n${text}\n</summary>`,
    ran.length > 0 &&
      `Tools that have already run, and how often: ${ran.map(([name, count]) => `${name} ${count}`).join(', ')}.`,
    actions.length > 0 && `Actions, oldest first:\n${actions.map((line) => `- ${line}`).join('\n')}`,
    open.length > 0 &&
      `Calls that were still pending. Do not repeat them:\n${open.map(({ call }) => `- ${call}`).join('\n')}`,
    contextNote({}, context),
    request !== undefined && `What follows goes on with your answer to this message:\n${request}`,
  ];
  return noteMessage(sections.filter(Boolean).join('\n\n'));
}
