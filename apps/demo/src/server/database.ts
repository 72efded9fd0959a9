import { fileURLToPath } from 'node:url';
import Database from 'better-sqlite3';

const defaultFile = fileURLToPath(new URL('../../demo.db', import.meta.url));

/** Holds both the chat's tables and the app's own. */
export const database = new Database(process.env.DATABASE_FILE || defaultFile);
