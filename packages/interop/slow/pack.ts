import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { repository, run } from './commands.js';

declare module 'vitest' {
  interface ProvidedContext {
    scratch: string;
    tarball: string;
  }
}

/** Packs the checkout once, into a folder that every slow check works in. */
export default async function pack(project: TestProject): Promise<() => Promise<void>> {
  const scratch = await mkdtemp(join(tmpdir(), 'toolchat-slow-'));
  await run(repository, 'npm', 'pack', '--pack-destination', scratch);
  const [tarball = ''] = await readdir(scratch);
  project.provide('scratch', scratch);
  project.provide('tarball', join(scratch, tarball));
  return () => rm(scratch, { recursive: true });
}
