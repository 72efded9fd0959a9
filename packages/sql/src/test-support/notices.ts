import type { ChatStore, StoredThread, ThreadNotice } from 'toolchat/server';
import { expect, onTestFinished } from 'vitest';
import { key } from './threads.js';

export const noticeOf = ({ id, version, revision }: StoredThread): ThreadNotice => ({ id, version, revision });

/**
 * Subscribes, and waits for the call that says that hearing has begun. It gives the notices that name a thread, because
 * a store that changes from polling to listening says so once more.
 */
export async function listen(store: ChatStore): Promise<ThreadNotice[]> {
  const heard: ThreadNotice[] = [];
  let hasBegun = false;
  onTestFinished(store.subscribe(key.owner, (notice) => (notice ? heard.push(notice) : (hasBegun = true))));
  await expect.poll(() => hasBegun).toBe(true);
  return heard;
}
