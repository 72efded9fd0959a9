import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  McpError,
  type CallToolResult,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { mcpTools } from 'toolchat/mcp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { decide } from '../../core/src/test-support/bank.js';
import { mcpChat } from './test-support/chat.js';

const info = { name: 'test', version: '1.0.0' };
const trusted = { needsApproval: false };
const named = (...names: string[]): Tool[] => names.map((name) => ({ name, inputSchema: { type: 'object' } }));
const never = (): Promise<never> => new Promise(() => {});

describe.each([
  ['2', Client],
  ['1', ClientV1],
])('version %s of the SDK', (_version, SdkClient) => {
  /** A server that lists two tools a page. A test changes its fields as it goes. */
  async function connect(tools: Tool[]) {
    const server = new Server(info, { capabilities: { tools: { listChanged: true } } });
    const remote = {
      server,
      tools,
      called: [] as string[],
      beforeList: (): void => {},
      answer: (_signal: AbortSignal): CallToolResult | Promise<CallToolResult> => ({ content: [] }),
    };
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
      remote.beforeList();
      const end = Number(params?.cursor ?? 0) + 2;
      return { tools: remote.tools.slice(end - 2, end), nextCursor: end < remote.tools.length ? `${end}` : undefined };
    });
    server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) => {
      remote.called.push(params.name);
      return remote.answer(signal);
    });

    const [near, far] = InMemoryTransport.createLinkedPair();
    const client = new SdkClient(info);
    await Promise.all([server.connect(far), client.connect(near)]);
    onTestFinished(() => client.close());
    return { client, remote };
  }

  test('reads every page, and refuses a list that does not end', async () => {
    const { client, remote } = await connect(named('a', 'b', 'c', 'd', 'e'));
    expect(Object.keys(await mcpTools(client))).toEqual(['a', 'b', 'c', 'd', 'e']);
    remote.tools = named(...Array.from({ length: 200 }, (_, index) => `tool${index}`));
    await expect(mcpTools(client)).rejects.toThrow(/64/);
  });

  test('each turn gets the list as it is then, also after a failure', async () => {
    const { client, remote } = await connect(named('old'));
    const app = mcpChat(client, trusted);
    remote.beforeList = () => {
      throw new Error('Starting up');
    };
    await app.call('old');
    expect(app.chat.getState().error?.code).toBe('server_error');

    remote.beforeList = () => {};
    await app.chat.regenerate();
    remote.tools = named('new');
    await remote.server.sendToolListChanged();
    await app.call('new');
    expect(remote.called).toEqual(['old', 'new']);
    expect(app.model.calls.at(-1)?.tools).toMatchObject([{ name: 'new', inputSchema: { properties: {} } }]);
  });

  test('an approved call does not run if its tool has gone', async () => {
    const { client, remote } = await connect(named('wipe'));
    const app = mcpChat(client);
    await app.call('wipe');
    remote.tools = named('other');
    await decide(app.chat, true);
    expect(app.lastCall().state).toBe('output-error');
    expect(remote.called).toEqual([]);
  });

  test('names that providers refuse are changed, stay apart, and do not depend on the list', async () => {
    const long = 'x'.repeat(100);
    const names = ['files.read', 'files/read', 'files_read', '3d', '天气', `${long}1`, `${long}2`, '__proto__'];
    const { client, remote } = await connect(named(...names));
    const offered = Object.keys(await mcpTools(client));
    expect(offered).toHaveLength(names.length);

    const app = mcpChat(client, trusted);
    for (const name of offered) {
      expect(name).toMatch(/^[a-zA-Z_][\w-]{0,63}$/);
      await app.call(name);
    }
    expect(remote.called).toEqual(names);
    remote.tools = named('files/read');
    expect(Object.keys(await mcpTools(client))).toEqual([offered[1]]);
  });

  test("filter, prefix and needsApproval go by the server's own names", async () => {
    const { client, remote } = await connect(named('read', 'write', 'admin'));
    const app = mcpChat(client, {
      prefix: 'docs_',
      filter: ({ name }) => name !== 'admin',
      needsApproval: ({ tool, user }) => tool.name !== 'read' || user !== 'owner',
    });
    await app.call('docs_read');
    await app.call('docs_admin');
    await app.call('docs_write');
    expect(app.lastCall().state).toBe('approval-requested');
    expect(remote.called).toEqual(['read']);
  });

  test('isError and a refusal of the input reach the model; any other failure reaches only onError', async () => {
    const { client, remote } = await connect(named('work'));
    const app = mcpChat(client, trusted);
    remote.answer = () => ({ isError: true, content: [{ type: 'text', text: 'No such file.' }] });
    await app.call('work');
    expect(app.lastCall()).toMatchObject({ state: 'output-error', errorText: 'No such file.' });
    expect(app.modelRead()).toEqual({ type: 'error-text', value: 'No such file.' });

    remote.answer = () => Promise.reject(new McpError(-32602, 'The date is in the past.'));
    await app.call('work');
    expect(app.lastCall().errorText).toContain('The date is in the past.');

    remote.answer = () => Promise.reject(new Error('password=secret'));
    await app.call('work');
    expect(app.lastCall().errorText).toBe('The tool failed.');
    expect(String(app.errors)).toContain('password=secret');
  });

  test('structured content that the text does not repeat is added for the model', async () => {
    const { client, remote } = await connect(named('count'));
    const app = mcpChat(client, trusted);
    remote.answer = () => ({ content: [{ type: 'text', text: 'Counted.' }], structuredContent: { total: 7 } });
    await app.call('count');
    expect(app.modelRead()).toEqual({ type: 'text', value: 'Counted.\n\n{"total":7}' });
  });

  test('a tool with a broken schema fails alone, and does not run', async () => {
    const broken: Tool = { name: 'broken', inputSchema: { type: 'object', $ref: '#/missing' } };
    const { client, remote } = await connect([broken, ...named('fine')]);
    const app = mcpChat(client, trusted);
    await app.call('broken');
    expect(app.lastCall().state).toBe('output-error');
    await app.call('fine');
    expect(remote.called).toEqual(['fine']);
  });

  test("an app's private tool is not offered to the model", async () => {
    const seenBy = (name: string, visibility?: string[]): Tool => ({
      ...named(name)[0]!,
      _meta: { ui: { visibility } },
    });
    const { client } = await connect([seenBy('poll', ['app']), seenBy('both', ['model', 'app']), seenBy('plain')]);
    expect(Object.keys(await mcpTools(client))).toEqual(['both', 'plain']);
  });

  test.each<[string, CallToolResult]>([
    ['does not fit its schema', { content: [], structuredContent: { total: 'seven' } }],
    ['is missing', { content: [] }],
    [
      "was refused by the server's SDK",
      {
        isError: true,
        content: [{ type: 'text', text: 'MCP error -32602: Output validation error: Invalid structured content' }],
      },
    ],
  ])('a call whose output %s has run, so the model is not told that it failed', async (_, result) => {
    const outputSchema = { type: 'object' as const, properties: { total: { type: 'number' } } };
    const { client, remote } = await connect([{ ...named('pay')[0]!, outputSchema }]);
    const app = mcpChat(client, trusted);
    remote.answer = () => result;
    await app.call('pay');
    expect(app.modelRead()).toEqual({ type: 'error-text', value: expect.stringContaining('may have taken effect') });
  });

  test('Stop cancels the call at the server', async () => {
    const { client, remote } = await connect(named('slow'));
    const app = mcpChat(client, trusted);
    let signal: AbortSignal | undefined;
    remote.answer = (given) => ((signal = given), never());
    void app.call('slow');
    await expect.poll(() => signal?.aborted).toBe(false);
    await app.chat.stop();
    await expect.poll(() => signal?.aborted).toBe(true);
  });

  test('after a timeout or a lost connection, the model is told that the call may have taken effect', async () => {
    const { client, remote } = await connect(named('pay'));
    const app = mcpChat(client, { ...trusted, timeoutMs: 500 });
    for (const answer of [never, () => remote.server.close().then(never)]) {
      remote.answer = answer;
      await app.call('pay');
      expect(app.modelRead()).toEqual({ type: 'error-text', value: expect.stringContaining('may have taken effect') });
    }
    expect(remote.called).toEqual(['pay', 'pay']);
  });
});
