import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { pgBouncerPath } from '../../../../test/requirements.js';
import { kill } from './child.js';
import { emptySchema, postgresUrl, temporaryFile } from './databases.js';

export const pgBouncer = postgresUrl && pgBouncerPath();

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts PgBouncer in transaction mode, with two server connections to an empty schema, and gives its URL. */
export async function startPgBouncer(): Promise<string> {
  const schema = new URL(await emptySchema()).searchParams.get('application_name');
  const { hostname, port, username, password, pathname } = new URL(postgresUrl!);
  const server = `host=${hostname} port=${port || 5432} dbname=${pathname.slice(1)} user=${username}`;
  const [file, listenPort] = [temporaryFile('pgbouncer.ini'), await freePort()];
  const settings = [
    '[databases]',
    `chat = ${server} ${password && `password=${password}`} connect_query='set search_path = ${schema}'`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${listenPort}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 2',
    // So that one client's statements go to different server connections.
    'server_round_robin = 1',
  ];
  writeFileSync(file, settings.join('\n'));
  chmodSync(dirname(file), 0o755);

  // It refuses to run as root.
  const child = spawn(pgBouncer!, [...(process.getuid?.() === 0 ? ['--user', 'nobody'] : []), file]);
  onTestFinished(() => kill(child));
  const log: string[] = [];
  await new Promise((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => {
      log.push(line);
      if (line.includes(`listening on 127.0.0.1:${listenPort}`)) resolve(line);
    });
    child.once('close', () => reject(new Error(`PgBouncer ended:\n${log.join('\n')}`)));
  });
  return `postgres://${username}@127.0.0.1:${listenPort}/chat`;
}
