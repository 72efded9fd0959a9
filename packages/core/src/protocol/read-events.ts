import { ChatError } from '../errors.js';
import { eventParser } from './event-parser.js';
import { unexpectedResponse } from './request.js';

/** A large read is parsed in slices, so that the caller can let the page breathe between them. */
const SLICE_BYTES = 256 * 1024;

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
  const cancel = (): void => void reader.cancel().catch(() => {});
  const decoder = new TextDecoder();
  const unparsed: string[] = [];
  let lastEventId: string | undefined;
  let lastHeard = Date.now();

  const feed = eventParser((data, id) => {
    if (data === '[DONE]') return;
    unparsed.push(data);
    lastEventId = id;
  });

  /** All in one call, which costs less than a call for each. */
  function takeEvents(): Event[] {
    try {
      const values = JSON.parse(`[${unparsed.splice(0).join()}]`) as Array<Event | null>;
      return values.filter((event): event is Event => typeof event?.type === 'string');
    } catch (cause) {
      throw unexpectedResponse(response, cause);
    }
  }

  const watchdog = silenceMs && setInterval(() => Date.now() - lastHeard > silenceMs && cancel(), silenceMs / 3);
  signal.addEventListener('abort', cancel);
  try {
    if (/html|json/.test(response.headers.get('content-type') ?? '')) throw unexpectedResponse(response);
    while (!signal.aborted) {
      const { value } = await reader.read().catch((cause: unknown) => Promise.reject(interrupted(cause)));
      if (!value) return;
      lastHeard = Date.now();
      for (let start = 0; start < value.length; start += SLICE_BYTES) {
        feed(decoder.decode(value.subarray(start, start + SLICE_BYTES), { stream: true }));
        const events = takeEvents();
        if (events.length > 0) yield { events, lastEventId };
      }
    }
  } finally {
    clearInterval(watchdog);
    signal.removeEventListener('abort', cancel);
    cancel();
  }
}
