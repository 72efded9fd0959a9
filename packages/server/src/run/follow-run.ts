import { isClosingChunk } from '#core';
import { eventStreamResponse } from '../http/event-stream.js';
import type { Exchange } from '../handler/options.js';
import { openThread, updateThread } from '../thread/open-thread.js';
import { liveRun, nextChange } from '../thread/thread.js';
import type { ThreadKey } from '../store/chat-store.js';
import { Follower } from './follower.js';
import { readLog } from './stored-log.js';

/** Passes on the stored events of a run that is over, or that another process has. */
async function relay(
  exchange: Exchange,
  key: ThreadKey,
  runId: string,
  follower: Follower,
  signal: AbortSignal,
): Promise<void> {
  await updateThread(exchange, key, (thread) => {
    const run = liveRun(thread);
    return run?.id === runId && !run.isRelayed ? { state: { run: { ...run, isRelayed: true } } } : undefined;
  });

  // The run may end between the two reads, so the log is read once more after that.
  let isOver = false;
  while (!signal.aborted) {
    const changed = nextChange(exchange.store, key);
    const { base, chunks } = await readLog(exchange.store, key, follower.position);
    // Read second, to be sure that the log was still this run's.
    const run = (await openThread(exchange, key))?.state.run;
    if (run?.id !== runId || run.saved === 0) return;

    if (base) follower.sendBase(base.message);
    for (const chunk of chunks.slice(base ? 1 : 0)) follower.sendNext(JSON.stringify(chunk));
    if (chunks.some(isClosingChunk)) return;
    if (run.leaseUntil !== undefined) await changed;
    else if (isOver) return;
    isOver = run.leaseUntil === undefined;
  }
}

/** Streams a run's events after `position`, wherever the run is. */
export function followRun(exchange: Exchange, key: ThreadKey, runId: string, position: number): Response {
  return eventStreamResponse((sink) => {
    const follower = new Follower(sink, runId, position, exchange.isOwnClient);
    const run = exchange.runs.get(runId);
    if (run) return run.log.follow(follower);

    const reading = new AbortController();
    void relay(exchange, key, runId, follower, reading.signal)
      .catch(exchange.report)
      .then(() => follower.close());
    return () => reading.abort();
  });
}
