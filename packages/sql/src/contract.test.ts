import type { Database } from 'better-sqlite3';
import { memoryStore } from 'toolchat/server';
import { postgresStore, sqliteStore } from 'toolchat/sql';
import { storeContract } from 'toolchat/testing';
import { describe, onTestFinished, test } from 'vitest';
import { emptySchema, openPool, openSqlite, postgresUrl, temporaryFile } from './test-support/databases.js';

describe('memory', () => {
  for (const { name, run } of storeContract(memoryStore)) test(name, run);
});

describe('SQLite', () => {
  for (const { name, run } of storeContract(() => sqliteStore(openSqlite()))) test(name, run);
});

describe('SQLite in memory, with integers read as bigint', () => {
  const createStore = () => sqliteStore(openSqlite(':memory:').defaultSafeIntegers());
  for (const { name, run } of storeContract(createStore)) test(name, run);
});

// Node 20 has no such module, and no types for it. The test needs only `close`, which both drivers have.
const nodeSqlite = process.getBuiltinModule('node:sqlite') as
  | { DatabaseSync: new (path: string) => Database }
  | undefined;

describe.skipIf(!nodeSqlite)('node:sqlite', () => {
  function createStore() {
    const database = new nodeSqlite!.DatabaseSync(temporaryFile('chat.db'));
    onTestFinished(() => database.close());
    return sqliteStore(database);
  }
  for (const { name, run } of storeContract(createStore)) test(name, run);
});

describe.skipIf(!postgresUrl).each([1, 10])('Postgres with a pool of %i', (max) => {
  const createStore = async () => postgresStore(openPool(await emptySchema(), { max }));
  for (const { name, run } of storeContract(createStore)) test(name, run);
});
