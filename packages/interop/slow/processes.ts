import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { vi } from 'vitest';

const START = { timeout: 90_000, interval: 50 };
const LISTENING = '0A';

/** Waits until a stream has said this, and gives the pattern's first group. */
export function said(stream: Readable, pattern: RegExp): Promise<string> {
  let log = '';
  stream.on('data', (text) => (log += text));
  return vi.waitFor(() => {
    const found = pattern.exec(log)?.[1];
    if (found === undefined) throw new Error(`The process has not started. It said: ${log}`);
    return found;
  }, START);
}

/** Waits until this very process listens, and gives its port. It is for a Linux program that does not print that. */
export function portOf({ pid }: ChildProcess): Promise<number> {
  return vi.waitFor(() => {
    const files = readdirSync(`/proc/${pid}/fd`).map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`));
    const sockets = readFileSync('/proc/net/tcp', 'utf8')
      .split('\n')
      .map((line) => line.trim().split(/\s+/));
    const address = sockets.find((fields) => fields[3] === LISTENING && files.includes(`socket:[${fields[9]}]`))?.[1];
    if (!address) throw new Error('The process does not listen.');
    return Number.parseInt(address.split(':')[1]!, 16);
  }, START);
}

/** Ends a process that was started `detached`, with all that it has started. */
export async function end(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid!, signal);
  await once(child, 'exit');
}
