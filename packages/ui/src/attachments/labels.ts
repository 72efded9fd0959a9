import { formatBytes, type FileErrorReason } from '#core';

export const attachmentLabels = {
  attachments: 'Attachments',
  uploading: (name: string): string => `Uploading ${name}`,
  attached: (name: string): string => `${name} is attached.`,
  removeFile: (name: string): string => `Remove ${name}`,
  retryFile: (name: string): string => `Upload ${name} again`,
  filesHoldMessage: (count: number): string =>
    count === 1
      ? 'One file is not attached. Remove it to send without it.'
      : `${count} files are not attached. Remove them to send without them.`,
  removeFailed: 'Remove them',
  unusualFile: 'May not be readable',
  fileSize: formatBytes,
  downloadFailed: 'Download failed',
  /** Why a file was not attached. `code` and `reason` are stable, so they can be translated. */
  fileError: (error: { code: string; reason?: FileErrorReason; message: string }, name: string): string =>
    error.reason ? error.message : `"${name}" was not uploaded. ${error.message}`,
};

/** The strings of attachments, other than those that show before any file does. */
export type AttachmentLabels = typeof attachmentLabels;
