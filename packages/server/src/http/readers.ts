import { eventStreamResponse, type EventSink } from './event-stream.js';

/** What one user's streams may leave unread together. */
const MAX_UNREAD_PER_USER = 32 * 1024 * 1024;
const MAX_STREAMS_PER_USER = 1000;

/** The open streams of this process, by user. A stream that is dropped can resume, so only its memory is lost. */
export class Readers {
  readonly #byUser = new Map<string, Set<EventSink>>();
  /** The end of each user's line of reads from the store. */
  readonly #lines = new Map<string, Promise<unknown>>();

  /** A server-sent event response that counts against its user's share. */
  respond(user: string, start: (sink: EventSink) => (() => void) | void, heartbeatMs?: number): Response {
    const startCounted = (sink: EventSink): (() => void) => {
      const [oldest] = this.#byUser.get(user) ?? [];
      if (this.#byUser.get(user)?.size === MAX_STREAMS_PER_USER) oldest?.drop();
      const sinks = this.#byUser.get(user) ?? new Set<EventSink>();
      this.#byUser.set(user, sinks.add(sink));
      sink.onBacklog = (length) => makeRoom(sinks, sink, length);
      const stop = start(sink);
      return () => {
        if (sinks.delete(sink) && sinks.size === 0) this.#byUser.delete(user);
        stop?.();
      };
    };
    return eventStreamResponse(startCounted, undefined, heartbeatMs);
  }

  /** Does one user's reads one after another, so that many streams of a large reply are not all in memory at once. */
  inLine<T>(user: string, read: () => Promise<T>): Promise<T> {
    const result = (this.#lines.get(user) ?? Promise.resolve()).then(read, read);
    this.#lines.set(user, result);
    return result.finally(() => this.#lines.get(user) === result && this.#lines.delete(user));
  }

  closeAll(): void {
    for (const sinks of this.#byUser.values()) for (const sink of sinks) sink.close();
  }
}

/** Drops the user's other streams that are behind, oldest first, until the writer's text fits. */
function makeRoom(sinks: Set<EventSink>, writer: EventSink, length: number): void {
  let total = length;
  for (const sink of sinks) total += sink.unreadLength;
  for (const sink of sinks) {
    if (total <= MAX_UNREAD_PER_USER) return;
    if (sink === writer || sink.unreadLength === 0) continue;
    total -= sink.unreadLength;
    sink.drop();
  }
}
