// Prints a small database, made by the handler, as SQL. Run it once for each new format, in packages/sql:
//   npx tsx --tsconfig ../../tsconfig.base.json src/test-support/dump-format.ts > src/formats/format-2.sql
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { sqliteStore } from 'toolchat/sql';
import { bankHandler, Ledger } from './bank-app.js';
import { decide, regenerate, say, serverAt, ThreadClient } from './thread-client.js';

function* dump(database: Database.Database): Generator<string> {
  const column = (sql: string): string[] => database.prepare<[], string>(sql).pluck().all();
  // The full-text index makes its own tables, and the last statement fills it with the first thread's text.
  const shadows = `(select name from pragma_table_list where type = 'shadow')`;
  const definitions = column(`select sql from sqlite_master where sql is not null and name not in ${shadows}`);
  for (const definition of definitions) yield `${definition.replace(/\s+/g, ' ')};`;
  for (const table of column(`select name from pragma_table_list where type = 'table' and name like 'toolchat%'`)) {
    const quoted = column(`select name from pragma_table_info('${table}')`).map((name) => `quote("${name}")`);
    for (const values of column(`select concat_ws(', ', ${quoted.join()}) from ${table}`)) {
      yield `INSERT INTO ${table} VALUES (${values});`;
    }
  }
  yield `UPDATE toolchat_part SET is_indexed = 1 WHERE thread = 1 AND terms IS NOT NULL;`;
}

const folder = mkdtempSync(join(tmpdir(), 'toolchat-'));
const database = new Database(':memory:');
const store = sqliteStore(database);
const server = serverAt('http://localhost', bankHandler(new Ledger(join(folder, 'ledger.txt')), { store }));

const question = new ThreadClient(server, 'question');
await question.run(say('Hello'));
await question.run(regenerate());
await question.run(say('Helo'));
await question.run(say('pay rent', (await question.load()).messages.at(-2)!.id));
await question.run(decide(await question.lastCall(), true));
await question.run(say('ask anything'));

await new ThreadClient(server, 'approval').run(say('pay tax'));

const note = { id: 'note', mediaType: 'text/plain', filename: 'a\0b.txt', bytes: new TextEncoder().encode('Hi') };
await store.putFile({ owner: 'owner', id: 'question' }, note, { charge: 2, limit: 2 });
await store.claimToken('used', Infinity);

console.log([...dump(database)].join('\n'));
rmSync(folder, { recursive: true });
