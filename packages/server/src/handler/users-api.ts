import type { Allowance, ThreadSummary, UIMessage } from '#core';
import { parseRequest, type ServerApprovalRequest } from '../approval/requests.js';
import { storedFileIds } from '../files/read-part.js';
import type { StoredFile, ThreadKey } from '../store/chat-store.js';
import { deleteThread } from '../thread/delete-thread.js';
import { withLiveReply } from '../thread/draft.js';
import { eachThread } from '../thread/list-threads.js';
import { summaryOf } from '../thread/page.js';
import { readThread } from '../thread/read-thread.js';
import type { Session } from '../thread/thread.js';
import type { Runtime } from './runtime.js';

const PAGE = 500;

/** One thread with all its branches. */
export interface ExportedThread extends ThreadSummary {
  /** Oldest first. A message's `parentId` gives its place in the tree. */
  messages: Array<UIMessage & { parentId: string | null }>;
  /** The last message of the current branch. */
  headId: string | null;
  queue: UIMessage[];
  allowances: Allowance[];
  /** What the thread's last run was told. */
  session?: Session;
  body?: Record<string, unknown>;
  files: StoredFile[];
}

/** All that the store holds about one user. */
export interface UserExport {
  threads: ExportedThread[];
  approvals: ServerApprovalRequest[];
}

async function exportThread({ store }: Runtime, key: ThreadKey): Promise<ExportedThread | undefined> {
  const stored = await readThread(store, key, { changedAfter: -1, records: true, eventsAfter: 0 });
  if (!stored) return undefined;
  const { row, state, turn, messages: tree } = withLiveReply(stored);
  const messages = Array.from(tree.values(), ({ message, parentId }) => ({ ...message, parentId }));
  const queue = stored.queue.map(({ message }) => message);

  const fileIds = new Set([...messages, ...queue].flatMap(storedFileIds));
  const files: StoredFile[] = [];
  for (const fileId of fileIds) {
    const file = await store.getFile(key, fileId);
    if (file) files.push(file);
  }
  const { allowances } = state;
  return {
    ...summaryOf(row),
    messages,
    headId: row.headId,
    queue,
    allowances,
    session: turn?.session,
    body: turn?.body,
    files,
  };
}

export async function exportUser(runtime: Runtime, owner: string): Promise<UserExport> {
  const { store } = runtime;
  const exported: UserExport = { threads: [], approvals: [] };
  for await (const key of eachThread(store, { owner })) {
    const thread = await exportThread(runtime, key);
    if (thread) exported.threads.push(thread);
  }
  for (let isMore = true; isMore;) {
    const page = await store.listApprovals({ owner, after: exported.approvals.at(-1), limit: PAGE });
    exported.approvals.push(...page.map(parseRequest));
    isMore = page.length === PAGE;
  }
  return exported;
}

/** Whether a thread has work under way or waiting, or a hook that is still owed. */
async function hasUnfinishedWork({ store }: Runtime, key: ThreadKey): Promise<boolean> {
  const thread = await readThread(store, key, { records: true });
  return thread !== undefined && (thread.row.dueAt !== null || thread.calls.size > 0);
}

export async function deleteUser(runtime: Runtime, owner: string): Promise<void> {
  // The threads that the app may have to hear of go one by one, and all the rest in one commit.
  if (runtime.options.onCallCancelled ?? runtime.options.onApprovalDecided) {
    for await (const key of eachThread(runtime.store, { owner })) {
      if (await hasUnfinishedWork(runtime, key)) await deleteThread(runtime, key);
    }
  }
  await runtime.store.deleteOwner(owner);
  runtime.stepLog?.forget(owner);
}
