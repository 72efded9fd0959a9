import { memoryStore } from 'toolchat/server';
import { postgresStore, sqliteStore } from 'toolchat/sql';
import { storeContract } from 'toolchat/testing';
import { describe, test } from 'vitest';
import { emptySchema, openPool, openSqlite, postgresUrl } from './test-support/databases.js';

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

describe.skipIf(!postgresUrl).each([1, 10])('Postgres with a pool of %i', (max) => {
  const createStore = async () => postgresStore(openPool(await emptySchema(), { max }));
  for (const { name, run } of storeContract(createStore)) test(name, run);
});
