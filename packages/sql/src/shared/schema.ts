import type { Dialect } from './dialect.js';

// A `thread` column holds a thread's number, and `number` counts up with each insert.
//
// An index that is `where … is not null` on a required column serves only the queries that compare that column.
// Postgres could otherwise take it to find one row by its key, and read all of the owner's or the thread's.

/** Conditions on a part: the full-text index holds it, or has yet to. */
export const IS_INDEXED = 'is_indexed = 1';
export const AWAITS_INDEX = 'is_indexed = 0 and scope is not null';

/** The tables that are the same in format 1, but for their names. */
export function keptTables({ types: { key, bytes } }: Dialect): string[] {
  return [
    `create table toolchat_file (
      owner ${key} not null, thread_id ${key} not null, id ${key} not null,
      media_type text not null, filename text not null, bytes ${bytes} not null,
      primary key (owner, thread_id, id))`,
    `create table toolchat_token (digest ${key} primary key, expires_at bigint not null)`,
    'create index toolchat_tokens_expiry on toolchat_token (expires_at)',
  ];
}

/** The tables that are new in format 2. */
export function newTables({ types: { key, rowNumber, noticeNumber }, compact, ownSchema }: Dialect): string[] {
  return [
    `create table toolchat_thread (
      number ${rowNumber}, owner ${key} not null, id ${key} not null,
      archived integer not null, pinned integer not null, status text not null,
      created_at bigint not null, updated_at bigint not null, search_title ${key} not null, title text not null,
      version text not null, revision bigint not null, head_id ${key}, due_at bigint, state text not null,
      unique (owner, id))`,
    'create index toolchat_thread_list on toolchat_thread (owner, updated_at, id) where updated_at is not null',
    'create index toolchat_thread_age on toolchat_thread (updated_at)',
    'create index toolchat_thread_due on toolchat_thread (due_at) where due_at is not null',

    // A first message has the empty `parent_id`, because `=` does not find null.
    `create table toolchat_message (
      number ${rowNumber}, thread bigint not null, id ${key} not null, parent_id ${key} not null,
      revision bigint not null, is_summarized integer not null, json text not null,
      unique (thread, id))`,
    'create index toolchat_message_versions on toolchat_message (parent_id, thread)',
    'create index toolchat_message_changes on toolchat_message (thread, revision) where revision is not null',

    // The full-text index holds each term with `scope` before it, so a search meets one owner's parts only.
    `create table toolchat_part (
      number ${rowNumber}, thread bigint not null, message_id ${key} not null, position bigint not null,
      is_indexed integer not null, scope ${key}, terms ${key}, text text, json text not null,
      unique (thread, message_id, position))`,
    `create index toolchat_part_unindexed on toolchat_part (scope) where ${AWAITS_INDEX}`,

    `create table toolchat_call (
      number ${rowNumber}, thread bigint not null, id ${key} not null, message_id ${key} not null,
      tool_name ${key} not null, is_open integer not null, json text not null,
      unique (id, thread))`,
    'create index toolchat_call_thread on toolchat_call (thread, is_open)',

    'create table toolchat_run (thread bigint primary key, id text not null, json text not null)',

    `create table toolchat_queued (
      number ${rowNumber}, thread bigint not null, id ${key} not null, json text not null,
      unique (thread, id))`,

    `create table toolchat_event (
      thread bigint not null, position bigint not null, json text not null,
      primary key (thread, position))`,

    `create table toolchat_approval (
      id ${key} primary key, owner ${key} not null, thread_id ${key} not null, tool_name text not null,
      status text not null, created_at bigint not null, approvers text not null, json text not null)`,

    // A request has a row here for each filter that keeps it, so that any page is one range of this key.
    `create table toolchat_listing (
      list ${key} not null, status ${key} not null, created_at bigint not null, approval_id ${key} not null,
      primary key (list, status, created_at, approval_id)) ${compact}`,
    'create index toolchat_listing_approval on toolchat_listing (approval_id)',

    `create table toolchat_decision (number ${rowNumber}, approval_id ${key} not null, json text not null)`,
    'create index toolchat_decision_approval on toolchat_decision (approval_id)',

    // Apart from the file, because SQLite rewrites all of a row's bytes to change one column.
    `create table toolchat_charge (
      owner ${key} not null, thread_id ${key} not null, file_id ${key} not null,
      charge bigint not null, unsent_since bigint,
      primary key (owner, thread_id, file_id)) ${compact}`,
    'create index toolchat_charge_unsent on toolchat_charge (unsent_since) where unsent_since is not null',

    `create table toolchat_quota (owner ${key} primary key, used bigint not null) ${compact}`,

    `create table toolchat_notice (number ${noticeNumber}, created_at bigint not null, json text not null)`,

    ...ownSchema,
  ];
}

/** The tables whose rows go with their thread. */
export const THREAD_TABLES = ['message', 'part', 'call', 'run', 'queued', 'event'].map((name) => `toolchat_${name}`);

/** What the full-text index holds of a part: its terms, each after its scope, with spaces between. */
export const scopedTerms = (row = ''): string => `ltrim(replace(${row}terms, ' ', ' ' || ${row}scope))`;
