import { importThread } from 'toolchat/server';
import { THREAD_ID } from '../pages/setup.js';
import { history, marker, markersIn, prose } from '../replies/content.js';
import { languageModel } from '../replies/language-model.js';
import type { Reply } from '../replies/reply.js';
import { get, post } from '../routes/route.js';
import { handlerOn, newSqliteStore, toolchatHandler, USER } from '../routes/toolchat.js';
import { starter } from './compared.js';
import { cpuMilliseconds, expectText, heapKilobytes } from './meters.js';
import { END, LAST_STEP, type WideJob } from './wide-app.js';
import { CALL_JOBS } from './wide-calls.js';
import { DATA_JOBS } from './wide-data.js';
import { THREAD_JOBS } from './wide-threads.js';

const SHORT_REPLY: Reply = { steps: [LAST_STEP], deltaLength: 1000 };

async function turnOnLongThread(length: number): Promise<number> {
  const handle = await toolchatHandler.route(SHORT_REPLY, history(length));
  return cpuMilliseconds(10, async () => expectText(await handle(post(toolchatHandler.body(THREAD_ID))), END));
}

async function openLongThread(length: number): Promise<number> {
  const messages = history(length);
  const handle = await toolchatHandler.route(SHORT_REPLY, messages);
  const last = markersIn(messages.at(-1)!.text)[0]!;
  return cpuMilliseconds(20, async () => expectText(await handle(get(`/${THREAD_ID}`)), last));
}

/** A search is for the oldest thread, so it has to pass all the others. */
async function listThreads(count: number, isSearch: boolean): Promise<number> {
  const store = newSqliteStore();
  const title = (n: number): string => `A thread about ${marker(n)}`;
  for (let first = 0; first < count; first += 1000) {
    const numbers = Array.from({ length: 1000 }, (_, n) => first + n);
    await Promise.all(
      numbers.map((n) => importThread(store, { user: USER, id: `t${n}`, title: title(n), updatedAt: n, messages: [] })),
    );
  }
  const handle = handlerOn(store, () => languageModel(SHORT_REPLY));
  const [path, expected] = isSearch ? [`?search=${marker(0)}`, title(0)] : ['', title(count - 1)];
  return cpuMilliseconds(20, async () => expectText(await handle(get(path)), expected));
}

/** The run has written `length` characters, and its model is silent. */
async function resumeRun(length: number): Promise<number> {
  const reply = { steps: [{ text: prose(length) + END }], deltaLength: 4 };
  const handle = handlerOn(newSqliteStore(), () => languageModel({ ...reply, staysOpen: true }));

  async function readToEnd(response: Response): Promise<void> {
    for await (const bytes of response.body!) if (Buffer.from(bytes).includes('text-end')) return;
    throw new Error('did not send the whole text');
  }
  await readToEnd(await handle(post(toolchatHandler.body(THREAD_ID))));
  return cpuMilliseconds(20, async () => readToEnd(await handle(get(`/${THREAD_ID}/stream`))));
}

export const WIDE_JOBS: Record<string, WideJob> = {
  'Server: a turn on a thread of 1,000 messages': (scale) => turnOnLongThread(1000 * scale),
  'Server: opening a thread of 1,000 messages': (scale) => openLongThread(1000 * scale),
  'Server: listing 10,000 threads': (scale) => listThreads(10_000 * scale, false),
  'Server: searching 10,000 threads': (scale) => listThreads(10_000 * scale, true),
  'Server: resuming a run of 100 kB': (scale) => resumeRun(100_000 * scale),
  ...THREAD_JOBS,
  ...CALL_JOBS,
  ...DATA_JOBS,
};

/** The heap after each round of `turns` turns with a tool call. */
export async function serverHeaps(rounds: number, turns: number): Promise<number[]> {
  const steps = [{ calls: [{ name: 'lookUp', input: { key: 1 } }] }, ...SHORT_REPLY.steps];
  const start = await starter(toolchatHandler, { ...SHORT_REPLY, steps });
  const heaps: number[] = [];
  while (heaps.length < rounds) {
    for (let turn = 0; turn < turns; turn++) await expectText(await start(), END);
    heaps.push(await heapKilobytes());
  }
  return heaps;
}
