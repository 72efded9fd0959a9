// A browser allows six connections to a host over HTTP/1.1, for all its tabs together. So of the chats and lists that
// one person has open, in any tab, one holds the feed and passes it on. Web Locks would need HTTPS, so they elect it.
import { isTransient } from '../../errors.js';
import { generateId } from '../../id.js';
import { readEvents } from '../../protocol/read-events.js';
import { callHandler, handlerUrl, inTime, readJson } from '../../protocol/request.js';
import type { ConnectionOptions } from '../../protocol/transport.js';
import { FEED_HEARTBEAT_MS, FEED_PATH, OWNER_PATH, type FeedEvent } from '../../protocol/wire.js';

/** Two missed heartbeats, and some slack. */
const FEED_SILENCE_MS = 2.4 * FEED_HEARTBEAT_MS;
/** How long a bid waits for an objection. */
const BID_MS = 50;
/** How often the holder shows that it is alive. One that misses two turns has crashed. */
const PULSE_MS = 2000;
const LONGEST_BACKOFF_MS = 15_000;
/** A connection that has lasted this long was a good one, so the next follows at once. */
const STEADY_MS = 5000;

type Note = { type: 'bid' | 'held'; by: string } | { type: 'free' } | { type: 'event'; event: FeedEvent };
type Emit = (event: FeedEvent) => void;

/** Resolves early if the signal fires. */
function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', end);
  });
}

/** Reads one connection to its end. False means that this browser has no feed. */
async function readFeed(
  connection: ConnectionOptions,
  path: string,
  emit: Emit,
  signal: AbortSignal,
): Promise<boolean> {
  const response = await inTime(callHandler(connection, path, { signal }));
  if (response.status === 204) return false;
  let pollMs: number | undefined;
  for await (const { events } of readEvents<FeedEvent>(response, signal, FEED_SILENCE_MS)) {
    for (const event of events) {
      if (event.type === 'ready') pollMs = event.pollMs;
      emit(event);
    }
  }
  if (!pollMs) return true;
  for (await pause(pollMs, signal); !signal.aborted; await pause(pollMs, signal)) emit({ type: 'ready' });
  return true;
}

/** Listens on the channel until nobody else holds the feed, or the signal fires. */
function waitForTurn(channel: BroadcastChannel, me: string, emit: Emit, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isBidding = false;
    let hasHeard = false;
    const after = (ms: number, next: () => void): void => {
      clearTimeout(timer);
      timer = setTimeout(next, ms);
    };
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const bid = (): void => {
      isBidding = true;
      channel.postMessage({ type: 'bid', by: me } satisfies Note);
      after(BID_MS, end);
    };

    channel.onmessage = ({ data: note }: MessageEvent<Note>) => {
      if (note.type === 'event') return emit(note.event);
      if (note.type === 'free') return bid();
      if (note.type === 'bid' && (!isBidding || note.by > me)) return isBidding ? bid() : undefined;
      isBidding = false;
      after(PULSE_MS * 2.5, bid);
      // Something may have changed before this one began to listen.
      if (note.type === 'held' && !hasHeard) emit({ type: 'ready' });
      hasHeard ||= note.type === 'held';
    };
    signal.addEventListener('abort', end);
    bid();
  });
}

/** Holds the feed for all who listen on the channel, until it ends or another turns out to hold it too. */
async function hold(
  channel: BroadcastChannel,
  me: string,
  read: (emit: Emit, signal: AbortSignal) => Promise<boolean>,
  emit: Emit,
  signal: AbortSignal,
): Promise<boolean> {
  const holding = new AbortController();
  const post = (note: Note): void => channel.postMessage(note);
  const pulse = (): void => post({ type: 'held', by: me });
  const timer = setInterval(pulse, PULSE_MS);
  let hasRival = false;
  // At once, because a page that is closing runs nothing later.
  const release = (): void => {
    if (!holding.signal.aborted && !hasRival) post({ type: 'free' });
    clearInterval(timer);
    holding.abort();
  };

  channel.onmessage = ({ data: note }: MessageEvent<Note>) => {
    if (note.type === 'event' || note.type === 'free' || holding.signal.aborted) return;
    hasRival = note.type === 'held' && note.by < me;
    if (hasRival) release();
    else pulse();
  };
  signal.addEventListener('abort', release);
  pulse();
  try {
    const relay: Emit = (event) => {
      post({ type: 'event', event });
      emit(event);
    };
    return await read(relay, holding.signal);
  } finally {
    signal.removeEventListener('abort', release);
    release();
  }
}

/** Takes part in the feed until one connection of its own has ended. False means that this browser has no feed. */
async function takePart(
  getConnection: () => ConnectionOptions,
  path: string,
  emit: Emit,
  signal: AbortSignal,
): Promise<boolean> {
  const askOwner = async (): Promise<string> => {
    const response = await inTime(callHandler(getConnection(), OWNER_PATH, { signal }));
    return (await readJson<{ owner: string }>(response)).owner;
  };
  // Tabs can be signed in as different people, so the channel is named after the person.
  const owner = await askOwner();
  if (signal.aborted) return true;
  const channel = new BroadcastChannel(`toolchat ${handlerUrl(getConnection(), path)} ${owner}`);
  const me = generateId();
  try {
    let hasWaited = false;
    await waitForTurn(channel, me, (event) => ((hasWaited = true), emit(event)), signal);
    if (signal.aborted) return true;
    const read = async (relay: Emit, holding: AbortSignal): Promise<boolean> =>
      // Somebody else may have signed in during the wait.
      (hasWaited && (await askOwner()) !== owner) || readFeed(getConnection(), path, relay, holding);
    return await hold(channel, me, read, emit, signal);
  } finally {
    channel.close();
  }
}

/** Gives the events of the person's feed until the signal fires, or it turns out that there is none. */
export async function shareFeed(
  getConnection: () => ConnectionOptions,
  emit: Emit,
  signal: AbortSignal,
  path = FEED_PATH,
): Promise<void> {
  for (let failures = 0; !signal.aborted; failures++) {
    const startedAt = Date.now();
    try {
      if (!(await takePart(getConnection, path, emit, signal))) return;
    } catch (error) {
      if (!isTransient(error)) return;
    }
    if (Date.now() - startedAt > STEADY_MS) failures = 0;
    // Spread out, so that a server that has restarted does not meet all its browsers at once.
    await pause(Math.min(500 * 2 ** failures, LONGEST_BACKOFF_MS) * (0.5 + Math.random() / 2), signal);
  }
}
