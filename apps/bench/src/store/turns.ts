import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { tool } from 'toolchat';
import { createChatHandler, stepCountIs, type ChatStore } from 'toolchat/server';
import { z } from 'zod';
import { expectText } from '../node/meters.js';
import { times } from '../replies/content.js';
import { languageModel } from '../replies/language-model.js';
import type { Step } from '../replies/reply.js';
import { get, post } from '../routes/route.js';
import { toolchatHandler, USER } from '../routes/toolchat.js';
import { median } from '../trial.js';
import { withStore, type Database } from './databases.js';
import { distant } from './distant.js';

const END = 'That is all.';
const PAY: Step = { calls: [{ name: 'pay', input: {} }] };

/** A new thread whose model asks for `payments` approved calls, one after another. */
function payingChat(store: ChatStore, payments: number, execute: () => string) {
  const model = languageModel({ steps: [...times(payments, () => PAY), { text: END }], deltaLength: 100 });
  const tools = { pay: tool({ inputSchema: z.object({}), needsApproval: true, execute }) };
  const stopWhen = stepCountIs(payments + 1);
  const handle = createChatHandler({ model, tools, stopWhen, store, user: () => USER, sweepMs: false });
  const id = crypto.randomUUID();
  return {
    send: () => handle(post(toolchatHandler.body(id))),
    open: () => handle(get(`/${id}`)),
    /** Approves the request that a response's text ends with. */
    approve(text: string) {
      const answers = [{ id: [...text.matchAll(/"approvalId":"([^"]+)"/g)].at(-1)![1], approved: true }];
      return handle(post({ id, command: { type: 'answer', id: crypto.randomUUID(), answers } }));
    },
  };
}

/** The megabytes of log for a reply of approved steps. Their 10 kB results are random, so that none is compressed. */
export function logForApprovedSteps(database: Database, steps: number): Promise<number> {
  return withStore(database, async ({ store, meterLog }) => {
    await store.listDue(0, 1);
    const written = await meterLog();
    const chat = payingChat(store, steps, () => randomBytes(7_500).toString('base64'));
    let response = await chat.send();
    for (let step = 0; step < steps; step++) response = await chat.approve(await response.text());
    await expectText(response, END);
    return (await written()) / 1e6;
  });
}

/** Starts a wait, and calls `end` at the moment that the person waits for. */
type Wait = (store: ChatStore, meter: { start: () => void; end: () => void }) => Promise<void>;

export const WAITS: Record<string, Wait> = {
  async 'From a message to its first token'(store, { start, end }) {
    const chat = payingChat(store, 0, () => '');
    start();
    for await (const bytes of (await chat.send()).body!) if (Buffer.from(bytes).includes('text-delta')) end();
  },
  async 'From Approve to `execute`'(store, { start, end }) {
    const chat = payingChat(store, 1, () => (end(), 'Paid'));
    const request = await (await chat.send()).text();
    start();
    await expectText(await chat.approve(request), END);
  },
  async 'To open a thread'(store, { start, end }) {
    const chat = payingChat(store, 0, () => '');
    await expectText(await chat.send(), END);
    start();
    await expectText(await chat.open(), END);
    end();
  },
};

export interface Waited {
  roundTrips: number;
  milliseconds: number;
}

/** The median of a wait on a distant Postgres, in a process that has its connections already. */
export async function measureWait(databaseUrl: string, wait: Wait, figure: keyof Waited): Promise<number> {
  const proxy = await distant(databaseUrl);
  const read = { roundTrips: proxy.roundTrips, milliseconds: () => performance.now() }[figure];
  return withStore(proxy.url, async ({ store }) => {
    const samples: number[] = [];
    for (let count = 0; count < 11; count++) {
      let began = 0;
      await wait(store, { start: () => (began = read()), end: () => (samples[count] ??= read() - began) });
      await setTimeout(100);
    }
    return median(samples);
  });
}
