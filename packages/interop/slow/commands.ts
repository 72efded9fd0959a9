import { execFile } from 'node:child_process';
import { resolve } from 'node:path';

export const repository = resolve(import.meta.dirname, '../../..');

/** A user's environment: without the test runner's mode, or its way into the workspace's packages. */
export const env = { ...process.env, NODE_ENV: undefined, NODE_PATH: undefined, NEXT_TELEMETRY_DISABLED: '1' };

/** Gives what a command prints. If it fails, that is in the error. */
export function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return new Promise((done, fail) => {
    execFile(command, args, { cwd, env }, (error, stdout, stderr) =>
      error ? fail(new Error(`${error.message}\n${stdout}`)) : done(stdout + stderr),
    );
  });
}
