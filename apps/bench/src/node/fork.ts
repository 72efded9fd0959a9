import { fork } from 'node:child_process';
import { once } from 'node:events';
import { benchPath, bundle } from '../build.js';
import { lazily } from '../lazily.js';
import type { Jobs } from './worker.js';

const TIMEOUT_MS = 120_000;

/** toolchat is compiled as a release would be. The peers load from their packages. */
const buildWorker = lazily(() => bundle({ build: { ssr: benchPath('src/node/worker.ts'), outDir: 'dist/node' } }));

export interface Worker<Value> {
  value: Value;
  stop: () => Promise<unknown>;
}

/** Starts a job in a new process, which lives on until it is stopped. */
export async function startWorker<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Worker<Awaited<ReturnType<Jobs[Name]>>>> {
  await buildWorker();
  const profile = process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [];
  const child = fork(benchPath('dist/node/worker.js'), [JSON.stringify([name, ...args])], {
    execArgv: ['--expose-gc', ...profile],
    env: { ...process.env, NODE_ENV: 'production' },
    timeout: TIMEOUT_MS,
  });
  const exit = once(child, 'exit');
  function stop(): Promise<unknown> {
    if (child.connected) child.disconnect();
    return exit;
  }

  const [{ value, failure }] = await Promise.race([
    once(child, 'message'),
    exit.then(() => [{ failure: 'crashed or timed out' }]),
  ]);
  if (failure === undefined) return { value, stop };
  await stop();
  throw new Error(failure);
}

export async function measureInNode<Name extends Exclude<keyof Jobs, 'serveLoad'>>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<{ value: Awaited<ReturnType<Jobs[Name]>> }> {
  const { value, stop } = await startWorker(name, ...args);
  await stop();
  return { value };
}
