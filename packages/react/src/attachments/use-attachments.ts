import { useInsertionEffect, useSyncExternalStore } from 'react';
import { useChatContext } from '../chat-context.js';
import { useDraftStore } from '../parts/draft.js';
import { attachmentStore, type Attachment, type AttachmentOptions } from './attachment-store.js';

const NONE: Attachment[] = [];

/** The composer's attachments, and what can be done with them. */
export interface UseAttachmentsResult {
  attachments: Attachment[];
  /** Checks and uploads files. One that is refused joins the list with its `error`. */
  add: (files: Iterable<File>) => void;
  /** Takes one off the list, and cancels its upload or deletes what was uploaded. */
  remove: (id: string) => void;
  retry: (id: string) => void;
}

/** Attaches files to the draft that `<Composer>` sends. It cannot be sent while one is uploading or has failed. */
export function useAttachments(options?: AttachmentOptions): UseAttachmentsResult {
  const store = attachmentStore(useChatContext(), useDraftStore());
  useInsertionEffect(() => {
    if (options) store.setOptions(options);
  });
  const attachments = useSyncExternalStore(store.subscribe, store.get, () => NONE);
  return { attachments, add: store.add, remove: store.remove, retry: store.retry };
}
