import type { Generated } from 'kysely';

/** Drivers give a 64-bit integer as a number, a bigint or a string, depending on the app's settings. */
export type Integer = number | bigint | string;

export interface SummaryRow {
  id: string;
  title: string;
  archived: Integer;
  created_at: Integer;
  updated_at: Integer;
}

export interface ThreadRow extends SummaryRow {
  owner: string;
  search_title: string;
  version: string;
  state: string;
}

export interface MessageRow {
  thread: Integer;
  id: string;
  parent_id: string | null;
  json: string;
}

export interface EventsRow {
  thread: Integer;
  position: Integer;
  json: string;
}

export interface FileRow {
  owner: string;
  thread_id: string;
  id: string;
  media_type: string;
  filename: string;
  bytes: Uint8Array;
}

export interface TokenRow {
  digest: string;
  expires_at: Integer;
}

/** `number` counts up with each insert. A `thread` column holds a thread's number. */
export interface Tables {
  toolchat_format: { version: Integer };
  toolchat_threads: ThreadRow & { number: Generated<Integer> };
  toolchat_messages: MessageRow & { number: Generated<Integer> };
  toolchat_events: EventsRow;
  toolchat_files: FileRow;
  toolchat_tokens: TokenRow;
}
