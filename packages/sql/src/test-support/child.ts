import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const nearby = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** What Node needs to run a script of this folder. */
export function scriptCommand(script: string) {
  const env = { ...process.env, TSX_TSCONFIG_PATH: nearby('../../../../tsconfig.base.json') };
  return { path: nearby(script), execArgv: ['--import', 'tsx'], cwd: nearby('.'), env };
}

/** Runs a script of this folder in a process of its own, which ends with the test at the latest. */
export function startChild(script: string, ...args: string[]): ChildProcess {
  const { path, ...options } = scriptCommand(script);
  const child = fork(path, args, options);
  onTestFinished(() => kill(child));
  return child;
}

export async function kill(child: ChildProcess): Promise<void> {
  if (child.kill('SIGKILL')) await once(child, 'exit');
}

export function nextMessage<Message>(child: ChildProcess): Promise<Message> {
  return new Promise((resolve, reject) => {
    child.once('message', (message) => resolve(message as Message));
    child.once('close', (code) => reject(new Error(`The process ended with code ${code}.`)));
  });
}
