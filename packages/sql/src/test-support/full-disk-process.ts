// Fills the small disk that it is given, and prints what a store can still do there.
import { appendFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { sqliteStore } from 'toolchat/sql';
import { create, key, message, part, thread } from './threads.js';

const [path, filler] = ['chat.db', 'filler'].map((name) => join(process.argv[2]!, name)) as [string, string];
const store = sqliteStore(new Database(path));
const content = { messages: [message('a', null, { parts: [part(0, 'Some words. '.repeat(5_000))] })] };
const save = (id: string): Promise<unknown> => create(store, thread({ ...key, id }), content);

function fillDisk(): void {
  try {
    for (;;) appendFileSync(filler, new Uint8Array(4_096));
  } catch {
    // It is full.
  }
}

for (let count = 0; count < 20; count++) await save(`t${count}`);
const deleted: boolean[] = [];
const refusals: string[] = [];
for (let count = 0; count < 3; count++) {
  fillDisk();
  // Saves use up the room that is left in the database's own files.
  for (let more = 0; refusals.length === count; more++) {
    await save(`more-${count}-${more}`).catch((error: Error) => refusals.push(error.message));
  }
  for (let small = 0; await create(store, thread({ ...key, id: `small-${count}-${small}` })).catch(() => false);) {
    small++;
  }
  deleted.push(await store.deleteThread({ ...key, id: `t${count}` }));
}
fillDisk();
const found = await store.listThreads({ owner: key.owner, search: 'words', limit: 1 });
rmSync(filler);
await save('afterwards');
console.log(JSON.stringify({ refusals, deleted, found: found.length, hasReserve: existsSync(`${path}-reserve`) }));
