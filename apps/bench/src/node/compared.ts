import { convertToModelMessages } from 'ai';
import { EventType } from '@tanstack/ai';
import { marker, prose, times } from '../replies/content.js';
import type { Reply } from '../replies/reply.js';
import { BARE_LOOP } from '../report/tables.js';
import { aiSdkRoute, aiSdkStream } from '../routes/ai-sdk.js';
import { bareRoute } from '../routes/bare.js';
import { post, type Backend } from '../routes/route.js';
import { tanstackRoute, tanstackStream } from '../routes/tanstack.js';
import { toolchatHandler, toolchatRoute, toolchatStream } from '../routes/toolchat.js';
import { cpuMilliseconds, expectText, heapKilobytes } from './meters.js';

export type Job = () => Promise<number>;

export const HANDLER = 'toolchat, handler';
export const STREAM_TEXT = 'toolchat, `streamText`';

const DELTA_LENGTH = 8;
const END = marker(0).padStart(DELTA_LENGTH, '!');
const QUESTION = { id: 'question', role: 'user' as const, parts: [{ type: 'text' as const, text: 'Go on' }] };

function textReply(deltas: number, deltasPerSecond?: number): Reply {
  const length = (deltas - 1) * DELTA_LENGTH;
  return { steps: [{ text: prose(length).slice(0, length) + END }], deltaLength: DELTA_LENGTH, deltasPerSecond };
}

const FIVE_STEPS: Reply = {
  steps: [...times(4, (key) => ({ calls: [{ name: 'lookUp', input: { key } }] })), ...textReply(20).steps],
  deltaLength: DELTA_LENGTH,
};

/** Makes a function that posts to a new thread. */
export async function starter({ route, body }: Backend, reply: Reply): Promise<() => Promise<Response>> {
  const handle = await route(reply);
  return () => handle(post(body(crypto.randomUUID())));
}

async function cpuPerTurn(
  backend: Backend,
  reply: Reply,
  { rounds, together = 1 }: { rounds: number; together?: number },
): Promise<number> {
  const start = await starter(backend, reply);
  const turn = async (): Promise<void> => expectText(await start(), END);
  return (await cpuMilliseconds(rounds, () => Promise.all(times(together, turn)))) / together;
}

async function microsecondsPerPart(parts: (reply: Reply) => Promise<AsyncIterable<{ type: string }>>): Promise<number> {
  const reply = textReply(1000);
  return cpuMilliseconds(20, async () => {
    let count = 0;
    for await (const { type } of await parts(reply)) {
      if (type === 'text-delta' || type === (EventType.TEXT_MESSAGE_CONTENT as string)) count++;
    }
    if (count !== 1000) throw new Error(`gave ${count} of 1,000 deltas`);
  });
}

/** Each stream has sent its first words, and its model is silent. */
async function heapPerStream(backend: Backend): Promise<number> {
  const start = await starter(backend, {
    steps: [{ text: END + END }],
    deltaLength: DELTA_LENGTH,
    deltasPerSecond: 0.001,
  });
  async function open(): Promise<unknown> {
    const reader = (await start()).body!.getReader();
    while (!Buffer.from((await reader.read()).value!).includes(END));
    return { reader, waiting: reader.read() };
  }
  const streams = await Promise.all(times(500, open));
  const before = await heapKilobytes();
  streams.push(...(await Promise.all(times(2000, open))));
  return ((await heapKilobytes()) - before) / (streams.length - 500);
}

function forEachBackend(job: (backend: Backend) => Promise<number>): Record<string, Job> {
  return {
    [HANDLER]: () => job(toolchatHandler),
    [STREAM_TEXT]: () => job(toolchatRoute),
    'AI SDK': () => job(aiSdkRoute),
    'TanStack AI': () => job(tanstackRoute),
    [BARE_LOOP]: () => job(bareRoute),
  };
}

/** By workload, then by subject. A turn of 1,000 deltas takes as many milliseconds as one delta takes microseconds. */
export const COMPARED_JOBS: Record<string, Record<string, Job>> = {
  'A delta, to a response, in a burst (µs)': forEachBackend((backend) =>
    cpuPerTurn(backend, textReply(1000), { rounds: 20 }),
  ),
  'A delta, to a response, at 50 a second (µs)': forEachBackend(
    async (backend) => (await cpuPerTurn(backend, textReply(100, 50), { rounds: 1, together: 100 })) * 10,
  ),
  'A delta, iterated (µs)': {
    [STREAM_TEXT]: () => microsecondsPerPart(async (reply) => toolchatStream(reply, [QUESTION])),
    'AI SDK': () =>
      microsecondsPerPart(async (reply) => aiSdkStream(reply, await convertToModelMessages([QUESTION])).fullStream),
    'TanStack AI': () =>
      microsecondsPerPart(async (reply) =>
        tanstackStream(reply, { messages: [{ role: 'user', content: 'Go on' }], threadId: 'thread', runId: 'run' }),
      ),
  },
  'Five-step tool loop (ms)': forEachBackend((backend) => cpuPerTurn(backend, FIVE_STEPS, { rounds: 2000 })),
  // V8 is still compiling, on threads whose time counts too.
  'Five-step tool loop, in a new process (ms)': forEachBackend((backend) =>
    cpuPerTurn(backend, FIVE_STEPS, { rounds: 300 }),
  ),
  'Five-step tool loop, 20 at a time (ms)': forEachBackend((backend) =>
    cpuPerTurn(backend, FIVE_STEPS, { rounds: 15, together: 20 }),
  ),
  'Five-step tool loop, 20 at a time, warm (ms)': forEachBackend((backend) =>
    cpuPerTurn(backend, FIVE_STEPS, { rounds: 100, together: 20 }),
  ),
  'Heap per open stream (kB)': forEachBackend(heapPerStream),
};
