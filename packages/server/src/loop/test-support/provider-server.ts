import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** The events of a stream, or a failure. */
export type ProviderReply =
  | string[]
  | { status: number; headers?: Record<string, string>; message: string; type?: string };

export interface ProviderRequest {
  input: Array<Record<string, unknown>>;
  messages: Array<{ role: string; content: Array<Record<string, unknown>> }>;
  [field: string]: unknown;
}

/** Stands in for a provider's API on loopback, until the test ends. It gives the replies in order. */
export async function providerServer(replies: ProviderReply[]) {
  const requests: ProviderRequest[] = [];
  const server = createServer(async (request, response) => {
    const count = requests.push((await json(request)) as ProviderRequest);
    const reply = replies[count - 1] ?? { status: 400, message: 'No reply is left.' };
    if (Array.isArray(reply)) {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.end(reply.map((event) => `data: ${event}\n\n`).join(''));
    } else {
      // Google names the kind of error `status`, and the others `type`.
      const error = { message: reply.message, type: reply.type, status: reply.type, code: reply.status };
      response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
      response.end(JSON.stringify({ type: 'error', error }));
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return { requests, settings: { baseURL, apiKey: 'test' } };
}

/** The shortest whole reply of the Responses API. */
export const EMPTY_RESPONSE = [
  { type: 'response.created', response: { id: 'resp_1', created_at: 1, model: 'gpt-5' } },
  {
    type: 'response.completed',
    response: { status: 'completed', output: [], usage: { input_tokens: 1, output_tokens: 1 } },
  },
].map((event) => JSON.stringify(event));
