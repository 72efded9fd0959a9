import {
  claimedType,
  isText,
  type FilePart,
  type ModelMessage,
  type TextPart,
  type ToolResultContentItem,
  type ToolResultPart,
  type UserPart,
} from '#core';
import { toPromptItem } from './files.js';

type Item = UserPart | ToolResultContentItem;

/** A file in the messages: in a person's message, from the model, or in a tool's result. */
export interface FoundFile {
  /** The object that the messages hold. */
  item: object;
  /** The same file, in one spelling. */
  file: FilePart;
  toolCallId?: string;
}

function asFile(item: Item, provider: string): FilePart | undefined {
  if (item.type === 'file') return item;
  if (item.type === 'image') return { type: 'file', data: item.image, mediaType: item.mediaType ?? 'image' };
  const read = toPromptItem(item, provider);
  return read.type === 'file' ? { ...read, type: 'file' } : undefined;
}

export function findFiles(messages: readonly ModelMessage[], provider: string): FoundFile[] {
  const found: FoundFile[] = [];
  const add = (item: Item, toolCallId?: string): void => {
    const file = asFile(item, provider);
    if (file) found.push({ item, file, toolCallId });
  };
  for (const { content } of messages) {
    for (const part of typeof content === 'string' ? [] : content) {
      if (part.type === 'file' || part.type === 'image') add(part);
      if (part.type !== 'tool-result' || part.output.type !== 'content') continue;
      for (const item of part.output.value) add(item, part.toolCallId);
    }
  }
  return found;
}

/** About how many bytes a file has. A link has next to none. */
export function byteLength(data: unknown): number {
  if (typeof data === 'string') return data.length * 0.75;
  if (data instanceof Uint8Array || data instanceof ArrayBuffer) return data.byteLength;
  const tagged = data as { data?: unknown; url?: unknown; text?: unknown } | undefined;
  const content = tagged?.data ?? tagged?.url ?? tagged?.text;
  return content === undefined ? 0 : byteLength(content);
}

export function isTextFile({ filename = '', mediaType }: Pick<FilePart, 'filename' | 'mediaType'>): boolean {
  return isText(claimedType(filename, mediaType));
}

/** The messages with notes in place of some of their files. */
export function replaceFiles(messages: ModelMessage[], notes: ReadonlyMap<object, TextPart>): ModelMessage[] {
  const replace = (part: { type: string }): object => {
    const { output } = part as Partial<ToolResultPart>;
    if (output?.type !== 'content') return notes.get(part) ?? part;
    return { ...part, output: { ...output, value: output.value.map(replace) } };
  };
  return messages.map((message) =>
    typeof message.content === 'string'
      ? message
      : ({ ...message, content: message.content.map(replace) } as ModelMessage),
  );
}
