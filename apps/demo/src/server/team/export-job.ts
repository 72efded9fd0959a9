import { setTimeout as sleep } from 'node:timers/promises';
import type { ChatHandler } from 'toolchat/server';

const TOTAL_ROWS = 12_000;
const ROWS_PER_STEP = 1000;
const STEP_MS = 800;

/** Stands in for a job on a queue. It dies with the process, and its call then ends at its deadline. */
export async function runExport(calls: ChatHandler['calls'], toolCallId: string): Promise<void> {
  for (let rows = 0; rows < TOTAL_ROWS; rows += ROWS_PER_STEP) {
    const isAwaited = await calls.progress({ toolCallId, output: { rows, total: TOTAL_ROWS } });
    if (!isAwaited) return;
    await sleep(STEP_MS);
  }
  await calls.complete({ toolCallId, output: { rows: TOTAL_ROWS, total: TOTAL_ROWS } });
}
