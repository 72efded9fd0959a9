// Runs in a process with a small heap, and prints what oversized requests and unread streams cost there.
import { tool } from 'toolchat';
import { createChatHandler, memoryStore, type ChatHandler } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';

const MB = 1_000_000;
const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
const options = {
  store: memoryStore(),
  user: () => 'user',
  tools: { big: tool({ inputSchema: { type: 'object' }, execute: () => 'x'.repeat(15 * MB) }) },
  model: scriptedModel(({ callIndex }) =>
    callIndex === 0 ? { toolCalls: [{ toolName: 'big' }] } : new Promise<never>(() => {}),
  ),
};
const handler = createChatHandler(options);
const post = (body: string): Promise<Response> =>
  handler(new Request('http://localhost/api/chat', { method: 'POST', body }));
const message = (fields: object): string =>
  JSON.stringify({
    id: 't1',
    messages: [{ id: 'm1', role: 'user', parts: [{ type: 'text', text: 'Hi' }], ...fields }],
  });

const BODIES = {
  metadata: () => message({ metadata: 'x'.repeat(3 * MB) }),
  percentEncoded: () =>
    message({ parts: [{ type: 'file', mediaType: 'text/plain', url: `data:text/plain,${'%41'.repeat(5.3 * MB)}` }] }),
  brackets: () => '['.repeat(16 * MB),
  emptyObjects: () => `[${'{},'.repeat(5.3 * MB)}{}]`,
};
const statuses: Record<string, number> = {};
const milliseconds: Record<string, number> = {};
for (const [name, make] of Object.entries(BODIES)) {
  const body = make();
  const start = process.cpuUsage();
  statuses[name] = (await post(body)).status;
  milliseconds[name] = Math.round((process.cpuUsage(start).user + process.cpuUsage(start).system) / 1000);
}

function megabytesInUse(): number {
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MB;
}

async function heldByUnreadStreams(server: ChatHandler): Promise<number> {
  const before = megabytesInUse();
  const readers = [];
  for (let count = 0; count < 40; count++) {
    const reader = (await server(new Request('http://localhost/api/chat/t1/stream'))).body!.getReader();
    readers.push(reader);
    await reader.read();
  }
  await pause(1000);
  const held = Math.round(megabytesInUse() - before);
  await Promise.all(readers.map((reader) => reader.cancel()));
  return held;
}

await (await post(message({}))).body!.cancel();
while (options.model.calls.length < 2) await pause(50);
await pause(200);
const heldMegabytes = {
  here: await heldByUnreadStreams(handler),
  elsewhere: await heldByUnreadStreams(createChatHandler(options)),
};
console.log(JSON.stringify({ statuses, milliseconds, heldMegabytes }));
process.exit();
