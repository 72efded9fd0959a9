import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { toNodeHandler } from 'toolchat/node';
import { app } from './app.js';
import { modelLabel } from './model.js';
import { handler } from './route.js';
import { teamHandler } from './team/route.js';

const server = createServer(toNodeHandler(app));

server.listen(Number(process.env.PORT || 3000), '127.0.0.1', () => {
  const { port } = server.address() as AddressInfo;
  console.log(`\ntoolchat demo (${modelLabel}): http://127.0.0.1:${port}/`);
});

// Running tools finish, and the next start goes on with each reply.
for (const signal of ['SIGTERM', 'SIGINT']) {
  process.once(signal, () => {
    server.close();
    void Promise.all([handler.close(), teamHandler.close()]).then(() => process.exit());
  });
}
