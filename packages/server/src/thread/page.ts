import {
  compact,
  isInfoChunk,
  isToolUIPart,
  withInfo,
  type InfoChange,
  type RunSummary,
  type ThreadPage,
  type ThreadSummary,
  type UIMessage,
  type UIMessageChunk,
} from '#core';
import { pathTo } from './read-thread.js';
import { isRunning, standingError, type Thread, type TreeMessage } from './thread.js';

export const PAGE_SIZE = 50;

const SERVER_INFO = { model: null, usage: null, serverData: null } satisfies InfoChange;

/** A message without what only the server may know. */
export function forBrowser(message: UIMessage): UIMessage {
  const parts = message.parts.map((part) =>
    isToolUIPart(part) && part.serverData ? compact({ ...part, serverData: undefined }) : part,
  );
  return message.info ? withInfo({ ...message, parts }, SERVER_INFO) : { ...message, parts };
}

/** The same for a chunk. It gives the chunk itself if that is all right, and nothing if none of it is left. */
export function chunkForBrowser(chunk: UIMessageChunk): UIMessageChunk | undefined {
  if ('serverData' in chunk && chunk.serverData) return { ...chunk, serverData: undefined };
  if (!isInfoChunk(chunk)) return chunk;
  const shown = Object.entries(chunk.data).filter(([field]) => !(field in SERVER_INFO));
  return shown.length > 0 ? { ...chunk, data: Object.fromEntries(shown) } : undefined;
}

export function summaryOf({ id, title, archived, pinned, status, createdAt, updatedAt }: ThreadSummary): ThreadSummary {
  return { id, title, archived, pinned, status, createdAt, updatedAt };
}

function runSummary(thread: Thread): RunSummary | undefined {
  const { run } = thread.state;
  if (!run) return undefined;
  const { id, messageId, finishReason } = run;
  const error = standingError(thread);
  return { id, messageId, isLive: run.leaseUntil !== undefined, isStopped: run.isStopRequested, finishReason, error };
}

/** What a page says of a thread beside its messages. */
export function pageStatus(thread: Thread): Omit<ThreadPage, 'messages' | 'branches'> {
  const claimed = [...thread.calls.values()].filter(({ claim }) => claim?.tab !== undefined && isRunning(claim));
  return {
    revision: thread.row.revision,
    run: runSummary(thread),
    queue: thread.queue.map(({ message }) => message).filter(({ role }) => role === 'user'),
    allowances: thread.state.allowances,
    runningCalls: claimed.map(({ id }) => id),
  };
}

export interface PageRange {
  /** The revision that the reader has. Every message that has changed since must have been read. */
  after?: number;
  /** The page's last message. Default: the head. */
  last?: string;
  limit?: number;
}

/** A page of the thread as it has been read. The reply of a live run is in it as the run found it. */
export function toPage(thread: Thread, { after, last, limit = PAGE_SIZE }: PageRange): ThreadPage {
  const lastId = last ?? thread.row.headId;
  const window = pathTo((id) => thread.messages.get(id), lastId, limit);
  const isNew = ({ revision }: TreeMessage): boolean => after === undefined || revision > after;
  // Only the unbroken run of changes at the end is needed in order. The reader finds the others by their ids.
  const shown = window.slice(window.findLastIndex((found) => !isNew(found)) + 1);
  const changed =
    after === undefined ? [] : [...thread.messages.values()].filter((found) => isNew(found) && !shown.includes(found));
  return {
    after,
    messages: shown.map(({ message }) => forBrowser(message)),
    cursor: (shown[0] ? shown[0].parentId : lastId) ?? undefined,
    changed: changed.length > 0 ? changed.map(({ message }) => forBrowser(message)) : undefined,
    branches: Object.fromEntries(window.flatMap(({ message, versions }) => (versions ? [[message.id, versions]] : []))),
    ...pageStatus(thread),
  };
}

/**
 * The page that answers a command, which reads only the messages that it needs. If those do not make a whole page for
 * a reader who has none, the page says that it builds on the present revision, so that the reader loads the thread.
 */
export function toCommandPage(thread: Thread, after: number | undefined): ThreadPage {
  const page = toPage(thread, { after });
  const isWhole = page.cursor === undefined || page.messages.length === PAGE_SIZE;
  return isWhole ? page : { ...page, after: after ?? page.revision };
}
