export type { PostgresPool } from './postgres/pool.js';
export { postgresStore } from './postgres/postgres-store.js';
export { sqliteStore, type SqliteDatabase } from './sqlite/sqlite-store.js';
