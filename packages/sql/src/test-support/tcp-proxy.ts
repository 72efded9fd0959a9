import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

export interface PostgresProxy {
  /** The database's URL, by way of the proxy. */
  url: string;
  /** Cuts every connection, and each new one, until `restore`. */
  cut(): void;
  restore(): void;
  /** Leaves the present connections open but passes nothing on, as a firewall that has forgotten them does. */
  silence(): void;
  /** Lets a commit through, `skip` commits from now, and cuts its connection in place of the answer. */
  loseCommitAnswer(skip?: number): void;
}

/** The end of the wire message for the query `commit`. */
const COMMIT = 'commit\0';

export async function postgresProxy(databaseUrl: string): Promise<PostgresProxy> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };
  const sockets = new Set<Socket>();
  let isCut = false;
  let commitsToSkip = Infinity;

  const server = createServer({ noDelay: true }, (client) => {
    if (isCut) return void client.destroy();
    const database = connect(target);
    for (const [from, to] of [
      [client, database],
      [database, client],
    ] as const) {
      sockets.add(from);
      from.pipe(to);
      from.on('error', () => to.destroy());
      from.on('close', () => {
        sockets.delete(from);
        to.destroy();
      });
    }
    client.on('data', (data) => {
      if (!data.includes(COMMIT) || commitsToSkip-- !== 0) return;
      database.unpipe(client);
      database.once('data', () => client.destroy());
      database.resume();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut(): void {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    server.close();
  });

  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: url.href,
    cut,
    restore: () => (isCut = false),
    silence: () => sockets.forEach((socket) => socket.unpipe().resume()),
    loseCommitAnswer: (skip = 0) => (commitsToSkip = skip),
  };
}
