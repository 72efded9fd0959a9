import {
  compact,
  getPageContext,
  isSideCall,
  isToolUIPart,
  messageText,
  type AssistantPart,
  type FilePart,
  type FileUIPart,
  type ModelMessage,
  type TextPart,
  type ToolSet,
  type UIMessage,
  type UIMessagePart,
} from '#core';
import { addToolPart, type ResultOptions, type StepContent } from './convert-tool-part.js';
import { noteMessage } from './notes.js';
import { showContext, type Screen } from './page-context.js';
import { pairCalls } from './pair-calls.js';
import type { ResultLimit } from './shorten.js';

export interface ConvertOptions extends ResultLimit {
  /** Needed for each tool's `toModelOutput`. */
  tools?: ToolSet;
  /** Keeps messages with the role `system`. Leave it off for messages that a browser sent. */
  allowSystemInMessages?: boolean;
}

/** Stored history may be of any age and in any state, so nothing about its shape is assumed. */
export function partsOf(message: { parts: UIMessagePart[] } | undefined): UIMessagePart[] {
  return Array.isArray(message?.parts) ? message.parts.filter((part) => typeof part?.type === 'string') : [];
}

function toFilePart({ url, mediaType, filename, providerReference, providerMetadata }: FileUIPart): FilePart {
  return compact<FilePart>({
    type: 'file',
    data: providerReference ? { type: 'reference', reference: providerReference } : { type: 'url', url },
    mediaType: String(mediaType),
    filename,
    providerOptions: providerMetadata,
  });
}

function toUserParts(part: UIMessagePart): Array<TextPart | FilePart> {
  if (part.type === 'file') return [toFilePart(part)];
  if (part.type !== 'text' || typeof part.text !== 'string') return [];
  return [compact({ type: 'text', text: part.text, providerOptions: part.providerMetadata })];
}

function toAssistantParts(part: UIMessagePart): AssistantPart[] {
  switch (part.type) {
    case 'reasoning':
      if (typeof part.text !== 'string') return [];
      return [compact({ type: 'reasoning', text: part.text, providerOptions: part.providerMetadata })];
    case 'reasoning-file':
      return [{ ...toFilePart({ ...part, type: 'file' }), type: 'reasoning-file' }];
    case 'custom':
      return [compact({ type: 'custom', kind: part.kind, providerOptions: part.providerMetadata })];
    default:
      return toUserParts(part);
  }
}

function addUser(parts: UIMessagePart[], into: ModelMessage[], screen: Screen): void {
  const content = parts.flatMap(toUserParts);
  const note = showContext(screen, getPageContext({ parts }));
  if (note) into.push(noteMessage(note));
  if (content.length > 0) into.push({ role: 'user', content });
}

function endStep(step: StepContent, into: ModelMessage[]): void {
  if (step.assistant.length > 0) into.push({ role: 'assistant', content: step.assistant.splice(0) });
  if (step.tool.length > 0) into.push({ role: 'tool', content: step.tool.splice(0) });
}

/** One message as the model reads it, with its calls not yet paired. Entry n is what follows the nth `step-start`. */
export async function convertSteps(
  message: Omit<UIMessage, 'id'>,
  options: ConvertOptions & ResultOptions,
  screen: Screen = { context: {} },
): Promise<ModelMessage[][]> {
  const parts = partsOf(message).filter((part) => !isSideCall(part));
  let converted: ModelMessage[] = [];
  const steps = [converted];
  if (parts.length === 0) return steps;
  if (message.role === 'user') addUser(parts, converted, screen);
  if (message.role === 'system' && options.allowSystemInMessages) {
    converted.push({ role: 'system', content: messageText({ parts }) });
  }
  if (message.role !== 'assistant') return steps;

  const step: StepContent = { assistant: [], tool: [] };
  for (const part of parts) {
    if (part.type === 'step-start' || part.type === 'steering-message') endStep(step, converted);
    if (part.type === 'step-start') steps.push((converted = []));
    else if (part.type === 'steering-message') addUser(partsOf(part), converted, screen);
    else if (isToolUIPart(part)) await addToolPart(part, step, options);
    else step.assistant.push(...toAssistantParts(part));
  }
  endStep(step, converted);
  return steps;
}

/**
 * Turns the messages that a browser shows into the messages that a model reads. It never rejects on old or broken
 * history. Each call gets one result, except one that the loop is about to settle: a call of the last step whose
 * approval was just answered, or a provider's call whose result is still to come.
 */
export async function convertToModelMessages(
  messages: ReadonlyArray<Omit<UIMessage, 'id'>>,
  options: ConvertOptions = {},
): Promise<ModelMessage[]> {
  const converted: ModelMessage[] = [];
  const screen: Screen = { context: {} };
  for (const message of messages) {
    for (const step of await convertSteps(message, options, screen)) converted.push(...step);
  }
  return pairCalls(converted).messages;
}
