import type { TextPart } from '#core';
import { fileNote, inlinedFileNote } from '../prompt/files.js';
import type { PromptItem, PromptMessage, PromptPart } from './language-model.js';
import type { ProviderError } from './retry.js';

const COMMON_IMAGE = /^image(\/(png|jpeg|gif|webp))?$/;
const REFUSAL_STATUSES = new Set([400, 404, 413, 415, 422]);

/** A file in a prompt. An inlined text file has no `mediaType`. */
interface Candidate {
  part: PromptPart | PromptItem;
  note: TextPart;
  mediaType?: string;
  /** Whether it is in the last message that has files. */
  isNewest?: boolean;
}

const isImage = ({ mediaType = '' }: Candidate): boolean => COMMON_IMAGE.test(mediaType);
const isCommon = (file: Candidate): boolean => isImage(file) || file.mediaType === 'application/pdf';

// Models do not say which files they take, or which one they refused. These are tried in order.
const KEPT_FILES: Array<(file: Candidate) => boolean | undefined> = [
  (file) => !file.mediaType || isCommon(file),
  (file) => !file.mediaType || isImage(file),
  (file) => !file.mediaType || (file.isNewest && isCommon(file)),
  (file) => !file.mediaType,
  (file) => !file.mediaType && file.isNewest,
  () => false,
];

/** Whether a file in the prompt could be the cause of this error. */
export function mayBeFileRefusal(error: unknown): boolean {
  const { isRetryable, statusCode } = (error ?? {}) as ProviderError;
  return !isRetryable && (statusCode === undefined || REFUSAL_STATUSES.has(statusCode));
}

function filesOf(part: PromptPart | PromptItem): Candidate[] {
  if (part.type === 'tool-result' && part.output.type === 'content') return part.output.value.flatMap(filesOf);
  if (part.type === 'file') return [{ part, note: fileNote(part), mediaType: part.mediaType }];
  const note = part.type === 'text' && inlinedFileNote(part);
  return note ? [{ part, note }] : [];
}

function replaceFiles<Part extends PromptPart | PromptItem>(part: Part, notes: Map<unknown, TextPart>): Part {
  if (part.type === 'tool-result' && part.output.type === 'content') {
    return { ...part, output: { ...part.output, value: part.output.value.map((item) => replaceFiles(item, notes)) } };
  }
  return (notes.get(part) as Part | undefined) ?? part;
}

/** The prompts to try after a refusal, each with notes in place of other files. */
export function* withFewerFiles(prompt: PromptMessage[]): Generator<PromptMessage[], undefined> {
  const byMessage = prompt.map((message) => (message.role === 'system' ? [] : message.content.flatMap(filesOf)));
  for (const file of byMessage.findLast(({ length }) => length > 0) ?? []) file.isNewest = true;
  const files = byMessage.flat();
  const tried = new Set([files.map(() => true).join()]);

  for (const isKept of KEPT_FILES) {
    const choice = files.map((file) => Boolean(isKept(file))).join();
    if (tried.has(choice)) continue;
    tried.add(choice);
    const notes = new Map(files.filter((file) => !isKept(file)).map(({ part, note }) => [part, note]));
    yield prompt.map((message) =>
      message.role === 'system'
        ? message
        : { ...message, content: message.content.map((part) => replaceFiles(part, notes)) },
    );
  }
}
