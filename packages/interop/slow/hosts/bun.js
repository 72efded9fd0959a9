import { Database } from 'bun:sqlite';
import { Pool } from 'pg';
import { createChatHandler } from 'toolchat/server';
import { postgresStore, sqliteStore } from 'toolchat/sql';
import { options } from './options.js';

const connectionString = process.env.DATABASE_URL;
const store = connectionString ? postgresStore(new Pool({ connectionString })) : sqliteStore(new Database('chat.db'));
const handler = createChatHandler({ ...options, store });

const server = Bun.serve({ hostname: '127.0.0.1', port: 0, idleTimeout: 30, fetch: (request) => handler(request) });
console.log(`Listening on ${server.port}`);
