import { createParser } from 'eventsource-parser';
import { ChatError } from '../errors.js';
import { unexpectedResponse } from './request.js';

/** A large read is parsed in slices, so that the caller can let the page breathe between them. */
const SLICE_BYTES = 256 * 1024;

/** Two of the handler's heartbeats missed, and some slack. */
export const SILENCE_MS = 24_000;

export interface EventBatch<Event> {
  events: Event[];
  lastEventId: string | undefined;
}

export function interrupted(cause?: unknown): ChatError {
  return new ChatError('interrupted', 'The connection was lost. Try again.', { cause });
}

/** The JSON events of a server-sent event response. It ends early if nothing at all arrives for `silenceMs`. */
export async function* readEvents<Event extends { type: string }>(
  response: Response,
  signal: AbortSignal,
  silenceMs?: number,
): AsyncGenerator<EventBatch<Event>> {
  if (!response.body) return;
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let events: Event[] = [];
  let malformed: ChatError | undefined;
  let lastEventId: string | undefined;
  /** Unset while the caller is busy with a batch, since that is no silence of the server's. */
  let waitingSince: number | undefined;

  const parser = createParser({
    onEvent({ data, id }) {
      if (malformed || !data || data === '[DONE]') return;
      try {
        const event = JSON.parse(data) as Event | null;
        if (typeof event?.type === 'string') events.push(event);
        lastEventId = id ?? lastEventId;
      } catch (cause) {
        const message = 'The server sent an event that is not JSON, so the rest of the reply could not be read.';
        malformed = new ChatError('bad_response', message, { status: response.status, cause });
      }
    },
  });

  const watchdog =
    silenceMs && setInterval(() => waitingSince && Date.now() - waitingSince > silenceMs && cancel(), silenceMs / 3);
  // A caller that aborts may never ask for another batch, so nothing is left for `finally` alone to undo.
  function cancel(): void {
    clearInterval(watchdog);
    signal.removeEventListener('abort', cancel);
    reader.cancel().catch(() => {});
  }
  signal.addEventListener('abort', cancel);
  try {
    if (/html|json/.test(response.headers.get('content-type') ?? '')) throw unexpectedResponse(response);
    while (!signal.aborted) {
      waitingSince = Date.now();
      const { value } = await reader.read().catch((cause: unknown) => Promise.reject(interrupted(cause)));
      if (!value) return;
      waitingSince = undefined;
      for (let start = 0; start < value.length; start += SLICE_BYTES) {
        parser.feed(decoder.decode(value.subarray(start, start + SLICE_BYTES), { stream: true }));
        if (events.length > 0) yield { events, lastEventId };
        if (malformed) throw malformed;
        events = [];
      }
    }
  } finally {
    cancel();
  }
}
