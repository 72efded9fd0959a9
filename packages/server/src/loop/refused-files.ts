import type { ModelMessage, TextPart } from '#core';
import { failureCode, fieldsOf, mentionsFiles } from '../model/failure.js';
import { byteLength, findFiles, isTextFile, replaceFiles, type FoundFile } from '../prompt/message-files.js';
import { askAside } from './ask-aside.js';
import type { Loop } from './loop.js';
import type { StepSettings } from './settings.js';

/** The least that OpenAI takes. */
const PROBE_OUTPUT_TOKENS = 16;

const REASONS = {
  type: 'This model cannot read files of this type.',
  refused: "The model's provider refused it. It may be damaged, or of a kind that this model cannot read.",
  tooLarge: "It is larger than the model's provider accepts.",
  tooLong: 'It is too long for this model.',
  together: 'Together the files are more than this model takes.',
};

/** A file that the model reads a note for. The reason is for the person too. */
export interface RefusedFile extends FoundFile {
  reason: string;
  note: TextPart;
}

function refuse(found: FoundFile, reason: string): RefusedFile {
  const { filename, mediaType } = found.file;
  const label = filename ? `${JSON.stringify(filename)} (${mediaType})` : `(${mediaType})`;
  return { ...found, reason, note: { type: 'text', text: `[The file ${label} was left out. ${reason}]` } };
}

function mayBeAboutFiles(error: unknown): boolean {
  const code = failureCode(error);
  const { statusCode, isRetryable } = fieldsOf(error);
  // A package that cannot convert a file throws before there is a request.
  const isFromPackage = code === 'run_failed' && statusCode === undefined && !isRetryable && mentionsFiles(error);
  return code === 'prompt_refused' || code === 'thread_too_long' || isFromPackage;
}

/** Why a file was refused, given an error that it alone has caused. */
function reasonFor(error: unknown): string {
  if (failureCode(error) === 'thread_too_long') return REASONS.tooLong;
  const { statusCode, message = '' } = fieldsOf(error);
  return statusCode === 413 || /exceed|too (large|big)/i.test(message) ? REASONS.tooLarge : REASONS.refused;
}

/** Finds the files that make a provider refuse a request, and leaves them out for the rest of the loop. */
export class RefusedFiles {
  readonly #notes = new Map<object, TextPart>();
  /** Left out of the next try, but not yet shown to be the cause. */
  #suspects: RefusedFile[] = [];
  /** Refused as too long when sent alone, and not yet handed on by `confirm`. */
  #proven: RefusedFile[] = [];
  #hasProbed = false;

  constructor(private readonly loop: Loop) {}

  apply(messages: ModelMessage[]): ModelMessage[] {
    return this.#notes.size > 0 ? replaceFiles(messages, this.#notes) : messages;
  }

  get isLeavingOut(): boolean {
    return this.#proven.length > 0 || this.hasSuspects;
  }

  get hasSuspects(): boolean {
    return this.#suspects.length > 0;
  }

  /** Leaves out what may have caused a refusal of these messages. Gives whether another try could help. */
  async leaveOut(error: unknown, settings: StepSettings, messages: ModelMessage[]): Promise<boolean> {
    if (!mayBeAboutFiles(error)) return false;
    const files = findFiles(messages, settings.model.provider);
    const refused = files.length > 0 ? await this.#blame(error, settings, files) : [];
    for (const file of refused) this.#notes.set(file.item, file.note);
    this.#suspects.push(...refused);
    return refused.length > 0;
  }

  /** Leaves out a new document that is too long by itself, for which no summary of the thread would make room. */
  async leaveOutOversized(settings: StepSettings, messages: ModelMessage[]): Promise<boolean> {
    const newest = messages.slice(-1).filter(({ role }) => role === 'user');
    const documents = findFiles(newest, settings.model.provider).filter(
      ({ file }) => !file.mediaType.startsWith('image'),
    );
    if (this.#hasProbed || documents.length === 0) return false;
    this.#hasProbed = true;
    const refused = (await Promise.all(documents.map((file) => this.#probe(file, settings)))).flat();
    for (const file of refused) this.#notes.set(file.item, file.note);
    this.#proven.push(...refused);
    return refused.length > 0;
  }

  /** Call this when a request was accepted. It gives the files that had to be left out for that. */
  confirm(): RefusedFile[] {
    this.#hasProbed = false;
    return [...this.#proven.splice(0), ...this.#suspects.splice(0)];
  }

  /** Call this when leaving files out has not helped. */
  acquit(): void {
    for (const { item } of this.#suspects.splice(0)) this.#notes.delete(item);
  }

  async #blame(error: unknown, settings: StepSettings, files: FoundFile[]): Promise<RefusedFile[]> {
    const { statusCode, message = '' } = fieldsOf(error);
    if (failureCode(error) === 'thread_too_long') {
      return this.#largest(files, (file) => (isTextFile(file.file) ? REASONS.tooLong : REASONS.together));
    }

    const ofNamedType = statusCode === undefined ? files.filter(({ file }) => message.includes(file.mediaType)) : [];
    if (ofNamedType.length > 0) return ofNamedType.map((file) => refuse(file, REASONS.type));
    if (files.length === 1 && !this.#hasProbed) return files.map((file) => refuse(file, reasonFor(error)));

    if (!this.#hasProbed) {
      this.#hasProbed = true;
      const refused = (await Promise.all(files.map((file) => this.#probe(file, settings)))).flat();
      if (refused.length > 0) return refused;
    }
    return statusCode === 413 || mentionsFiles(error) ? this.#largest(files, () => REASONS.together) : [];
  }

  /** Providers do not say which file they refused, so each is sent alone, with room for hardly any answer. */
  async #probe(found: FoundFile, { model, headers, providerOptions }: StepSettings): Promise<RefusedFile[]> {
    const question = { model, headers, providerOptions, maxOutputTokens: PROBE_OUTPUT_TOKENS };
    try {
      await askAside(this.loop, question, { role: 'user', content: [found.file, { type: 'text', text: 'Say OK.' }] });
      return [];
    } catch (error) {
      return mayBeAboutFiles(error) ? [refuse(found, reasonFor(error))] : [];
    }
  }

  /** One file at first, and then as many again each time, so that the tries stay few. */
  #largest(files: FoundFile[], reason: (file: FoundFile) => string): RefusedFile[] {
    const bySize = files.toSorted((a, b) => byteLength(b.file.data) - byteLength(a.file.data));
    return bySize.slice(0, Math.max(this.#suspects.length, 1)).map((file) => refuse(file, reason(file)));
  }
}
