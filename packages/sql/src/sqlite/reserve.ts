import { rmSync, statSync, writeFileSync } from 'node:fs';
import type { Connection } from './connection.js';

/** Room for a checkpoint of the log, which SQLite makes at 4 MB, and for a large delete. */
const RESERVE_BYTES = 8 * 1024 * 1024;

/** A file beside the database that holds some of the disk, because even a delete has to write to the log first. */
export class Reserve {
  constructor(private readonly connection: Connection) {}

  get #path(): string | undefined {
    const { file } = this.connection.pragma<{ file: string }>('database_list');
    return file ? `${file}-reserve` : undefined;
  }

  fill(): void {
    const path = this.#path;
    if (!path || statSync(path, { throwIfNoEntry: false })?.size === RESERVE_BYTES) return;
    try {
      writeFileSync(path, new Uint8Array(RESERVE_BYTES));
    } catch {
      // The disk is full. The file keeps what room there was.
    }
  }

  /** Gives the room to one action, and takes it back. */
  lend<Result>(action: () => Result): Result {
    const path = this.#path;
    if (path) rmSync(path, { force: true });
    try {
      this.#emptyLog();
      return action();
    } finally {
      this.#emptyLog();
      this.fill();
    }
  }

  #emptyLog(): void {
    try {
      this.connection.pragma('wal_checkpoint(truncate)');
    } catch {
      // The action may still fit.
    }
  }
}
