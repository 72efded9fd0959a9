import type { BackendResponse, Batch, RunStream } from '../client/backend.js';
import { hasCode, isTransient } from '../errors.js';
import type { UIMessage } from '../message/ui-message.js';
import { interrupted, readEvents, SILENCE_MS, type EventBatch } from '../protocol/read-events.js';
import { isClosingChunk, type UIMessageChunk } from '../protocol/ui-chunk.js';
import type { PageChunk, RunSummary, ThreadPage } from '../protocol/wire.js';
import { sleep } from '../sleep.js';

/** With pauses that grow to four seconds, this many tries outlast a deploy of about a minute. */
const MAX_FAILURES = 19;
const pauseAfter = (failures: number): number => (failures === 0 ? 0 : Math.min(125 * 2 ** failures, 4000));
/** A connection that stayed open this long was a good one, even if the run had nothing to say. */
const STEADY_MS = 15_000;

// Over HTTP/1.1 all of a browser's tabs share six connections to a host. So there a tab that follows a run takes turns:
// it lets go now and then, which serves the requests that wait. Once it has had to wait itself, it mostly stays away.
const TURN_MS = 2000;
const CROWDED = { waitMs: 500, turnMs: 150, awayMs: 1000 };
/** Only the newest runs keep the connection that began them. */
const MAX_HELD_RUNS = 2;

function hasFewConnections(): boolean {
  const [page] = (globalThis.document && performance.getEntriesByType?.('navigation')) ?? [];
  return (page as PerformanceNavigationTiming | undefined)?.nextHopProtocol.startsWith('http/1') === true;
}

type Batches = AsyncIterable<EventBatch<UIMessageChunk>>;

export interface RunSource {
  signal: AbortSignal;
  connect: (lastEventId: string | undefined) => Promise<Response>;
  load: () => Promise<BackendResponse>;
  storedReply: (messageId: string) => UIMessage | undefined;
}

/** The response to the command that began a run. It goes on from `reply`, where any other connection replays it. */
interface Opened {
  reply: UIMessage | undefined;
  first: EventBatch<UIMessageChunk>;
  batches: Batches;
}

export const isPageChunk = (chunk: { type: string }): chunk is PageChunk => chunk.type === 'data-toolchat-page';

/** Calls back once enough later runs have begun, in any of the browser's tabs. Returns its undoing. */
function onOvertaken(callback: () => void): () => void {
  const channel = new BroadcastChannel('toolchat runs');
  let laterRuns = 0;
  channel.onmessage = () => ++laterRuns === MAX_HELD_RUNS && callback();
  channel.postMessage('begun');
  return () => channel.close();
}

/**
 * Reads the response that began a run. Where connections are few, it is ended when its tab is hidden or newer runs need
 * the room, and the run takes turns from then on.
 */
export async function* readOpeningResponse(
  response: Response,
  signal: AbortSignal,
): AsyncGenerator<EventBatch<UIMessageChunk>> {
  if (!hasFewConnections()) return yield* readEvents(response, signal, SILENCE_MS);
  const reading = new AbortController();
  let stopCounting: (() => void) | undefined;
  const end = (): void => {
    stopCounting?.();
    signal.removeEventListener('abort', end);
    reading.abort();
  };
  const endIfHidden = (): void => {
    if (document.hidden) end();
  };
  signal.addEventListener('abort', end);
  try {
    for await (const batch of readEvents<UIMessageChunk>(response, reading.signal, SILENCE_MS)) {
      // Not before the first batch, which says that the command was accepted.
      document.addEventListener('visibilitychange', endIfHidden, { signal: reading.signal });
      stopCounting ??= onOvertaken(end);
      yield batch;
      endIfHidden();
    }
  } finally {
    end();
  }
}

async function* rejoined({ first, batches }: Opened): Batches {
  yield first;
  yield* batches;
}

/** Streams one of the handler's runs, through cuts and restarts of the server, until a page says that it has ended. */
export async function* followRun(run: RunSummary, source: RunSource, opened?: Opened): RunStream {
  const { signal } = source;
  const stored = source.storedReply(run.messageId);
  const emptyReply: UIMessage = {
    id: run.messageId,
    role: 'assistant',
    parts: [],
    ...(stored?.info && { info: stored.info }),
  };
  let lastEventId: string | undefined;
  let lastPage: ThreadPage | undefined;
  let failures = 0;
  let isCrowded = false;

  /** Gives whether the run has no more to say on any connection. */
  async function* read(batches: Batches, continued?: UIMessage, until = Infinity): AsyncGenerator<Batch, boolean> {
    let isFirst = true;
    for await (const { events, lastEventId: eventId = lastEventId } of batches) {
      if (eventId !== undefined && !eventId.startsWith(`${run.id}:`)) return true;
      if (eventId !== lastEventId) failures = 0;
      lastEventId = eventId;
      lastPage = events.findLast(isPageChunk)?.data ?? lastPage;
      yield {
        chunks: events,
        from: isFirst ? (continued ?? (events[0]?.type === 'start' ? emptyReply : undefined)) : undefined,
      };
      isFirst = false;
      if (events.some(isClosingChunk)) return true;
      // The start of a replay has the number -1, and cannot be resumed from.
      if (Date.now() > until && !lastEventId?.endsWith(':-1')) break;
    }
    return false;
  }

  async function* readNextConnection(): AsyncGenerator<Batch, boolean> {
    const askedAt = Date.now();
    const response = await source.connect(lastEventId);
    if (response.status === 204) return true;
    const connectedAt = Date.now();
    const takesTurns = hasFewConnections();
    isCrowded ||= takesTurns && connectedAt - askedAt > CROWDED.waitMs;
    const turnMs = takesTurns ? (isCrowded ? CROWDED.turnMs : TURN_MS) : undefined;

    const batches = readEvents<UIMessageChunk>(response, signal, turnMs ?? SILENCE_MS);
    const isOver = yield* read(batches, undefined, turnMs && connectedAt + turnMs);
    if (Date.now() - connectedAt > (turnMs ?? STEADY_MS)) failures = 0;
    if (isCrowded && !isOver) await sleep(CROWDED.awayMs);
    return isOver;
  }

  for (let response = opened; !signal.aborted; response = undefined) {
    let cause: unknown;
    try {
      const isOver = yield* response
        ? read(rejoined(response), response.reply ?? stored ?? emptyReply)
        : readNextConnection();
      if (isOver && lastPage) return yield { page: lastPage };
      if (isOver) {
        const { page, isMissing } = await source.load();
        if (isMissing) return;
        if (page && !(page.run?.isLive && page.run.id === run.id)) return yield { page };
      }
    } catch (error) {
      if (hasCode(error, 'not_found')) return;
      if (!isTransient(error)) throw error;
      cause = error;
    }
    if (signal.aborted) return;
    if (failures >= MAX_FAILURES) throw interrupted(cause);
    await sleep(pauseAfter(failures++));
  }
}
