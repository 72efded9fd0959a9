export type { PostgresPool } from './postgres/pool.js';
export { postgresStore } from './postgres/postgres-store.js';
export type { SqliteDatabase } from './sqlite/connection.js';
export { sqliteStore } from './sqlite/sqlite-store.js';
