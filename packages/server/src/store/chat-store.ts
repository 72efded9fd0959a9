import type { ThreadSummary } from '#core';

/** Names a thread. Ids are scoped to their owner, so two owners may use the same id. */
export interface ThreadKey {
  owner: string;
  id: string;
}

/** A thread's own record. */
export interface StoredThread extends ThreadKey, ThreadSummary {
  /** A token that is new with each save. */
  version: string;
  /** The handler's bookkeeping, as JSON. */
  state: string;
}

/** Where a message hangs in its thread's tree. */
export interface MessageLink {
  id: string;
  parentId: string | null;
}

/** A message, as JSON, with its place in the tree. */
export interface StoredMessage extends MessageLink {
  json: string;
}

/** A batch of one run's events, as JSON. Positions rise, with gaps. */
export interface StoredEvents {
  position: number;
  json: string;
}

/** An attachment. */
export interface StoredFile {
  id: string;
  mediaType: string;
  filename: string;
  bytes: Uint8Array;
}

/** One atomic change to a thread. */
export interface ThreadChange {
  thread: StoredThread;
  /** The version that must be stored now, or `undefined` when the thread must not exist. */
  previousVersion: string | undefined;
  /** Added in order. A message whose id is already stored keeps its place and gets the new JSON. */
  messages?: StoredMessage[];
  /** Drops the thread's events, before `events` are added. */
  clearEvents?: boolean;
  events?: StoredEvents[];
}

/** Which of an owner's threads to list. */
export interface ThreadQuery {
  archived: boolean;
  /** Keeps the threads whose title holds this text, in any letter case. */
  search?: string;
  /** Starts after this thread. */
  after?: Pick<ThreadSummary, 'updatedAt' | 'id'>;
  limit: number;
}

/** Remembers which approvals have been used. Every `ChatStore` is one. */
export interface ToolApprovalStore {
  /** Resolves to true for exactly one caller per token. The token may be forgotten after `expiresAt`. */
  claimToken(token: string, expiresAt: number): Promise<boolean>;
}

/**
 * Where threads are kept. The handler holds all the rules; a store only has to make `saveThread` atomic.
 * Check your own with `storeContract` from `toolchat/testing`.
 */
export interface ChatStore extends ToolApprovalStore {
  getThread(key: ThreadKey): Promise<StoredThread | undefined>;
  /** Ordered by `updatedAt`, then `id`, both falling. */
  listThreads(owner: string, query: ThreadQuery): Promise<ThreadSummary[]>;
  /** Applies all of the change, durably, or none of it. Resolves to false if `previousVersion` does not match. */
  saveThread(change: ThreadChange): Promise<boolean>;
  /** Removes the thread with its messages, events and files. */
  deleteThread(key: ThreadKey): Promise<void>;
  /** Every message's link, in the order in which they were first saved. */
  getLinks(key: ThreadKey): Promise<MessageLink[]>;
  /** The messages with these ids, or else all of them, in the order in which they were first saved. */
  getMessages(key: ThreadKey, ids?: string[]): Promise<StoredMessage[]>;
  /** The batches whose position is above `after`, in order. */
  getEvents(key: ThreadKey, after: number): Promise<StoredEvents[]>;
  /**
   * Calls `listener` after a save, with the new version, and with none after a delete or when unsure.
   * A missed call only costs time, because the handler also polls. Returns a function that unsubscribes.
   */
  subscribe(key: ThreadKey, listener: (version?: string) => void): () => void;
  /** Stores an attachment. Its thread may not exist yet. */
  putFile(key: ThreadKey, file: StoredFile): Promise<void>;
  getFile(key: ThreadKey, fileId: string): Promise<StoredFile | undefined>;
}
