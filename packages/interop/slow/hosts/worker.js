import { waitUntil } from 'cloudflare:workers';
import { Pool } from 'pg';
import { createChatHandler } from 'toolchat/server';
import { postgresStore } from 'toolchat/sql';
import { options } from './options.js';

const newPool = (env) => new Pool({ connectionString: env.DATABASE_URL, max: 2 });
const newHandler = (pool) => createChatHandler({ ...options, store: postgresStore(pool), waitUntil });

let sharedPool;
let sharedHandler;

export default {
  fetch(request, env) {
    const mistake = request.headers.get('x-share');
    if (mistake === 'pool') return newHandler((sharedPool ??= newPool(env)))(request);
    if (mistake === 'handler') return (sharedHandler ??= newHandler(newPool(env)))(request);
    return newHandler(newPool(env))(request);
  },
};
