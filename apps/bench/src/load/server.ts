import { Pool } from 'pg';
import { createChatHandler } from 'toolchat/server';
import { postgresStore } from 'toolchat/sql';
import { listen } from '../listen.js';
import { finishPart, streamingModel, type ModelPart } from '../replies/language-model.js';
import { newSqliteStore, TOOL_SETTINGS } from '../routes/toolchat.js';
import { DELTA_INTERVAL_MS, DELTAS_PER_STREAM, USER_HEADER } from './plan.js';

const TICK_MS = 4;

interface Stream {
  controller: ReadableStreamDefaultController<ModelPart>;
  sent: number;
  due: number;
}

/** Each delta holds its number and the time at which it was due, so a busy process counts as delay. */
function advance(stream: Stream, now: number): boolean {
  const { controller } = stream;
  for (; stream.due <= now && stream.sent < DELTAS_PER_STREAM; stream.due += DELTA_INTERVAL_MS) {
    controller.enqueue({ type: 'text-delta', id: 'text', delta: `<${stream.sent++}@${stream.due}>` });
  }
  if (stream.sent < DELTAS_PER_STREAM) return true;
  controller.enqueue({ type: 'text-end', id: 'text' });
  controller.enqueue(finishPart('stop'));
  controller.close();
  return false;
}

/** Serves the handler on Postgres if given its URL, or else on SQLite, and gives its own URL. */
export async function serveLoad(connectionString: string | null): Promise<string> {
  const streams = new Set<Stream>();
  setInterval(() => {
    const now = Date.now();
    for (const stream of streams) if (!advance(stream, now)) streams.delete(stream);
  }, TICK_MS);

  const model = streamingModel(() => {
    let stream: Stream;
    return new ReadableStream({
      start(controller) {
        controller.enqueue({ type: 'text-start', id: 'text' });
        streams.add((stream = { controller, sent: 0, due: Date.now() }));
      },
      cancel: () => void streams.delete(stream),
    });
  });
  const store = connectionString ? postgresStore(new Pool({ connectionString })) : newSqliteStore();
  const user = (request: Request): string | null => request.headers.get(USER_HEADER);
  return (await listen(createChatHandler({ ...TOOL_SETTINGS, model, store, user }))).url;
}
