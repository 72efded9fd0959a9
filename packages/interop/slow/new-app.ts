import { cp, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { run } from './commands.js';

/** The versions that the workspace pins. */
export const pinned = (...names: Array<keyof typeof manifest.devDependencies>): string[] =>
  names.map((name) => `${name}@${manifest.devDependencies[name]}`);

export const TYPESCRIPT_5 = 'typescript@5.9.3';

export function install(folder: string, ...args: string[]): Promise<string> {
  return run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args);
}

/** A project outside the checkout, with the files in `app/` and these packages. */
export async function newApp(...packages: string[]): Promise<string> {
  const folder = await mkdtemp(join(inject('scratch'), 'app-'));
  await cp(join(import.meta.dirname, 'app'), folder, { recursive: true });
  await writeFile(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await install(folder, ...packages);
  return folder;
}
