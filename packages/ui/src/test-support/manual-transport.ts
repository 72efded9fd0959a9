import { historyTransport, type TransportRequest, type UIMessage, type UIMessageChunk } from 'toolchat';

/** A backend whose replies the test writes, chunk by chunk. */
export function manualTransport() {
  const requests: TransportRequest[] = [];
  let pending: Array<UIMessageChunk[] | Error> = [];
  let wake = (): void => {};

  function enqueue(item: UIMessageChunk[] | Error): void {
    pending.push(item);
    wake();
  }
  const push = (...chunks: UIMessageChunk[]): void => enqueue(chunks);

  async function* send(request: TransportRequest): AsyncIterable<UIMessageChunk[]> {
    requests.push(request);
    request.signal.addEventListener('abort', () => {
      pending = [];
      wake();
    });
    while (!request.signal.aborted) {
      const item = pending.shift();
      if (item instanceof Error) throw item;
      if (!item) await new Promise<void>((resolve) => (wake = resolve));
      else yield item;
      if (item?.at(-1)?.type === 'finish') return;
    }
  }

  return {
    ...historyTransport({ send }),
    requests,
    push,
    fail: enqueue,
    begin: (): void => push({ type: 'start' }, { type: 'text-start', id: 'text' }),
    write: (delta: string): void => push({ type: 'text-delta', id: 'text', delta }),
    end: (): void => push({ type: 'text-end', id: 'text' }, { type: 'finish', finishReason: 'stop' }),
  };
}

export function textMessage(id: string, role: UIMessage['role'], text: string): UIMessage {
  return { id, role, parts: [{ type: 'text', text }] };
}

/** "Question 0", "Answer 1", "Question 2" and so on. */
export function conversation(count: number): UIMessage[] {
  return Array.from({ length: count }, (_, index) =>
    index % 2
      ? textMessage(`m${index}`, 'assistant', `Answer ${index}`)
      : textMessage(`m${index}`, 'user', `Question ${index}`),
  );
}
