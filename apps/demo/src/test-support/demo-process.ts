import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { NO_KEYS } from './start-demo.js';

export interface DemoProcess {
  url: string;
  /** Gives the exit code, which is `null` if the signal ended it. */
  stop: (signal?: NodeJS.Signals) => Promise<number | null>;
}

/** A database that is removed after the test. */
export function temporaryDatabase(): string {
  const folder = mkdtempSync(join(tmpdir(), 'toolchat-demo-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'demo.db');
}

/** Starts the demo as `npm start` does, and gives the URL that it prints. */
export async function startDemoProcess(databaseFile: string): Promise<DemoProcess> {
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/server/main.ts'], {
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
    env: { ...process.env, ...NO_KEYS, NODE_ENV: undefined, PORT: '0', DATABASE_FILE: databaseFile },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    child.kill(signal);
    return (await exited)[0] as number | null;
  }
  onTestFinished(async () => {
    await stop();
  });
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (url) return { url, stop };
  }
  throw new Error('The demo printed no URL.');
}
