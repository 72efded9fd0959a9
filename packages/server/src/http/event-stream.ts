const HEARTBEAT_MS = 10_000;
const COMMENT = ':\n\n';

/** A reader this far behind is dropped. It can resume, and until then it holds no memory. */
const MAX_UNREAD_LENGTH = 64 * 1024 * 1024;

const HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
  'x-vercel-ai-ui-message-stream': 'v1',
};

const encoder = new TextEncoder();

export interface EventSink {
  send(chunkJson: string, id?: string): void;
  close(): void;
}

/** A class, since a process holds thousands of these, and closures would cost each a kilobyte. */
class EventBody implements EventSink, UnderlyingDefaultSource<Uint8Array> {
  /** Runs if the reader leaves early. */
  onLeave: (() => void) | void = undefined;
  #controller!: ReadableStreamDefaultController<Uint8Array>;
  #unread = '';
  #state: 'open' | 'closing' | 'closed' = 'open';
  #isWanted = false;
  readonly #heartbeat = setInterval(() => this.#write(COMMENT), HEARTBEAT_MS);

  send(json: string, id?: string): void {
    this.#write(id ? `id: ${id}\ndata: ${json}\n\n` : `data: ${json}\n\n`);
  }

  /** Node sends no headers until the first write. */
  sendHeaders(): void {
    if (!this.#unread) this.#write(COMMENT);
  }

  close(): void {
    this.#write('data: [DONE]\n\n');
    clearInterval(this.#heartbeat);
    if (this.#state === 'open') this.#state = 'closing';
  }

  start(controller: ReadableStreamDefaultController<Uint8Array>): void {
    this.#controller = controller;
  }

  pull(): void {
    this.#isWanted = true;
    this.#deliver();
  }

  cancel(): void {
    clearInterval(this.#heartbeat);
    this.#state = 'closed';
    this.#unread = '';
    this.onLeave?.();
  }

  #write(text: string): void {
    if (this.#state !== 'open') return;
    if (this.#unread.length > MAX_UNREAD_LENGTH) {
      this.cancel();
      return this.#controller.close();
    }
    // Events written together leave together, as one write to the socket.
    if (!this.#unread) void Promise.resolve().then(() => this.#deliver());
    this.#unread += text;
  }

  #deliver(): void {
    if (this.#state === 'closed' || !this.#isWanted || !this.#unread) return;
    const bytes = encoder.encode(this.#unread);
    this.#unread = '';
    this.#isWanted = false;
    this.#controller.enqueue(bytes);
    if (this.#state === 'open') return;
    this.#state = 'closed';
    this.#controller.close();
  }
}

/** A server-sent event response. `start` may return a function, which runs if the reader leaves early. */
export function eventStreamResponse(start: (sink: EventSink) => (() => void) | void, init?: ResponseInit): Response {
  const source = new EventBody();
  const body = new ReadableStream<Uint8Array>(source, { highWaterMark: 0 });
  source.onLeave = start(source);
  source.sendHeaders();

  if (!init?.headers) return new Response(body, { ...init, headers: HEADERS });
  return new Response(body, { ...init, headers: withDefaults(new Headers(init.headers)) });
}

function withDefaults(headers: Headers): Headers {
  for (const [name, value] of Object.entries(HEADERS)) {
    if (!headers.has(name)) headers.set(name, value);
  }
  return headers;
}
