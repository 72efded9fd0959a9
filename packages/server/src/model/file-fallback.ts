import { fileNote } from '../messages/files.js';
import type { PromptFile, PromptItem, PromptMessage, PromptPart } from './language-model.js';
import type { ProviderError } from './retry.js';

const COMMON_IMAGE = /^image(\/(png|jpeg|gif|webp))?$/;
const REFUSAL_STATUSES = new Set([400, 404, 413, 415, 422]);

// Models do not say which files they take, so each refusal keeps fewer kinds.
const KEPT_FILES: Array<(file: PromptFile) => boolean> = [
  ({ mediaType }) => COMMON_IMAGE.test(mediaType) || mediaType === 'application/pdf',
  ({ mediaType }) => COMMON_IMAGE.test(mediaType),
  () => false,
];

/** Whether a file in the prompt could be the cause of this error. */
export function mayBeFileRefusal(error: unknown): boolean {
  const { isRetryable, statusCode } = (error ?? {}) as ProviderError;
  return !isRetryable && (statusCode === undefined || REFUSAL_STATUSES.has(statusCode));
}

function filesOf(part: PromptPart | PromptItem): PromptFile[] {
  if (part.type === 'tool-result' && part.output.type === 'content') return part.output.value.flatMap(filesOf);
  return part.type === 'file' ? [part] : [];
}

function replaceFiles<Part extends PromptPart | PromptItem>(part: Part, keep: (file: PromptFile) => boolean): Part {
  if (part.type === 'tool-result' && part.output.type === 'content') {
    return { ...part, output: { ...part.output, value: part.output.value.map((item) => replaceFiles(item, keep)) } };
  }
  return part.type === 'file' && !keep(part) ? (fileNote(part) as Part) : part;
}

/** The prompt with notes in place of its least common files, or `undefined` when it has no files. */
export function withFewerFiles(prompt: PromptMessage[]): PromptMessage[] | undefined {
  const files = prompt.flatMap((message) => (message.role === 'system' ? [] : message.content.flatMap(filesOf)));
  const keep = KEPT_FILES.find((isKept) => !files.every(isKept));
  if (!keep) return undefined;
  return prompt.map((message) =>
    message.role === 'system'
      ? message
      : { ...message, content: message.content.map((part) => replaceFiles(part, keep)) },
  );
}
