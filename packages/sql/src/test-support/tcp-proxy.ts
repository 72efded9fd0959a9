import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { Transform } from 'node:stream';
import { onTestFinished } from 'vitest';

export interface PostgresProxy {
  /** The database's URL, by way of the proxy. */
  url: string;
  /** Cuts every connection, and each new one, until `restore`. */
  cut(): void;
  restore(): void;
  /** Leaves the present connections open but passes nothing on, as a firewall that has forgotten them does. */
  silence(): void;
  /** Lets a save through, `skip` saves from now, and cuts its connection in place of the answer. */
  loseCommitAnswer(skip?: number): void;
  /** How many times Postgres has answered. */
  roundTrips(): number;
}

/** Occurs in the statement of a save, and in no other. */
const SAVE = 'skip locked';
/** The type of the message with which Postgres says that it has answered and is ready again, and its length. */
const READY = Buffer.from('Z\0\0\0\x05');
const NOTIFICATION = 'A'.charCodeAt(0);

/** A message from Postgres is a byte for its type, and then its length, which counts itself. */
function withoutNotifications(): Transform {
  let unread = Buffer.alloc(0);
  return new Transform({
    transform(data: Buffer, _encoding, done) {
      unread = Buffer.concat([unread, data]);
      while (unread.length >= 5 && unread.length > unread.readInt32BE(1)) {
        const end = unread.readInt32BE(1) + 1;
        if (unread[0] !== NOTIFICATION) this.push(unread.subarray(0, end));
        unread = unread.subarray(end);
      }
      done();
    },
  });
}

export async function postgresProxy(databaseUrl: string, { dropsNotifications = false } = {}): Promise<PostgresProxy> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };
  const sockets = new Set<Socket>();
  let isCut = false;
  let roundTrips = 0;
  let commitsToSkip = Infinity;

  const server = createServer({ noDelay: true }, (client) => {
    if (isCut) return void client.destroy();
    const database = connect(target);
    for (const [from, to] of [
      [client, database],
      [database, client],
    ] as const) {
      sockets.add(from);
      from.on('error', () => to.destroy());
      from.on('close', () => {
        sockets.delete(from);
        to.destroy();
      });
    }
    client.pipe(database);
    if (dropsNotifications) database.pipe(withoutNotifications()).pipe(client);
    else database.pipe(client);
    database.on('data', (data) => (roundTrips += Number(data.includes(READY))));
    client.on('data', (data) => {
      if (!data.includes(SAVE) || commitsToSkip-- !== 0) return;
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
    roundTrips: () => roundTrips,
    silence: () => sockets.forEach((socket) => socket.unpipe().resume()),
    loseCommitAnswer: (skip = 0) => (commitsToSkip = skip),
  };
}
