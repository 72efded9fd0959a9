import type { FileUIPart, UIMessage } from 'toolchat';
import { toNodeHandler } from 'toolchat/node';
import { createChatHandler, memoryStore, type ChatHandlerOptions } from 'toolchat/server';
import { scriptedModel, type Script } from 'toolchat/testing';
import { onTestFinished } from 'vitest';
import { listen } from '../../../../../test/listen.js';
import { sentParts } from '../../loop/test-support/fixtures.js';

/** It starts as a PNG does, and no more. */
export const png = (size = 16): Buffer<ArrayBuffer> =>
  Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')], size);

export function inline(bytes: Uint8Array | string, filename: string, mediaType = ''): FileUIPart {
  const url = `data:${mediaType || 'application/octet-stream'};base64,${Buffer.from(bytes).toString('base64')}`;
  return { type: 'file', url, mediaType, filename };
}

/** A handler on loopback, until the test ends. Its user is the `x-user` header. */
export async function filesApp(options: Partial<ChatHandlerOptions> = {}, script: Script = () => 'Seen.') {
  const model = scriptedModel(script);
  const store = options.store ?? memoryStore();
  const handler = createChatHandler({ model, store, user: ({ headers }) => headers.get('x-user'), ...options });
  const requests: string[] = [];
  const { url: origin, close } = await listen(
    toNodeHandler((request) => {
      requests.push(`${request.method} ${new URL(request.url).pathname}`);
      return handler(request);
    }),
  );
  onTestFinished(close);

  const http = (path: string, init: RequestInit = {}, user = 'ann'): Promise<Response> =>
    fetch(origin + path, { headers: { 'x-user': user }, ...init });

  function post(body: BodyInit, filename: string, { mediaType = '', thread = 't1', user = 'ann' } = {}) {
    const query = new URLSearchParams({ filename, mediaType });
    return http(`/api/chat/${thread}/files?${query}`, { method: 'POST', body }, user);
  }

  async function upload(...args: Parameters<typeof post>): Promise<FileUIPart> {
    const response = await post(...args);
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as FileUIPart;
  }

  let count = 0;
  /** Posts a message as the AI SDK's client does, and waits for the end of the reply. */
  async function send(parts: UIMessage['parts'], { thread = 't1', user = 'ann', id = `m${count++}` } = {}) {
    const body = JSON.stringify({ id: thread, trigger: 'submit-message', messages: [{ id, role: 'user', parts }] });
    const response = await http('/api/chat', { method: 'POST', body }, user);
    return { status: response.status, body: await response.text() };
  }

  const texts = (): string[] => sentParts(model, 'text').map(({ text }) => text);
  return { origin, handler, model, store, requests, http, post, upload, send, texts };
}
