import { FileError, formatBytes, type FileContent, type RawFile } from '#core';
import type { FileLimits } from './file-source.js';

/** Counts files against what one model call may carry. */
export class FileBudget {
  #count = 0;
  #bytes = 0;
  #textLength = 0;

  constructor(private readonly limits: FileLimits) {}

  /** Whether there is no point in reading another file. */
  get isSpent(): boolean {
    return this.#count >= this.limits.filesPerCall || this.#bytes >= this.limits.fileBytesPerCall;
  }

  /** Throws if the file does not fit. Its bytes count even then, because they have been read. */
  spend({ bytes }: RawFile, { text = '' }: FileContent): void {
    const { filesPerCall, fileBytesPerCall, fileTextLength } = this.limits;
    const over = (limit: string): string => `Together the files are over the limit of ${limit}.`;
    this.#count += 1;
    this.#bytes += bytes.length;
    if (this.#count > filesPerCall) throw new FileError('too_many', over(`${filesPerCall} files`));
    if (this.#bytes > fileBytesPerCall) throw new FileError('too_large', over(formatBytes(fileBytesPerCall)));
    if (this.#textLength + text.length > fileTextLength) {
      throw new FileError('too_long', over(`${fileTextLength.toLocaleString('en')} characters`));
    }
    this.#textLength += text.length;
  }
}
