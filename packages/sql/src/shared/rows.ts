import type { ThreadStatus, ThreadSummary } from '#core';
import type { MessageLink, StoredCall, StoredThread, ThreadKey } from '#server';
import type { ValueType } from './dialect.js';
import { whole, type Integer } from './query.js';
import { decodeText, encodeText, searchText } from './stored-text.js';

export function keyRow({ owner, id }: ThreadKey): ThreadKey {
  return { owner: encodeText(owner), id: encodeText(id) };
}

export function readKey({ owner, id }: ThreadKey): ThreadKey {
  return { owner: decodeText(owner), id: decodeText(id) };
}

/** The number of the thread that `keyRow` names. */
export const THREAD_NUMBER = '(select number from toolchat_thread where owner = :owner and id = :id)';

export const SUMMARY_COLUMNS = 'owner, id, title, archived, pinned, status, created_at, updated_at';

export interface SummaryRow extends ThreadKey {
  title: string;
  archived: Integer;
  pinned: Integer;
  status: ThreadStatus;
  created_at: Integer;
  updated_at: Integer;
}

export interface ThreadRow extends SummaryRow {
  search_title: string;
  version: string;
  revision: Integer;
  head_id: string | null;
  due_at: Integer | null;
  state: string;
}

export const THREAD_COLUMNS: Record<keyof ThreadRow, ValueType> = {
  owner: 'text',
  id: 'text',
  title: 'text',
  search_title: 'text',
  archived: 'bigint',
  pinned: 'bigint',
  status: 'text',
  created_at: 'bigint',
  updated_at: 'bigint',
  version: 'text',
  revision: 'bigint',
  head_id: 'text',
  due_at: 'bigint',
  state: 'text',
};

export function threadRow(thread: StoredThread): ThreadRow {
  return {
    owner: encodeText(thread.owner),
    id: encodeText(thread.id),
    title: encodeText(thread.title),
    search_title: searchText(thread.title),
    archived: Number(thread.archived),
    pinned: Number(thread.pinned),
    status: thread.status,
    created_at: thread.createdAt,
    updated_at: thread.updatedAt,
    version: thread.version,
    revision: thread.revision,
    head_id: thread.headId && encodeText(thread.headId),
    due_at: thread.dueAt && whole(thread.dueAt),
    state: thread.state,
  };
}

export function readSummary(row: SummaryRow): ThreadSummary & ThreadKey {
  return {
    title: decodeText(row.title),
    archived: Number(row.archived) === 1,
    pinned: Number(row.pinned) === 1,
    status: row.status,
    createdAt: Number(row.created_at),
    updatedAt: Number(row.updated_at),
    ...readKey(row),
  };
}

export function readThreadRow(row: Omit<ThreadRow, 'search_title'>): StoredThread {
  return {
    version: row.version,
    revision: Number(row.revision),
    headId: row.head_id && decodeText(row.head_id),
    dueAt: row.due_at === null ? null : Number(row.due_at),
    state: row.state,
    ...readSummary(row),
  };
}

export interface LinkRow {
  id: string;
  parent_id: string;
}

export function readLink(row: LinkRow): MessageLink {
  return { id: decodeText(row.id), parentId: decodeText(row.parent_id) || null };
}

export interface CallRow {
  number: Integer;
  id: string;
  message_id: string;
  tool_name: string;
  is_open: Integer;
  json: string;
}

export function readCall(row: CallRow): StoredCall {
  return {
    id: decodeText(row.id),
    messageId: decodeText(row.message_id),
    toolName: decodeText(row.tool_name),
    isOpen: Number(row.is_open) === 1,
    json: row.json,
  };
}

/** Sorts rows as they were inserted. Asking the database for that order would tempt it to walk the whole table. */
export function inOrder<Row extends { number: Integer }>(rows: Row[]): Row[] {
  return rows.sort((a, b) => Number(a.number) - Number(b.number));
}
