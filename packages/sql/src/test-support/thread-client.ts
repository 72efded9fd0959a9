import { randomUUID } from 'node:crypto';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { UIMessageChunk } from 'toolchat';
import { CLIENT_HEADER, toolCallsOf, type AnyToolUIPart, type ThreadPage, type TurnBody } from '#core';

/** Takes a path below the handler's base. */
export type Server = (path: string, init: RequestInit) => Promise<Response>;
export type Turn = Omit<TurnBody, 'id'>;

export interface StreamEvent {
  id: string | undefined;
  chunk: UIMessageChunk;
}

export function serverAt(origin: string, send: (request: Request) => Promise<Response> = fetch): Server {
  return (path, init) => send(new Request(`${origin}/api/chat${path}`, init));
}

export function say(text: string, replaces?: string): Turn {
  return {
    intent: { type: 'message', replaces, message: { id: randomUUID(), role: 'user', parts: [{ type: 'text', text }] } },
  };
}

export const regenerate = (): Turn => ({ intent: { type: 'regenerate', id: randomUUID() } });

export const decide = (call: AnyToolUIPart, approved: boolean): Turn => ({
  answers: [{ id: call.approval!.id, approved }],
});

export async function* eventsOf(response: Response): AsyncGenerator<StreamEvent> {
  if (response.status !== 200) throw new Error(`Status ${response.status}: ${await response.text()}`);
  const events = response.body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  for await (const { id, data } of events) {
    if (data !== '[DONE]') yield { id, chunk: JSON.parse(data) as UIMessageChunk };
  }
}

export async function chunksOf(response: Response): Promise<UIMessageChunk[]> {
  const chunks: UIMessageChunk[] = [];
  for await (const { chunk } of eventsOf(response)) chunks.push(chunk);
  return chunks;
}

export const textOf = (chunks: UIMessageChunk[]): string =>
  chunks.map((chunk) => (chunk.type === 'text-delta' ? chunk.delta : '')).join('');

/** One thread, over plain HTTP. Unlike the chat store, it retries nothing, so a test sees each answer. */
export class ThreadClient {
  constructor(
    private readonly server: Server,
    readonly id = 'thread',
  ) {}

  post(turn: Turn): Promise<Response> {
    return this.#request('', { method: 'POST', body: JSON.stringify({ id: this.id, ...turn }) });
  }

  async run(turn: Turn): Promise<UIMessageChunk[]> {
    return chunksOf(await this.post(turn));
  }

  resume(lastEventId = ''): Promise<Response> {
    return this.#request(`/${this.id}/stream`, {}, { 'last-event-id': lastEventId });
  }

  stop(): Promise<Response> {
    return this.#request(`/${this.id}/stop`, { method: 'POST', body: '{}' });
  }

  async load(): Promise<ThreadPage> {
    const response = await this.#request(`/${this.id}`);
    if (!response.ok) throw new Error(`Status ${response.status}: ${await response.text()}`);
    return (await response.json()) as ThreadPage;
  }

  async exists(): Promise<boolean> {
    return (await this.#request(`/${this.id}`)).status !== 404;
  }

  async calls(): Promise<AnyToolUIPart[]> {
    return (await this.load()).messages.flatMap(toolCallsOf);
  }

  async lastCall(): Promise<AnyToolUIPart> {
    return (await this.calls()).at(-1)!;
  }

  #request(path: string, init: RequestInit = {}, headers: Record<string, string> = {}): Promise<Response> {
    return this.server(path, {
      ...init,
      headers: { 'content-type': 'application/json', [CLIENT_HEADER]: '1', ...headers },
    });
  }
}
