import { Client, InMemoryTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import type { ToolSet } from 'toolchat';
import { toNodeHandler } from 'toolchat/node';
import { createChatHandler, memoryStore } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { listen } from '../../../../test/listen.js';

const info = { name: 'test', version: '1.0.0' };

/** An app with no SDK. A test makes its requests through `ask`, and reads what it was told in `heard`. */
export const NOTES_HTML = `<!doctype html><title>Notes</title><p>Notes é</p><script>
  const waiting = new Map();
  window.heard = [];
  window.tell = (method, params, more) => parent.postMessage({ jsonrpc: '2.0', method, params, ...more }, '*');
  window.ask = (method, params) => new Promise((resolve) => {
    tell(method, params, { id: waiting.size });
    waiting.set(waiting.size, resolve);
  });
  addEventListener('message', ({ data }) => data.method ? heard.push(data) : waiting.get(data.id)(data.result ?? data.error));
  ask('ui/initialize', { appInfo: { name: 'notes', version: '1' }, appCapabilities: {}, protocolVersion: '2026-01-26' })
    .then(() => tell('ui/notifications/initialized', {}));
</script>`;

/** The published servers' own commands listen on every interface, so each is mounted here on loopback. */
export async function connectOverHttp(server: {
  connect: (transport: WebStandardStreamableHTTPServerTransport) => Promise<void>;
}) {
  const transport = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: () => crypto.randomUUID() });
  await server.connect(transport);
  const site = await listen(toNodeHandler((request) => transport.handleRequest(request)));
  const extensions = { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } };
  const client = new Client(info, { capabilities: { extensions } });
  await client.connect(new StreamableHTTPClientTransport(new URL(site.url)));
  return { client, close: () => client.close().then(site.close) };
}

async function connectTo(server: Server): Promise<Client> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client(info);
  await Promise.all([server.connect(far), client.connect(near)]);
  return client;
}

/** A server with one app, and a tool of each visibility. */
export async function notesServer() {
  const remote = { called: [] as string[], csp: {}, mimeType: 'text/html;profile=mcp-app' };
  const tool = (name: string, ui: object): Tool => ({
    name,
    inputSchema: { type: 'object', properties: { text: { type: 'string' } } },
    _meta: { ui },
  });
  const tools = [
    tool('notes', { resourceUri: 'ui://notes' }),
    tool('notes.save', { visibility: ['app'] }),
    tool('count', { visibility: ['app'] }),
    tool('wipe', { visibility: ['model'] }),
    tool('refund', {}),
  ];
  const server = new Server(info, { capabilities: { tools: {}, resources: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(CallToolRequestSchema, ({ params: { name } }) => {
    remote.called.push(name);
    return { content: [{ type: 'text', text: `Ran ${name}.` }], _meta: { view: 'for-the-app' } };
  });
  server.setRequestHandler(ReadResourceRequestSchema, ({ params: { uri } }) => {
    const { csp, mimeType } = remote;
    return { contents: [{ uri, mimeType, blob: Buffer.from(NOTES_HTML).toString('base64'), _meta: { ui: { csp } } }] };
  });
  return { client: await connectTo(server), remote };
}

/** A handler whose model calls the tool that a message names, if it is one word. */
export function appHandler(tools: () => Promise<ToolSet>) {
  const model = scriptedModel(({ lastUserText, toolResults }) =>
    toolResults.length > 0 || lastUserText.includes(' ')
      ? 'Here you are.'
      : { toolCalls: [{ toolName: lastUserText, input: {} }] },
  );
  return { model, handler: createChatHandler({ model, tools, store: memoryStore(), user: () => 'owner' }) };
}
