import Database from 'better-sqlite3';
import { Client, Pool } from 'pg';
import type { ChatStore } from 'toolchat/server';
import { postgresStore, sqliteStore } from 'toolchat/sql';
import { expectTypeOf } from 'vitest';

expectTypeOf(sqliteStore(new Database())).toEqualTypeOf<ChatStore>();
expectTypeOf(postgresStore(new Pool())).toEqualTypeOf<ChatStore>();

// @ts-expect-error A single client can't serve transactions side by side.
postgresStore(new Client());
// @ts-expect-error The app opens the file.
sqliteStore('chat.db');
