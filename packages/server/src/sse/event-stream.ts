const HEARTBEAT_MS = 10_000;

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

/** A server-sent event response. `start` may return a function, which runs if the reader leaves early. */
export function eventStreamResponse(start: (sink: EventSink) => (() => void) | void, init?: ResponseInit): Response {
  let controller!: ReadableStreamDefaultController<Uint8Array>;
  let unread = '';
  let state: 'open' | 'closing' | 'closed' = 'open';
  let isWanted = false;
  let onLeave: (() => void) | void;

  function deliver(): void {
    if (state === 'closed' || !isWanted || !unread) return;
    const bytes = encoder.encode(unread);
    unread = '';
    isWanted = false;
    controller.enqueue(bytes);
    if (state === 'open') return;
    state = 'closed';
    controller.close();
  }

  function write(text: string): void {
    if (state !== 'open') return;
    if (unread.length > MAX_UNREAD_LENGTH) {
      leave();
      return controller.close();
    }
    // Events written together leave together, as one write to the socket.
    if (!unread) void Promise.resolve().then(deliver);
    unread += text;
  }

  function leave(): void {
    clearInterval(heartbeat);
    state = 'closed';
    unread = '';
    onLeave?.();
  }

  const heartbeat = setInterval(() => write(':\n\n'), HEARTBEAT_MS);
  const body = new ReadableStream<Uint8Array>(
    {
      start: (streamController) => void (controller = streamController),
      pull() {
        isWanted = true;
        deliver();
      },
      cancel: leave,
    },
    { highWaterMark: 0 },
  );

  onLeave = start({
    send: (json, id) => write(id ? `id: ${id}\ndata: ${json}\n\n` : `data: ${json}\n\n`),
    close() {
      write('data: [DONE]\n\n');
      clearInterval(heartbeat);
      if (state === 'open') state = 'closing';
    },
  });

  // Node sends no headers until the first write.
  if (!unread) write(':\n\n');

  if (!init?.headers) return new Response(body, { ...init, headers: HEADERS });
  return new Response(body, { ...init, headers: withDefaults(new Headers(init.headers)) });
}

function withDefaults(headers: Headers): Headers {
  for (const [name, value] of Object.entries(HEADERS)) {
    if (!headers.has(name)) headers.set(name, value);
  }
  return headers;
}
