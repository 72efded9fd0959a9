import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Gives `value`. Where it is missing, CI fails, and anyone else gets a notice and skips. */
function required(value: string | undefined, what: string): string | undefined {
  if (value) return value;
  if (process.env.CI) throw new Error(`These tests need ${what}.`);
  console.warn(`Skipping tests that need ${what}.`);
  return undefined;
}

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export function chromiumPath(): string | undefined {
  const path = process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser');
  return required(path, 'Chromium, on the PATH or named by CHROMIUM');
}

export function programPath(name: string): string | undefined {
  return required(onPath(name), `${name}, on the PATH`);
}

export function databaseUrl(): string | undefined {
  return required(process.env.DATABASE_URL, 'a Postgres server, named by DATABASE_URL');
}

export function layoutSamplesFolder(): string | undefined {
  const folder = fileURLToPath(new URL('../../shared/layouts', import.meta.url));
  return required(existsSync(folder) ? folder : undefined, "the samples of OpenUI's benchmark in ../shared/layouts");
}

export function pgBouncerPath(): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return required(folders.map((folder) => join(folder, 'pgbouncer')).find(existsSync), 'PgBouncer, on the PATH');
}

export function recordingsFolder(): string | undefined {
  const folder = fileURLToPath(new URL('../../shared/recordings', import.meta.url));
  return required(existsSync(folder) ? folder : undefined, 'the provider recordings in ../shared/recordings');
}
