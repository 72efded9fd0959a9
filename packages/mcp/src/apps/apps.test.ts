import { createChat, tool, type ToolSet } from 'toolchat';
import { mcpConnection, mcpTools, type McpToolsOptions } from 'toolchat/mcp';
import { inProcessTransport } from 'toolchat/testing';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { decide, lastCall } from '../../../core/src/test-support/bank.js';
import { appHandler, NOTES_HTML, notesServer } from '../test-support/app-servers.js';
import { contentPolicy } from './content-policy.js';
import type { AppManifest } from './manifest.js';

const SAVE = /^notes_save_/;

async function start(options: McpToolsOptions, own: ToolSet = {}) {
  const { client, remote } = await notesServer();
  const connection = mcpConnection(() => client);
  onTestFinished(connection.close);
  const { handler, model } = appHandler(async () => ({ ...(await mcpTools(connection, options)), ...own }));
  const chat = createChat({ transport: inProcessTransport(handler) });
  const manifest = () => chat.queryTool('notes/app', {}) as Promise<AppManifest>;
  return { chat, model, remote, handler, manifest };
}

test('without the option, a page can call nothing', async () => {
  const { chat, remote, manifest } = await start({ needsApproval: false });
  await expect(manifest()).rejects.toMatchObject({ code: 'forbidden' });
  expect(await chat.callTool('notes', {})).toBeUndefined();
  expect(remote.called).toEqual([]);
});

test('the HTML reaches the page, and neither the thread nor the model', async () => {
  const { chat, model, handler, manifest } = await start({ apps: true, needsApproval: false });
  await chat.sendMessage('notes');
  expect((await manifest()).html).toBe(NOTES_HTML);
  await chat.sendMessage('Thank you');

  expect(lastCall(chat)).toMatchObject({
    toolMetadata: { mcpApp: 'ui://notes' },
    output: { _meta: { view: 'for-the-app' } },
  });
  const stored = await handler.threads.get({ user: 'owner', threadId: chat.getState().id! });
  expect(JSON.stringify(stored)).not.toContain('doctype');
  expect(JSON.stringify(model.calls)).not.toMatch(/doctype|for-the-app/);
});

test("the model is not offered an app's private tools, and cannot call them", async () => {
  const { chat, model, remote } = await start({ apps: true, needsApproval: false });
  for (const name of ['count', 'notes/app']) await chat.sendMessage(name);
  expect(model.calls[0]?.tools?.map(({ name }) => name)).toEqual(['notes', 'wipe', 'refund']);
  expect(lastCall(chat).state).toBe('output-error');
  expect(remote.called).toEqual([]);
});

test("a private tool's call is checked, waits for approval, and runs once", async () => {
  const { chat, remote, manifest } = await start({ apps: true });
  const { name } = (await manifest()).tools.find((listed) => SAVE.test(listed.name))!;
  expect(await chat.callTool(name, { text: 1 })).toBeUndefined();
  expect(await chat.callTool('wipe', {})).toBeUndefined();

  await Promise.all([chat.callTool(name, { text: 'a' }), chat.callTool(name, { text: 'a' })]);
  expect([lastCall(chat).state, remote.called]).toEqual(['approval-requested', []]);
  await decide(chat, true);
  await expect.poll(async () => (await chat.resumeStream(), lastCall(chat).state)).toBe('output-available');
  expect(remote.called).toEqual(['notes.save']);
});

test('an app is not given a tool that has replaced one of its own', async () => {
  const refund = tool({ inputSchema: z.object({}), pageAccess: 'action', execute: () => 'Refunded.' });
  const { manifest } = await start({ apps: { isQuery: ({ name }) => name === 'count' } }, { refund });
  expect((await manifest()).tools).toEqual([
    { remoteName: 'notes', name: 'notes', access: 'action' },
    { remoteName: 'notes.save', name: expect.stringMatching(SAVE), access: 'action' },
    { remoteName: 'count', name: 'count', access: 'query' },
  ]);
});

test('only ui:// resources are read, and only an app is shown as one', async () => {
  const { chat, remote, manifest } = await start({ apps: true });
  expect(await chat.queryTool('notes/app', { uri: 'ui://more' })).toMatchObject({ contents: [{ uri: 'ui://more' }] });
  await expect(chat.queryTool('notes/app', { uri: 'notes://private' })).rejects.toThrow(/schema/);
  remote.mimeType = 'text/plain';
  await expect(manifest()).rejects.toThrow(/ui:\/\/notes is not of the type/);
});

test('a policy has the origins that are declared', () => {
  const declared = { connectDomains: ['wss://live.example.org:8443'], resourceDomains: ['https://*.example.org'] };
  expect(contentPolicy(declared, 'chat.example.com').split('; ')).toEqual(
    expect.arrayContaining([
      'connect-src wss://live.example.org:8443',
      "script-src 'unsafe-inline' https://*.example.org",
      "frame-src 'none'",
    ]),
  );
});

test.each([
  '*',
  'https:',
  'https://*',
  'https://*.org',
  "'unsafe-eval'",
  'https://example.org; script-src *',
  'https://example.org *',
  'https://CHAT.example.com:444/api',
  'https://*.example.com',
  7,
])('the declared origin %s opens nothing', (source) => {
  const declared = {
    connectDomains: [source],
    resourceDomains: [source],
    frameDomains: [source],
    baseUriDomains: source,
  };
  expect(contentPolicy(declared, 'chat.example.com')).toBe(contentPolicy({}, 'chat.example.com'));
});
