import { randomUUID } from 'node:crypto';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { UIMessageChunk } from 'toolchat';
import {
  CLIENT_HEADER,
  PROTOCOL_VERSION,
  toolCallsOf,
  type Answer,
  type AnyToolUIPart,
  type PostedCommand,
  type ThreadPage,
} from '#core';

/** Takes a path below the handler's base. */
export type Server = (path: string, init: RequestInit) => Promise<Response>;

export interface StreamEvent {
  id: string | undefined;
  chunk: UIMessageChunk;
}

export function serverAt(origin: string, send: (request: Request) => Promise<Response> = fetch): Server {
  return (path, init) => send(new Request(`${origin}/api/chat${path}`, init));
}

export function say(text: string, replaces?: string): PostedCommand {
  const id = randomUUID();
  return { type: 'send', id, replaces, message: { id, role: 'user', parts: [{ type: 'text', text }] } };
}

export const regenerate = (): PostedCommand => ({ type: 'regenerate', id: randomUUID() });

export const answer = (given: Answer): PostedCommand => ({ type: 'answer', id: randomUUID(), answers: [given] });

export const decide = (call: AnyToolUIPart, approved: boolean): PostedCommand =>
  answer({ id: call.approval!.id, approved });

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

  post(command: PostedCommand): Promise<Response> {
    return this.#request('', { method: 'POST', body: JSON.stringify({ id: this.id, command }) });
  }

  async run(command: PostedCommand): Promise<UIMessageChunk[]> {
    return chunksOf(await this.post(command));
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

  async isRunning(): Promise<boolean> {
    return (await this.load()).run?.isLive ?? false;
  }

  remove(): Promise<Response> {
    return this.#request(`/${this.id}`, { method: 'DELETE' });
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
      headers: { 'content-type': 'application/json', [CLIENT_HEADER]: PROTOCOL_VERSION, ...headers },
    });
  }
}
