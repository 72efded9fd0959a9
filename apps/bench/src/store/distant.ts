import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';

const DELAY_MS = 25;
/** The message with which Postgres ends each answer: its type and its length. */
const READY = Buffer.from('Z\0\0\0\x05');

/** Puts Postgres 25 ms away, by a proxy on loopback that counts its answers. */
export async function distant(databaseUrl: string): Promise<{ url: string; roundTrips: () => number }> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };
  let roundTrips = 0;

  const server = createServer({ noDelay: true }, (client) => {
    const database = connect(target);
    client.on('error', () => database.destroy()).pipe(database);
    database.on('error', () => client.destroy());
    database.on('data', (data) =>
      setTimeout(() => {
        if (data.includes(READY)) roundTrips += 1;
        client.write(data);
      }, DELAY_MS),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: url.href, roundTrips: () => roundTrips };
}
