import { ChatError } from '../errors.js';

const CODES = {
  empty: ['bad_request', 400],
  unreadable: ['bad_request', 400],
  too_large: ['too_large', 413],
  too_long: ['too_large', 413],
  too_many: ['too_large', 413],
  host_limit: ['too_large', 413],
  not_accepted: ['unsupported_media_type', 415],
  not_text: ['unsupported_media_type', 415],
  encoding: ['unsupported_media_type', 415],
  damaged: ['unsupported_media_type', 415],
  locked: ['unsupported_media_type', 415],
  old_format: ['unsupported_media_type', 415],
  image_format: ['unsupported_media_type', 415],
} as const;

/** Why a file cannot be attached. `docs/attachments.md` explains each reason. */
export type FileErrorReason = keyof typeof CODES;

export const isFileErrorReason = (value: unknown): value is FileErrorReason =>
  typeof value === 'string' && Object.hasOwn(CODES, value);

/** A file that cannot be attached. `reason` is finer than `code`, so that the message can be translated. */
export class FileError extends ChatError {
  constructor(
    readonly reason: FileErrorReason,
    message: string,
  ) {
    const [code, status] = CODES[reason];
    super(code, message, { status });
  }
}

/** A size as people write it. A kilobyte is 1,024 bytes. */
export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), 3);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${['B', 'KB', 'MB', 'GB'][power]}`;
}

export function checkFileSize(name: string, size: number, maxBytes: number): void {
  if (maxBytes === 0) throw new FileError('not_accepted', 'This chat does not take files.');
  if (size > maxBytes) throw new FileError('too_large', `"${name}" is over the limit of ${formatBytes(maxBytes)}.`);
  if (size === 0) throw new FileError('empty', `"${name}" is empty.`);
}

export async function readBytes(file: File): Promise<Uint8Array> {
  const buffer = await file.arrayBuffer().catch(() => {
    throw new FileError('unreadable', `"${file.name}" cannot be read. It is a folder, or has been moved or changed.`);
  });
  return new Uint8Array(buffer);
}
