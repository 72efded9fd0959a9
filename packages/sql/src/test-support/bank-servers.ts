import { once } from 'node:events';
import type { ChatHandler } from 'toolchat/server';
import { onTestFinished } from 'vitest';
import { bankHandler, Ledger, type BankOptions } from './bank-app.js';
import { kill, nextMessage, startChild } from './child.js';
import { temporaryFile } from './databases.js';
import { serverAt, ThreadClient, type Server } from './thread-client.js';

/** Longer than any test, so that a busy machine can't make a live process look dead. */
const LONG_LEASE_MS = 120_000;

export interface BankProcess {
  server: Server;
  thread: ThreadClient;
  kill(): Promise<void>;
  /** Asks it to end, as a deploy does, and waits until it has. */
  terminate(): Promise<unknown>;
}

export const newLedger = (): Ledger => new Ledger(temporaryFile('ledger.txt'));

export async function startBank(location: string, ledger: Ledger, leaseMs = LONG_LEASE_MS): Promise<BankProcess> {
  const child = startChild('bank-process.ts', location, ledger.path, String(leaseMs));
  const server = serverAt(`http://127.0.0.1:${await nextMessage<number>(child)}`);
  return {
    server,
    thread: new ThreadClient(server),
    kill: () => kill(child),
    terminate: () => (child.kill('SIGTERM'), once(child, 'exit')),
  };
}

interface LocalBank {
  handler: ChatHandler;
  server: Server;
  thread: ThreadClient;
  errors: unknown[];
}

/** The bank in this process, with the errors that it reports. */
export function localBank(ledger: Ledger, options: BankOptions): LocalBank {
  const errors: unknown[] = [];
  const handler = bankHandler(ledger, {
    leaseMs: LONG_LEASE_MS,
    onError: ({ error }) => void errors.push(error),
    ...options,
  });
  onTestFinished(() => handler.close());
  const server = serverAt('http://localhost', handler);
  return { handler, server, thread: new ThreadClient(server), errors };
}
