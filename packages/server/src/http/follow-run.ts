import { isClosingChunk, sleep, type ThreadPage } from '#core';
import { closingChunk } from '../run/close-run.js';
import { Follower, pageChunk, WHOLE_MESSAGE } from '../run/follower.js';
import type { RunLog } from '../run/run-log.js';
import type { ThreadKey } from '../store/chat-store.js';
import { dispatchIfThere, HANDLER, openThread } from '../thread/dispatch.js';
import { chunkForBrowser } from '../thread/page.js';
import { readThread } from '../thread/read-thread.js';
import type { Exchange } from './exchange.js';

/** As often as a relayed run saves. */
const RELAY_MS = 100;

/** Passes on what the store has of a run since the follower's position. Says whether more is to come. */
async function relayStored(
  { runtime, store, actor, isOwnClient }: Exchange,
  key: ThreadKey,
  runId: string,
  follower: Follower,
): Promise<boolean> {
  const { position } = follower;
  const read = { eventsAfter: Math.max(position, 0), branch: position <= 0 ? { limit: 1 } : undefined };
  const thread = await openThread(runtime, key, actor, () => readThread(store, key, read));
  const run = thread?.state.run;
  if (!thread || run?.id !== runId || run.hasLapsed) return false;

  const isLive = run.leaseUntil !== undefined;
  const reply = thread.messages.get(run.messageId)?.message;
  if (!isLive && position <= 0) {
    // The run ended before it heard of this reader, so its events may be gone. Our own client loads the thread instead.
    if (reply && !isOwnClient) follower.sendFinished(reply, position === 0 ? run.from : 0, closingChunk(run));
    return false;
  }
  if (reply && position === WHOLE_MESSAGE) follower.sendBase(reply);
  for (const [number, chunk] of thread.events) {
    const shown = number > follower.position && chunkForBrowser(chunk);
    if (shown) follower.sendNumbered(JSON.stringify(shown), number);
    follower.position = Math.max(follower.position, number);
  }
  return isLive && !thread.events.some(([, chunk]) => isClosingChunk(chunk));
}

/** Follows a run that another process has, through the store. */
async function relay(
  exchange: Exchange,
  key: ThreadKey,
  runId: string,
  follower: Follower,
  signal: AbortSignal,
): Promise<void> {
  const { runtime } = exchange;
  const next = async (): Promise<boolean> => !signal.aborted && relayStored(exchange, key, runId, follower);
  while (await runtime.readers.inLine(key.owner, next)) await sleep(RELAY_MS);
}

/** Streams a run's events after `position`, wherever the run is. A page goes first, if there is one. */
export async function followRun(
  exchange: Exchange,
  key: ThreadKey,
  run: { id: string; log?: RunLog },
  position: number,
  page?: ThreadPage,
): Promise<Response> {
  const { runtime } = exchange;
  const { id: runId, log = runtime.runs.get(runId)?.log } = run;
  // Before the answer begins, so that a run which ends after that keeps its events for this reader.
  if (!log) await dispatchIfThere(runtime, key, HANDLER, { type: 'relay', runId });
  return runtime.readers.respond(key.owner, (sink) => {
    const follower = new Follower(sink, runId, position, exchange.isOwnClient);
    if (page) follower.sendUnnumbered(pageChunk(page));
    if (log) return log.follow(follower);

    const reading = new AbortController();
    void relay(exchange, key, runId, follower, reading.signal)
      .catch(runtime.report)
      .then(() => follower.close());
    return () => reading.abort();
  });
}
