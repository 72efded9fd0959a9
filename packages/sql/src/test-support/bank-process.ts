// Serves the bank on a free port, which it sends to its parent.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { toNodeHandler } from 'toolchat/node';
import { bankHandler, Ledger } from './bank-app.js';
import { openStore } from './open-store.js';

/** The tests kill processes on purpose. */
function onError({ error }: { error: unknown }): void {
  if ((error as { code?: unknown }).code !== 'run_lapsed') console.error(error);
}

const [location, ledgerPath, leaseMs] = process.argv.slice(2);
const handler = bankHandler(new Ledger(ledgerPath!), {
  store: openStore(location!),
  leaseMs: Number(leaseMs),
  onError,
});
const server = createServer(toNodeHandler(handler));
server.listen(0, '127.0.0.1', () => process.send!((server.address() as AddressInfo).port));
process.on('disconnect', () => process.exit());
process.on('SIGTERM', () => void handler.close().then(() => process.exit()));
