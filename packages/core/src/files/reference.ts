/** Starts the id of each file that the handler stores, which tells its URL from an app's own. */
export const FILE_ID_PREFIX = 'tc-';

const REFERENCE = /^(?:\/[^?#]*)?\/([\w.~-]{1,128})\/files\/(tc-[\w-]{1,64})$/;

export interface FileReference {
  threadId: string;
  fileId: string;
}

/** The stored file that a part's URL names, if it names one. */
export function parseReference(url: string): FileReference | undefined {
  const [, threadId, fileId] = REFERENCE.exec(url) ?? [];
  return threadId && fileId ? { threadId, fileId } : undefined;
}
