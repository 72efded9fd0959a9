import { json } from 'node:stream/consumers';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { mcpConnection, mcpTools } from 'toolchat/mcp';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../../test/listen.js';
import { mcpChat } from './test-support/chat.js';

const info = { name: 'test', version: '1.0.0' };
const trusted = { needsApproval: false };

/** A server with sessions, behind a gateway. It answers an unknown session with 404, as the protocol requires. */
async function remoteServer() {
  const sessions = new Map<string, StreamableHTTPServerTransport>();
  const site = await listen(async (request, response) => {
    const body = request.method === 'POST' ? ((await json(request)) as { method: string }) : undefined;
    if (body?.method === 'tools/call') remote.beforeCall();
    if (body?.method === remote.failure?.method && remote.failure) {
      return void response.writeHead(remote.failure.status).end();
    }
    const id = request.headers['mcp-session-id'];
    const session = sessions.get(String(id));
    if (session) return session.handleRequest(request, response, body);
    if (id) return void response.writeHead(404).end();

    const server = new McpServer(info);
    server.registerTool('pay', {}, () => ({ content: [{ type: 'text', text: `Payment ${++remote.payments}` }] }));
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: () => `session-${++remote.sessionCount}`,
      onsessioninitialized: (made) => void sessions.set(made, transport),
    });
    await server.connect(transport);
    await transport.handleRequest(request, response, body);
  });
  onTestFinished(site.close);
  const remote = {
    url: new URL(site.url),
    payments: 0,
    sessionCount: 0,
    failure: undefined as { method: string; status: number } | undefined,
    beforeCall: (): void => {},
    restart: () => sessions.clear(),
  };
  return remote;
}

async function version2(url: URL): Promise<Client> {
  const client = new Client(info);
  await client.connect(new StreamableHTTPClientTransport(url));
  return client;
}

async function version1(url: URL): Promise<ClientV1> {
  const client = new ClientV1(info);
  await client.connect(new TransportV1(url));
  return client;
}

describe.each([
  ['2', version2],
  ['1', version1],
])('version %s of the SDK, over HTTP', (_, connect) => {
  async function setUp() {
    const remote = await remoteServer();
    const connection = mcpConnection(() => connect(remote.url));
    onTestFinished(connection.close);
    return { remote, connection, app: mcpChat(connection, trusted) };
  }

  test('a restart between turns, or between the list and the call, goes unnoticed, and each call runs once', async () => {
    const { remote, app } = await setUp();
    await app.call('pay');
    remote.restart();
    await app.call('pay');
    remote.beforeCall = vi.fn().mockImplementationOnce(remote.restart);
    await app.call('pay');
    expect(app.modelRead()).toEqual({ type: 'text', value: 'Payment 3' });
    expect(app.errors).toEqual([]);
  });

  test('requests that find the session gone share one new one', async () => {
    const { remote, connection } = await setUp();
    await mcpTools(connection);
    remote.restart();
    await Promise.all([mcpTools(connection), mcpTools(connection), mcpTools(connection)]);
    expect(remote.sessionCount).toBe(2);
  });

  test('a failure to connect is not kept', async () => {
    const { remote, connection } = await setUp();
    remote.failure = { method: 'initialize', status: 503 };
    await expect(mcpTools(connection)).rejects.toThrow('Connecting to the MCP server failed');
    remote.failure = undefined;
    expect(Object.keys(await mcpTools(connection))).toEqual(['pay']);
  });

  test.each([
    [504, 'may have taken effect'],
    [502, 'may have taken effect'],
    [429, 'The tool failed.'],
  ])('after a %i the call is not sent again, and the model reads "%s"', async (status, told) => {
    const { remote, app } = await setUp();
    remote.failure = { method: 'tools/call', status };
    remote.beforeCall = vi.fn();
    await app.call('pay');
    expect(remote.beforeCall).toHaveBeenCalledOnce();
    expect(app.modelRead()).toEqual({ type: 'error-text', value: expect.stringContaining(told) });
  });

  test('with a plain client, a restart fails the calls and not the messages', async () => {
    const remote = await remoteServer();
    const client = await connect(remote.url);
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => client.close().finally(() => warn.mockRestore()));
    const app = mcpChat(client, trusted);
    await app.call('pay');
    remote.restart();
    await app.call('pay');
    expect(app.chat.getState().error).toBeUndefined();
    expect(app.lastCall().errorText).toBe('The tool failed.');
    expect(warn).toHaveBeenCalled();
  });
});
