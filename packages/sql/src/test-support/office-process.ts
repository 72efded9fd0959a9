// Serves the office on a free port, which it sends to its parent. A message from the parent completes that call.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { toNodeHandler } from 'toolchat/node';
import { Ledger } from './bank-app.js';
import { officeHandler, type Death } from './office-app.js';
import { openStore } from './open-store.js';

const [location, ledgerPath, laterByMs, ...deaths] = process.argv.slice(2);

// It starts as if some time had passed, so that no test has to wait for a lease or for a hook's next try.
const realNow = Date.now;
Date.now = () => realNow() + Number(laterByMs);

const handler = officeHandler(new Ledger(ledgerPath!), openStore(location!), deaths as Death[]);
const server = createServer(toNodeHandler(handler));
server.listen(0, '127.0.0.1', () => process.send!((server.address() as AddressInfo).port));
process.on('message', (toolCallId: string) => void handler.calls.complete({ toolCallId, output: 'orders.csv' }));
process.on('disconnect', () => process.exit());
