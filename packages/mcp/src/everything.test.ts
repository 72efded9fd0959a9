import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as StdioV1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { createServer } from '@modelcontextprotocol/server-everything/dist/server/index.js';
import { getToolCallInfo } from 'toolchat';
import { mcpTools, type McpClient, type McpToolOutput } from 'toolchat/mcp';
import { toNodeHandler } from 'toolchat/node';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { listen } from '../../../test/listen.js';
import { decide } from '../../core/src/test-support/bank.js';
import { mcpChat } from './test-support/chat.js';

const info = { name: 'test', version: '1.0.0' };
const script = createRequire(import.meta.url).resolve('@modelcontextprotocol/server-everything/dist/index.js');
const stdio = { command: process.execPath, args: [script, 'stdio'], stderr: 'ignore' as const };
const trusted = { needsApproval: false };

type Connection = { client: McpClient; close: () => unknown };

const connections: Record<string, () => Promise<Connection>> = {
  async stdio() {
    const client = new Client(info);
    await client.connect(new StdioClientTransport(stdio));
    return { client, close: () => client.close() };
  },
  async 'stdio, with version 1 of the SDK'() {
    const client = new ClientV1(info);
    await client.connect(new StdioV1(stdio));
    return { client, close: () => client.close() };
  },
  // The package's own HTTP command listens on every interface, so its server is mounted here.
  async HTTP() {
    const { server, cleanup } = createServer();
    const transport = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
    await server.connect(transport);
    const site = await listen(toNodeHandler((request) => transport.handleRequest(request)));
    const client = new Client(info);
    await client.connect(new StreamableHTTPClientTransport(new URL(site.url)));
    return {
      client,
      close: () =>
        client
          .close()
          .then(() => cleanup())
          .then(site.close),
    };
  },
};

describe.each(Object.entries(connections))('server-everything over %s', (_name, connect) => {
  let client: McpClient;
  let close: Connection['close'];
  beforeAll(async () => void ({ client, close } = await connect()));
  afterAll(() => close());

  test('lists its tools, without one that only runs as a task', async () => {
    const names = Object.keys(await mcpTools(client));
    expect(names).toEqual(expect.arrayContaining(['echo', 'get-sum', 'get-tiny-image']));
    expect(names).not.toContain('simulate-research-query');
  });

  test('a call waits for approval, though the server calls it read-only', async () => {
    const { tools } = await client.listTools();
    expect(tools.find(({ name }) => name === 'get-sum')?.annotations?.readOnlyHint).toBe(true);

    const app = mcpChat(client);
    await app.call('get-sum', { a: 2, b: 3 });
    expect(app.lastCall()).toMatchObject({ type: 'dynamic-tool', toolName: 'get-sum', state: 'approval-requested' });
    await decide(app.chat, true);
    expect(app.lastCall().output).toEqual({ content: [{ type: 'text', text: 'The sum of 2 and 3 is 5.' }] });
    expect(app.modelRead()).toEqual({ type: 'text', value: 'The sum of 2 and 3 is 5.' });
  });

  test('input that does not fit goes back to the model, and nobody is asked', async () => {
    const app = mcpChat(client);
    await app.call('get-sum', { a: 'two', b: 3 });
    expect(app.lastCall()).toMatchObject({ state: 'output-error', errorText: expect.stringMatching(/a: .*number/) });
    expect(app.lastCall().approval).toBeUndefined();
  });

  test('structured content reaches the browser, and the model reads it once', async () => {
    const app = mcpChat(client, trusted);
    await app.call('get-structured-content', { location: 'Chicago' });
    const { structuredContent } = app.lastCall().output as McpToolOutput;
    expect(structuredContent).toMatchObject({ temperature: expect.any(Number) });
    expect(app.modelRead()).toEqual({ type: 'text', value: JSON.stringify(structuredContent) });
  });

  test('an image reaches the model as a file', async () => {
    const app = mcpChat(client, trusted);
    await app.call('get-tiny-image');
    const image = {
      type: 'file',
      mediaType: 'image/png',
      data: { type: 'data', data: expect.stringMatching(/^iVBOR/) },
    };
    expect(app.modelRead()).toMatchObject({ type: 'content', value: [{ type: 'text' }, image, { type: 'text' }] });
  });

  test('resources and links reach the model as text', async () => {
    const app = mcpChat(client, trusted);
    await app.call('get-resource-reference', { resourceType: 'Text', resourceId: 1 });
    expect(app.modelRead()).toEqual({ type: 'text', value: expect.stringContaining('text/1\nResource 1') });
    await app.call('get-resource-links', { count: 1 });
    expect(app.modelRead()).toEqual({ type: 'text', value: expect.stringContaining('"uri":"demo://') });
  });

  test('progress is a preliminary output, and Stop leaves the outcome unknown', async () => {
    const app = mcpChat(client, trusted);
    void app.call('trigger-long-running-operation', { duration: 60, steps: 600 });
    await expect
      .poll(() => app.lastCall())
      .toMatchObject({ preliminary: true, output: { content: [], progress: { total: 600 } } });
    await app.chat.stop();
    expect(getToolCallInfo(app.lastCall()).outcome).toBe('unknown');
  });
});
