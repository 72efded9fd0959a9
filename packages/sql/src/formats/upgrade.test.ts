// format-1-statements.jsonl was recorded from 0.1.0: all that each method of its store sends to each database.
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { startChild } from '../test-support/child.js';
import { databases, openPool, openSqlite, type Connection } from '../test-support/databases.js';
import { formatFile, loadDump } from '../test-support/load-dump.js';

interface Recording {
  database: string;
  method: string;
  statements: Array<[sql: string, values: unknown[]]>;
}

const recordings = formatFile('format-1-statements.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Recording);

const COPIES = 450;

/** Copies the thread "approval", with its pending request, as an app does that imports an export. */
async function addCopies({ query }: Connection): Promise<void> {
  const copies = `(with recursive c(n) as (select 100 union all select n + 1 from c where n < ${99 + COPIES}) select n from c) as c`;
  await query(`
    insert into toolchat_threads (owner, id, title, search_title, archived, created_at, updated_at, version, state)
    select owner, 'copy' || n, title, search_title, archived, created_at, updated_at, version, state
    from toolchat_threads, ${copies} where id = 'approval' order by n`);
  await query(`
    insert into toolchat_messages (thread, id, parent_id, json)
    select t.number, m.id, parent_id, json from toolchat_messages m, toolchat_threads t
    where m.thread = 2 and t.id like 'copy%' order by m.number`);
}

describe.for(databases)('upgrading format 1 on $name', (database) => {
  const it = test.skipIf(database.isMissing);
  const isSqlite = database.name === 'SQLite';

  async function everyRow({ query }: Connection): Promise<Record<string, unknown[]>> {
    const tables = await query(
      isSqlite
        ? `select name from sqlite_master where type = 'table' and name <> 'toolchat_search'`
        : 'select tablename as name from pg_tables where schemaname = current_schema()',
    );
    const rows: Record<string, unknown[]> = {};
    for (const { name } of tables as { name: string }[]) rows[name] = await query(`select * from ${name}`);
    return rows;
  }

  /** A connection that sends one method's statements as 0.1.0 does: in order, and rolled back after an error. */
  function oldProcess(location: string): (recording: Recording) => Promise<void> {
    const [sqlite, pool] = isSqlite ? [openSqlite(location), undefined] : [undefined, openPool(location, { max: 1 })];
    return async ({ statements }) => {
      const client = await pool?.connect();
      try {
        for (const [sql, values] of statements) await (client?.query(sql, values) ?? sqlite!.prepare(sql).run(values));
      } finally {
        if (sqlite?.inTransaction) sqlite.exec('rollback');
        await client?.query('rollback');
        client?.release();
      }
    };
  }

  it('makes each statement of a running 0.1.0 fail, so that it writes nothing', async () => {
    const own = recordings.filter((recording) => recording.database === database.name);
    const untouched = await loadDump(database, 'format-1.sql');
    await database.connect(untouched).query('delete from toolchat_events');
    const replayOnFormat1 = oldProcess(untouched);
    for (const recording of own) await replayOnFormat1(recording);

    const location = await loadDump(database, 'format-1.sql');
    const [replay, upgraded] = [oldProcess(location), database.connect(location)];
    await upgraded.store.listDue(0, 1);
    const before = await everyRow(upgraded);
    expect(own).toHaveLength(12);
    for (const recording of own) {
      await expect(replay(recording), recording.method).rejects.toThrow(/no such table|relation .* does not exist/);
    }
    expect(await everyRow(upgraded)).toEqual(before);
    // A 0.1.0 that starts reads this first, and refuses with store_too_new if any is above 1.
    expect(await upgraded.query('select "version" from "toolchat_format"')).toContainEqual({ version: 2 });
  });

  it('loses nothing when it is killed midway, and is then done once by stores that start together', async () => {
    const location = await loadDump(database, 'format-1.sql');
    const connection = database.connect(location);
    await addCopies(connection);
    await connection.query(
      `update toolchat_threads set state = '{"Crash":1,' || substr(state, 2) where id = 'copy540'`,
    );
    const before = await everyRow(connection);

    expect(await once(startChild('migrating-process.ts', location), 'exit')).toEqual([null, 'SIGKILL']);
    expect(await everyRow(connection)).toEqual(before);

    const stores = [connection.store, database.connect(location).store];
    for (const threads of await Promise.all(stores.map((store) => store.listThreads({ limit: 1_000 })))) {
      expect(threads).toHaveLength(2 + COPIES);
    }
    const last = await connection.store.readThread({ owner: 'owner', id: 'copy549' }, { branch: {} });
    expect(last?.branch).toHaveLength(2);
    const pending = await connection.store.listApprovals({ statuses: ['pending'], limit: 9 });
    expect(pending).toMatchObject([{ threadId: 'approval' }]);
  });

  it('names a thread that it cannot read, and changes nothing', async () => {
    const connection = database.connect(await loadDump(database, 'format-1.sql'));
    await connection.query(`update toolchat_messages set json = '{"cut' where number = 11`);
    const before = await everyRow(connection);
    await expect(connection.store.listDue(0, 1)).rejects.toThrow('the thread with number 2 in toolchat_threads');
    expect(await everyRow(connection)).toEqual(before);
  });
});
