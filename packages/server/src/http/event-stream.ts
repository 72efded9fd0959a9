const HEARTBEAT_MS = 10_000;
/** Heartbeats fall on multiples of this. Waking up for each one alone costs a process several times what writing it does. */
const HEARTBEAT_GRID_MS = 500;
const COMMENT = ':\n\n';

/** A reader this far behind is dropped. It can resume, and until then it holds no memory. */
const MAX_UNREAD_LENGTH = 64 * 1024 * 1024;
/** What is handed to the socket at once, where nothing counts it any more. */
const SLICE_LENGTH = 256 * 1024;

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
  /** The characters that wait for the reader. */
  readonly unreadLength: number;
  /** Ends the stream at once, with whatever is unread. */
  drop(): void;
  /** Called before a write that leaves much unread, with its length. */
  onBacklog?: (length: number) => void;
}

/** A class, since a process holds thousands of these, and closures would cost each a kilobyte. */
class EventBody implements EventSink, UnderlyingDefaultSource<Uint8Array> {
  /** Runs when the stream is over, however that came about. */
  onLeave: (() => void) | void = undefined;
  onBacklog: EventSink['onBacklog'] = undefined;
  #controller!: ReadableStreamDefaultController<Uint8Array>;
  /** The rest of the text that is being handed over, and what has been written since. */
  #sending = '';
  #unread = '';
  #state: 'open' | 'closing' | 'closed' = 'open';
  #isWanted = false;
  #heartbeat: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly heartbeatMs: number) {
    this.#awaitHeartbeat();
  }

  get unreadLength(): number {
    return this.#sending.length + this.#unread.length;
  }

  drop(): void {
    if (this.#state === 'closed') return;
    this.cancel();
    this.#controller.close();
  }

  send(json: string, id?: string): void {
    this.#write(id ? `id: ${id}\ndata: ${json}\n\n` : `data: ${json}\n\n`);
  }

  /** Node sends no headers until the first write. */
  sendHeaders(): void {
    if (!this.#unread) this.#write(COMMENT);
  }

  close(): void {
    this.#write('data: [DONE]\n\n');
    clearTimeout(this.#heartbeat);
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
    clearTimeout(this.#heartbeat);
    this.#state = 'closed';
    this.#sending = this.#unread = '';
    this.onLeave?.();
  }

  #awaitHeartbeat(): void {
    this.#heartbeat = setTimeout(
      () => {
        this.#awaitHeartbeat();
        this.#write(COMMENT);
      },
      this.heartbeatMs - (Date.now() % HEARTBEAT_GRID_MS),
    );
  }

  #write(text: string): void {
    if (this.#state !== 'open') return;
    if (this.unreadLength > MAX_UNREAD_LENGTH) return this.drop();
    if (this.unreadLength + text.length > SLICE_LENGTH) this.onBacklog?.(text.length);
    // Events written together leave together, as one write to the socket.
    if (!this.#unread) void Promise.resolve().then(() => this.#deliver());
    this.#unread += text;
  }

  #deliver(): void {
    if (this.#state === 'closed' || !this.#isWanted || this.unreadLength === 0) return;
    if (!this.#sending) [this.#sending, this.#unread] = [this.#unread, ''];
    const isInsidePair = (this.#sending.codePointAt(SLICE_LENGTH - 1) ?? 0) > 0xffff;
    const end = SLICE_LENGTH + Number(isInsidePair);
    const bytes = encoder.encode(this.#sending.slice(0, end));
    this.#sending = this.#sending.slice(end);
    this.#isWanted = false;
    this.#controller.enqueue(bytes);
    if (this.#state === 'closing' && this.unreadLength === 0) this.drop();
  }
}

/** A server-sent event response. `start` may return a function, which runs when the stream is over. */
export function eventStreamResponse(
  start: (sink: EventSink) => (() => void) | void,
  init?: ResponseInit,
  heartbeatMs = HEARTBEAT_MS,
): Response {
  const source = new EventBody(heartbeatMs);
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
