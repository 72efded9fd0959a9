// The stored log of a run. Position 0 holds the reply as the run found it. Each later batch is
// a JSON array of chunks, stored under the number of its last one.
import { MessageBuilder, type UIMessage, type UIMessageChunk } from '#core';
import type { ChatStore, StoredEvents, ThreadKey } from '../store/chat-store.js';
import { liveRun, readMessage, type Thread, type TreeMessage } from '../thread/thread.js';

export interface StoredLog {
  base: TreeMessage | undefined;
  chunks: UIMessageChunk[];
}

export function baseBatch(base: TreeMessage): StoredEvents {
  return { position: 0, json: JSON.stringify(base) };
}

/** The batch for the events that follow the first `saved`, if there are any. */
export function eventBatches(saved: number, events: string[]): StoredEvents[] {
  return events.length === 0 ? [] : [{ position: saved + events.length, json: `[${events.join(',')}]` }];
}

/** The chunks numbered above `after`. With -1, the base too. */
export async function readLog(store: ChatStore, key: ThreadKey, after: number): Promise<StoredLog> {
  const batches = await store.getEvents(key, after);
  const first = batches[0]?.position === 0 ? batches[0] : undefined;
  const chunks = batches.slice(first ? 1 : 0).flatMap(({ position, json }) => {
    const batch = JSON.parse(json) as UIMessageChunk[];
    return batch.slice(Math.max(0, batch.length - (position - after)));
  });
  return { base: first && (JSON.parse(first.json) as TreeMessage), chunks };
}

/** A run's reply, as far as it is stored. There is none if another run has taken over the log. */
export async function readReply(
  store: ChatStore,
  key: ThreadKey,
  messageId: string,
): Promise<{ builder: MessageBuilder; parentId: string | null } | undefined> {
  const { base, chunks } = await readLog(store, key, -1);
  if (base?.message.id !== messageId) return undefined;
  const builder = new MessageBuilder(base.message);
  for (const chunk of chunks) builder.apply(chunk);
  return { builder, parentId: base.parentId };
}

/** The newest message. While a run writes it, it is in the log and not yet among the stored messages. */
export async function readHead(store: ChatStore, thread: Thread): Promise<UIMessage | undefined> {
  const run = liveRun(thread);
  const reply = run && (await readReply(store, thread, run.messageId));
  return reply ? reply.builder.snapshot() : (await readMessage(store, thread, thread.state.head))?.message;
}
