import type { StoredFile } from '../store/chat-store.js';

/** How much of a thread's attachments one model call may carry. */
export interface FileLimits {
  filesPerCall: number;
  fileBytesPerCall: number;
  fileTextLength: number;
}

/** Where a thread's attachments are. */
export interface FileSource {
  threadId: string;
  limits: FileLimits;
  getFile(fileId: string): Promise<StoredFile | undefined>;
}
