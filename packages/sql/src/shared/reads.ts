import type { ChatStore, StoredMessage, ThreadKey } from '#server';
import type { Dialect } from './dialect.js';
import type { Driver } from './driver.js';
import { keyRow, readLink, readSummary } from './rows.js';
import { parameters, statement } from './statement.js';
import { decodeText, encodeText, searchText } from './stored-text.js';

type Reads = Pick<ChatStore, 'getThread' | 'listThreads' | 'getLinks' | 'getMessages' | 'getEvents' | 'getFile'>;

const SUMMARY = ['id', 'title', 'archived', 'created_at', 'updated_at'] as const;
const BEFORE_ALL = { updatedAt: Number.MAX_SAFE_INTEGER, id: '' };

function compileReads({ db, contains, isAnyOf }: Dialect) {
  const byKey = parameters<ThreadKey>();
  const byIds = parameters<ThreadKey & { ids: string[] }>();
  const byPosition = parameters<ThreadKey & { after: number }>();
  const byFile = parameters<ThreadKey & { fileId: string }>();
  const byPage = parameters<ThreadKey & { archived: number; updatedAt: number; search: string; limit: number }>();

  const thread = db.selectFrom('toolchat_threads').where('owner', '=', byKey('owner')).where('id', '=', byKey('id'));
  const messages = db
    .selectFrom('toolchat_messages')
    .select(['id', 'parent_id'])
    .where('thread', '=', thread.select('number'));

  return {
    thread: statement(byKey, thread.select([...SUMMARY, 'version', 'state'])),
    page: statement(
      byPage,
      db
        .selectFrom('toolchat_threads')
        .select(SUMMARY)
        .where('owner', '=', byPage('owner'))
        .where('archived', '=', byPage('archived'))
        .where((eb) => eb(eb.refTuple('updated_at', 'id'), '<', eb.tuple(byPage('updatedAt'), byPage('id'))))
        .where((eb) => contains(eb.ref('search_title'), byPage('search')))
        .orderBy('updated_at', 'desc')
        .orderBy('id', 'desc')
        .limit(byPage('limit')),
    ),
    links: statement(byKey, messages.orderBy('number')),
    allMessages: statement(byKey, messages.select('json').orderBy('number')),
    // Asking for an order would tempt the planner to walk the whole thread to find a few messages.
    someMessages: statement(
      byIds,
      messages.select(['json', 'number']).where((eb) => isAnyOf(eb.ref('id'), byIds('ids'))),
    ),
    events: statement(
      byPosition,
      db
        .selectFrom('toolchat_events')
        .select(['position', 'json'])
        .where('thread', '=', thread.select('number'))
        .where('position', '>', byPosition('after'))
        .orderBy('position'),
    ),
    file: statement(
      byFile,
      db
        .selectFrom('toolchat_files')
        .select(['media_type', 'filename', 'bytes'])
        .where('owner', '=', byFile('owner'))
        .where('thread_id', '=', byFile('id'))
        .where('id', '=', byFile('fileId')),
    ),
  };
}

/** The methods of a store that change nothing. Each is one statement, so it sees one moment. */
export function createReads(dialect: Dialect, read: Driver['read']): Reads {
  const select = compileReads(dialect);

  async function messageRows(key: ThreadKey, ids: string[] | undefined) {
    if (!ids) return read(select.allMessages(keyRow(key)));
    const rows = await read(select.someMessages({ ...keyRow(key), ids: ids.map(encodeText) }));
    return rows.sort((a, b) => Number(a.number) - Number(b.number));
  }

  return {
    async getThread(key) {
      const [row] = await read(select.thread(keyRow(key)));
      return row && { owner: key.owner, ...readSummary(row), version: row.version, state: row.state };
    },

    async listThreads(owner, { archived, search = '', after = BEFORE_ALL, limit }) {
      const page = { archived: Number(archived), updatedAt: after.updatedAt, search: searchText(search), limit };
      const rows = await read(select.page({ ...keyRow({ owner, id: after.id }), ...page }));
      return rows.map(readSummary);
    },

    async getLinks(key) {
      const rows = await read(select.links(keyRow(key)));
      return rows.map(readLink);
    },

    async getMessages(key, ids) {
      const rows = await messageRows(key, ids);
      return rows.map((row): StoredMessage => Object.assign(readLink(row), { json: row.json }));
    },

    async getEvents(key, after) {
      const rows = await read(select.events({ ...keyRow(key), after }));
      return rows.map((row) => ({ position: Number(row.position), json: row.json }));
    },

    async getFile(key, fileId) {
      const [row] = await read(select.file({ ...keyRow(key), fileId: encodeText(fileId) }));
      if (!row) return undefined;
      // A copy, because a small Buffer is a window on memory that it shares with others.
      const bytes = new Uint8Array(row.bytes);
      return { id: fileId, mediaType: decodeText(row.media_type), filename: decodeText(row.filename), bytes };
    },
  };
}
