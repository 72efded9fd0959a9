import type { ThreadSummary } from '#core';
import type { MessageLink, StoredThread, ThreadKey } from '#server';
import { decodeText, encodeText, searchText } from './stored-text.js';
import type { MessageRow, SummaryRow, ThreadRow } from './tables.js';

export function keyRow({ owner, id }: ThreadKey): ThreadKey {
  return { owner: encodeText(owner), id: encodeText(id) };
}

export function threadRow(thread: StoredThread): ThreadRow {
  return {
    owner: encodeText(thread.owner),
    id: encodeText(thread.id),
    title: encodeText(thread.title),
    search_title: searchText(thread.title),
    archived: Number(thread.archived),
    created_at: thread.createdAt,
    updated_at: thread.updatedAt,
    version: thread.version,
    state: thread.state,
  };
}

export function readSummary(row: SummaryRow): ThreadSummary {
  return {
    id: decodeText(row.id),
    title: decodeText(row.title),
    archived: Number(row.archived) === 1,
    createdAt: Number(row.created_at),
    updatedAt: Number(row.updated_at),
  };
}

export function readLink(row: Pick<MessageRow, 'id' | 'parent_id'>): MessageLink {
  return { id: decodeText(row.id), parentId: row.parent_id && decodeText(row.parent_id) };
}
