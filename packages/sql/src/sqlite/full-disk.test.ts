import { execFileSync, spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { scriptCommand } from '../test-support/child.js';
import { temporaryFile } from '../test-support/databases.js';

/** Linux lets anyone mount a disk in memory that only their own process sees, unless that is turned off. */
const PRIVATE_MOUNTS = ['--user', '--map-root-user', '--mount'];
const canMount = spawnSync('unshare', [...PRIVATE_MOUNTS, 'true']).status === 0;

test.runIf(canMount)('reads and deletes on a disk that is really full, again and again', () => {
  const folder = dirname(temporaryFile('disk'));
  const { path, execArgv, ...options } = scriptCommand('full-disk-process.ts');
  const mountAndRun = ['sh', '-c', 'mount -t tmpfs -o size=24m none "$0" && exec "$@" "$0"', folder];
  const output = execFileSync(
    'unshare',
    [...PRIVATE_MOUNTS, ...mountAndRun, process.execPath, ...execArgv, path],
    options,
  );

  expect(JSON.parse(String(output))).toEqual({
    refusals: Array(3).fill('database or disk is full'),
    deleted: [true, true, true],
    found: 1,
    hasReserve: true,
  });
});
