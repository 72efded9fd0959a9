import type { ApprovalStatus, ThreadSummary } from '#core';

/** Names a thread. Ids are scoped to their owner, so two owners may use the same id. */
export interface ThreadKey {
  owner: string;
  id: string;
}

/** A thread's own row. */
export interface StoredThread extends ThreadKey, Omit<ThreadSummary, 'match'> {
  /** A token that is new with each save. */
  version: string;
  /** Counts the changes that a follower has to hear of. A save that only adds events or renews a lease keeps it. */
  revision: number;
  /** The newest message of the current branch. */
  headId: string | null;
  /** When something in the thread lapses or is to begin, so that `listDue` gives it. */
  dueAt: number | null;
  /** The handler's bookkeeping, as JSON. */
  state: string;
}

/** Where a message hangs in its thread's tree. */
export interface MessageLink {
  id: string;
  parentId: string | null;
}

/** A message as it is read. */
export interface StoredMessage extends MessageLink {
  /** The thread's revision when the message last changed. */
  revision: number;
  /** The message without its parts. */
  json: string;
  /** The parts' JSON, in order, joined by commas. */
  parts: string;
  /** The ids of all messages with this parent, oldest first. Left out when it is the only one. */
  versions?: string[];
}

/** A new message, or what has changed in one. A stored message keeps its parent and its place in the order. */
export interface MessageChange extends MessageLink {
  revision: number;
  json: string;
  /** It holds a summary of all before it, so a read for the model goes back no further. */
  isSummarized: boolean;
  /** The parts that are new or changed. `text` is what a search can find in each. */
  parts: Array<{ position: number; json: string; text?: string }>;
  /** Drops the stored parts from this position on, before `parts` are written. */
  dropPartsFrom?: number;
}

/** The record of one use of a tool. Its input and output are in its message. */
export interface StoredCall {
  id: string;
  messageId: string;
  toolName: string;
  /** Whether it has yet to end. */
  isOpen: boolean;
  /** Its state, who answers it, its parent call, its claim and its deadline. */
  json: string;
}

/** The record of a thread's latest run: its session and the body of its turn. */
export interface StoredRun {
  id: string;
  json: string;
}

/** A message that waits for the running reply to end. */
export interface StoredQueued {
  id: string;
  json: string;
}

/** A batch of the live run's events, as JSON. Positions rise, with gaps. */
export interface StoredEvents {
  position: number;
  json: string;
}

/** A request for approval. It outlives its thread. */
export interface StoredApproval {
  /** Unique in the store. */
  id: string;
  owner: string;
  threadId: string;
  toolName: string;
  status: ApprovalStatus;
  createdAt: number;
  /** Opaque names of those who may decide, when that is not the owner. */
  approvers: string[];
  json: string;
}

/** A new request, or the new `status` and `json` of a stored one. Its other fields never change. */
export type ApprovalChange = Omit<StoredApproval, 'owner' | 'threadId'>;

/** A verdict on a request. It is only ever added. */
export interface StoredDecision {
  approvalId: string;
  json: string;
}

/** Which requests to list. */
export interface ApprovalQuery {
  id?: string;
  /** Keeps those that name any of these. */
  approvers?: string[];
  owner?: string;
  toolName?: string;
  statuses?: ApprovalStatus[];
  /** Keeps those made at or after `from`, and before `to`. */
  from?: number;
  to?: number;
  /** Starts after this request. */
  after?: Pick<StoredApproval, 'createdAt' | 'id'>;
  limit: number;
}

/** An attachment. */
export interface StoredFile {
  id: string;
  mediaType: string;
  filename: string;
  bytes: Uint8Array;
}

/** What a file takes of its owner's room. */
export interface FileQuota {
  charge: number;
  /** The most that the charges of one owner's files may add up to. */
  limit: number;
}

/** One atomic change to a thread. */
export interface ThreadChange {
  thread: StoredThread;
  /** The version that must be stored now, or `undefined` when the thread must not exist. */
  previousVersion: string | undefined;
  /** Whether to tell subscribers. A run's own routine saves concern nobody. */
  notify: boolean;
  messages?: MessageChange[];
  /** Added, or replaced by id. */
  calls?: StoredCall[];
  /** Replaces the record of the run before. */
  run?: StoredRun;
  /** Added to the end of the queue. */
  enqueue?: StoredQueued[];
  dequeue?: string[];
  /** Drops all the thread's events, or those at these positions, before `events` are added. */
  dropEvents?: 'all' | number[];
  events?: StoredEvents[];
  approvals?: ApprovalChange[];
  decisions?: StoredDecision[];
  /** The ids of files that a message now refers to, so that `deleteUnsentFiles` spares them. */
  sentFiles?: string[];
}

/** What to read with a thread. */
export interface ThreadRead {
  /**
   * The branch that ends at the head, or at the message `from`: its last `limit` messages or, without `limit`,
   * all back to and including the newest that `isSummarized`.
   */
  branch?: { from?: string; limit?: number };
  /** Further messages, from any branch: those with these ids, and those whose revision is above `changedAfter`. */
  messageIds?: string[];
  changedAfter?: number;
  /** The batches whose position is above this. */
  eventsAfter?: number;
  /** The open calls, the latest run and the queue. */
  records?: boolean;
}

/** A thread as it was at one moment. What was not asked for is empty. */
export interface ThreadSnapshot {
  thread: StoredThread;
  /** Oldest first. Empty if `from` is unknown. */
  branch: StoredMessage[];
  /** In the order in which they were first saved. One that is in `branch` is left out. */
  others: StoredMessage[];
  events: StoredEvents[];
  openCalls: StoredCall[];
  run: StoredRun | undefined;
  queue: StoredQueued[];
}

/** Which threads to list. */
export interface ThreadQuery {
  /** Default: everyone's. */
  owner?: string;
  /** Default: both kinds. */
  archived?: boolean;
  pinned?: boolean;
  /**
   * Keeps the threads whose title holds this text. With `owner`, it also keeps those in which one part's `text` has a
   * word that begins with each word of it, and gives them a `match`. Letter case and accents make no difference.
   */
  search?: string;
  updatedBefore?: number;
  /** Starts after this thread. */
  after?: Pick<StoredThread, 'updatedAt' | 'id' | 'owner'>;
  limit: number;
}

/** Says that a thread has changed. Without `version` and `revision`, it was deleted. */
export interface ThreadNotice {
  id: string;
  version?: string;
  revision?: number;
}

/** Remembers which approvals have been used. Every `ChatStore` is one. */
export interface ToolApprovalStore {
  /** Resolves to true for exactly one caller per token. The token may be forgotten after `expiresAt`. */
  claimToken(token: string, expiresAt: number): Promise<boolean>;
}

/**
 * Where threads are kept. The handler holds all the rules; a store has to make `saveThread` atomic, and `readThread`
 * a view of one moment. Check your own with `storeContract` from `toolchat/testing`.
 */
export interface ChatStore extends ToolApprovalStore {
  readThread(key: ThreadKey, read: ThreadRead): Promise<ThreadSnapshot | undefined>;
  /** Applies all of the change, durably, or none of it. Resolves to false if `previousVersion` does not match. */
  saveThread(change: ThreadChange): Promise<boolean>;
  /**
   * Removes the thread with all that it holds, and its files even if there is no such thread. Its requests for approval
   * stay, and the pending ones become `void`. Resolves to whether there was anything to remove.
   */
  deleteThread(key: ThreadKey): Promise<boolean>;
  /** Removes all of one owner's threads, files, requests and their decisions. */
  deleteOwner(owner: string): Promise<void>;

  /** Ordered by `updatedAt`, then `id`, then `owner`, all falling. */
  listThreads(query: ThreadQuery): Promise<Array<ThreadSummary & ThreadKey>>;
  /**
   * For a store that adds text to its search index later than it saves it: adds some, and resolves to whether there
   * was any. The sweep calls it. It makes a search faster, and never changes what that finds.
   */
  indexText?(): Promise<boolean>;
  /** The threads whose `dueAt` is at or before `now`, earliest first. */
  listDue(now: number, limit: number): Promise<ThreadKey[]>;
  /** Every message's link, in the order in which they were first saved. */
  getLinks(key: ThreadKey): Promise<MessageLink[]>;
  /** A thread's calls to one tool, on every branch. */
  getCalls(key: ThreadKey, toolName: string): Promise<StoredCall[]>;
  /** The calls with this id, in any thread. */
  findCalls(id: string): Promise<Array<{ key: ThreadKey; call: StoredCall }>>;

  /** Ordered by `createdAt`, then `id`, both falling. Each has its decisions' JSON, oldest first. */
  listApprovals(query: ApprovalQuery): Promise<Array<StoredApproval & { decisions: string[] }>>;
  /** Removes the requests made before this time that are not pending, with their decisions. */
  deleteApprovals(before: number): Promise<void>;

  /**
   * Calls `listener` within a second of a delete, or of a save with `notify`, to any of an owner's threads by any
   * process. With no notice, any of them may have changed. Returns a function that unsubscribes.
   */
  subscribe(owner: string, listener: (notice?: ThreadNotice) => void): () => void;
  /** The same, for any change to a request that has `approvers`. */
  subscribeToApprovals(listener: () => void): () => void;

  /**
   * Stores an attachment, whose thread may not exist yet. Resolves to false, and stores nothing, if its owner has no
   * room. A file that is already stored stays as it is, and is charged once.
   */
  putFile(key: ThreadKey, file: StoredFile, quota: FileQuota): Promise<boolean>;
  getFile(key: ThreadKey, fileId: string): Promise<StoredFile | undefined>;
  /** Removes a file that no message refers to, and resolves to whether there was one. */
  deleteUnsentFile(key: ThreadKey, fileId: string): Promise<boolean>;
  /** Removes the files stored before this time that no message refers to. */
  deleteUnsentFiles(before: number): Promise<void>;
}
