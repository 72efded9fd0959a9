import type { Dialect } from '../shared/dialect.js';
import { query } from '../shared/query.js';
import { scopedTerms } from '../shared/schema.js';

const INDEX_NEW = `insert into toolchat_search (rowid, terms) values (new.number, ${scopedTerms('new.')});`;
const FORGET_OLD = `
  insert into toolchat_search (toolchat_search, rowid, terms) values ('delete', old.number, ${scopedTerms('old.')});`;

/** A write transaction locks the whole file, so nothing else needs a lock, and numbers rise in the order of commits. */
export const sqliteDialect: Dialect = {
  types: { key: 'text', bytes: 'blob', rowNumber: 'integer primary key', noticeNumber: 'integer primary key' },
  compact: 'without rowid',
  ownSchema: [
    // The terms are already split and folded. The `ascii` tokenizer leaves them whole.
    `create virtual table toolchat_search using fts5(terms, content='', detail=none, columnsize=0, tokenize=ascii)`,
    `create trigger toolchat_part_indexed after update on toolchat_part when new.is_indexed > old.is_indexed
     begin ${INDEX_NEW} end`,
    `create trigger toolchat_part_replaced after update on toolchat_part when new.is_indexed < old.is_indexed
     begin ${FORGET_OLD} end`,
    `create trigger toolchat_part_deleted after delete on toolchat_part when old.is_indexed
     begin ${FORGET_OLD} end`,
  ],
  skipLocked: '',
  findTable: 'select 1 from sqlite_master where name = :name',

  list: (parameter, _type, alias) => `json_each(${parameter}) as ${alias}`,
  lookUp: (table, alias, condition) => `cross join ${table} as ${alias} on ${condition}`,
  joinEach: (table, key, select) => `cross join ${table} as hit on hit.${key} in (${select})`,
  contains: (text, part) => `instr(${text}, ${part}) > 0`,
  commaJoined: (column) => `group_concat(${column}, ',')`,
  jsonArray: (column) => `json_group_array(${column})`,
  findParts: (prefixes, limit) =>
    query(
      `select thread, number, terms from toolchat_part
       where number in (select rowid from toolchat_search where toolchat_search match :match limit :limit)`,
      { match: prefixes.map((prefix) => `"${prefix}"*`).join(' '), limit },
    ),

  announce: '',
  noticesSince: (cursor) =>
    query(
      `select cast(latest as text) as cursor, json
       from (select coalesce(max(number), 0) as latest from toolchat_notice)
       left join toolchat_notice on number > cast(:cursor as integer) order by number`,
      { cursor: cursor ?? null },
    ),
};
