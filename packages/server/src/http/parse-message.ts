import {
  compact,
  CONTEXT_PART,
  isRecord,
  MAX_CONTEXT_LENGTH,
  messageText,
  type UIMessage,
  type UIMessagePart,
} from '#core';
import { asArray, asId, asRecord, asString, optional } from './fields.js';
import { refusal } from '../refusal.js';
import { isDataUrl } from '../files/data-url.js';

const MAX_PARTS = 100;
const MAX_FILENAME_LENGTH = 1024;
const FILE_URL = /^(data:|https?:\/\/|\/)/i;

function checkContext(context: unknown): void {
  if (!isRecord(context)) throw refusal('bad_request', 'The page context must be an object.');
  if (JSON.stringify(context).length > MAX_CONTEXT_LENGTH) {
    throw refusal('too_large', `The page context is over the limit of ${MAX_CONTEXT_LENGTH} characters of JSON.`);
  }
}

/** Copies only what a person can say. Provider metadata would let a browser set options on the model call. */
function parsePart(value: unknown): UIMessagePart {
  const part = asRecord(value, 'A message part');
  const type = asString(part.type, "A part's type", 200);
  if (type === 'text') return { type, text: asString(part.text, "A text part's text") };
  if (type === CONTEXT_PART) checkContext(part.data);
  if (type.startsWith('data-')) {
    return compact({
      type: type as `data-${string}`,
      id: optional(asString, part.id, "A part's id"),
      data: part.data ?? null,
    });
  }
  if (type !== 'file') {
    throw refusal('bad_request', `A user message holds text, file and data parts, and "${type}" is none of those.`);
  }

  const url = asString(part.url, "A file's url");
  if (!FILE_URL.test(url)) throw refusal('bad_request', "A file's url must be an upload, an HTTP URL or a data URL.");
  const mediaType = asString(part.mediaType, "A file's mediaType", 255);
  const filename =
    part.filename == null ? undefined : asString(part.filename, "A file's filename", MAX_FILENAME_LENGTH);
  return compact({ type, url, mediaType, filename });
}

/** All that a message holds, but for the content of its files, which has limits of its own. */
function lengthOf({ parts, metadata }: UIMessage): number {
  const lengths = parts.map((part) => {
    if (part.type === 'text') return part.text.length;
    return part.type === 'file' && isDataUrl(part.url) ? 0 : JSON.stringify(part).length;
  });
  return lengths.reduce((total, length) => total + length, JSON.stringify(metadata)?.length ?? 0);
}

export function parseUserMessage(value: unknown, maxLength: number): UIMessage {
  const { id, role = 'user', parts, metadata } = asRecord(value, 'The message');
  if (role !== 'user') throw refusal('bad_request', 'The message must have the role "user".');
  const list = asArray(parts, "The message's parts");
  if (list.length > MAX_PARTS) throw refusal('too_large', `A message can have at most ${MAX_PARTS} parts.`);

  const message = compact<UIMessage>({ id: asId(id, "The message's id"), role, metadata, parts: list.map(parsePart) });
  if (lengthOf(message) > maxLength) {
    throw refusal(
      'too_large',
      `The message is over the limit of ${maxLength} characters, counting any metadata and data.`,
    );
  }
  const text = messageText(message);
  if (!text.trim() && message.parts.every((part) => part.type === 'text' || part.type === CONTEXT_PART)) {
    throw refusal('bad_request', 'The message is empty.');
  }
  return message;
}
