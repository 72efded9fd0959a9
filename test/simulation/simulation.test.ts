import { createHash } from 'node:crypto';
import { memoryStore, type ChatStore } from 'toolchat/server';
import { sqliteStore } from 'toolchat/sql';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { textsOf } from '../../packages/core/src/test-support/bank.js';
import { openSqlite } from '../../packages/sql/src/test-support/databases.js';
import { App } from './app.js';
import { seededChance } from './chance.js';
import { Clock } from './clock.js';
import { Outsiders } from './outsiders.js';
import { Intents, Person } from './person.js';
import { checkRules } from './rules.js';
import { Servers } from './servers.js';

const SEEDS = Number(process.env.SIMULATION_SEEDS ?? 300);
const FIRST_SEED = Number(process.env.SIMULATION_FIRST_SEED ?? 1);
const SEEDS_PER_TEST = 50;
const ACTIONS = 25;
/** Longer than any lease, and than any pause between a tab's tries. */
const QUIET_MS = 35_000;

async function settle<T>(clock: Clock, work: Promise<T>): Promise<T> {
  let isDone = false;
  void work.finally(() => (isDone = true));
  for (let waited = 0; !isDone; waited += 100) {
    if (waited > 120_000) throw new Error('The chat is stuck.');
    await clock.advance(100);
  }
  return work;
}

async function simulate(seed: number, store: ChatStore): Promise<void> {
  const clock = new Clock();
  clock.install();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', new EventTarget());
  const chance = seededChance(seed);
  Math.random = () => chance.below(1000) / 1000;
  const app = new App(chance);
  const intents = new Intents();
  const servers = new Servers(app, store, chance);
  const outsiders = new Outsiders(app, servers, chance);
  const arrive = (): Person => new Person(app, servers, intents, chance);
  const people = [arrive(), arrive()];
  const errands: Array<Promise<unknown>> = [];

  for (let count = 0; count < ACTIONS; count++) {
    const index = chance.below(people.length);
    const kind = chance.below(24);
    if (kind === 0) servers.replaceOne();
    else if (kind === 1) people.splice(index, 1, arrive())[0]!.close();
    else if (kind < 7) errands.push(outsiders.act());
    else void people[index]!.act();
    await clock.advance(chance.below(4) * chance.below(100));
  }

  app.isCalm = true;
  for (const person of people) person.isOffline = false;
  window.dispatchEvent(new Event('online'));
  await settle(clock, Promise.all(errands));
  await clock.advance(QUIET_MS);
  for (const person of people) {
    await settle(clock, person.say());
    await clock.advance(5000);
    const { error, status } = person.chat.getState();
    const lastWords = [`Message ${intents.messageCount - 1}`, 'All is well.'];
    expect([error, status, ...textsOf(person.chat).slice(-2)]).toEqual([undefined, 'ready', ...lastWords]);
  }

  // Nobody has asked these tabs to look again.
  const newcomer = arrive();
  await settle(clock, newcomer.chat.resumeStream());
  const { messages, queue, runningCalls } = newcomer.chat.getState();
  for (const { chat } of people) {
    expect(chat.getState().messages.slice(-messages.length), 'the screen differs from the store').toEqual(messages);
    expect(chat.getState()).toMatchObject({ queue, runningCalls, unsentAnswers: [] });
  }
  const stored = await settle(
    clock,
    servers.use((handler) => handler.exportUser('owner')),
  );
  for (const person of [...people, newcomer]) person.close();
  servers.killAll();
  // Their last steps would otherwise run in the next seed, and draw on its chance and its clock.
  await clock.advance(0);
  checkRules({ app, intents, outsiders, stored });
}

// The tabs share this process, but must not hear of each other by any way but the server.
vi.mock('../../packages/core/src/client/feed/page-events.js', async (original) => ({
  ...(await original<object>()),
  announceInPage: () => {},
}));

beforeEach(() => {
  vi.stubGlobal(
    'BroadcastChannel',
    class extends EventTarget {
      postMessage(): void {}
      close(): void {}
    },
  );
  vi.spyOn(Math, 'random');
  // Node hashes on other threads, whose timing would make a seed run differently each time.
  vi.spyOn(crypto.subtle, 'digest');
  crypto.subtle.digest = async (_name, data) => {
    const hash = createHash('sha256').update(data as Uint8Array);
    return new Uint8Array(hash.digest()).buffer;
  };
});
afterEach(() => void (vi.restoreAllMocks(), vi.unstubAllGlobals()));

const batches = Array.from(
  { length: Math.ceil(SEEDS / SEEDS_PER_TEST) },
  (_, index) => FIRST_SEED + index * SEEDS_PER_TEST,
);

test.each(batches)(
  'tabs, managers, workers, sub-agents, dying processes and a bad network keep the rules, from seed %i',
  async (first) => {
    for (let seed = first; seed < Math.min(first + SEEDS_PER_TEST, FIRST_SEED + SEEDS); seed++) {
      const database = seed % 8 === 0 ? openSqlite() : undefined;
      await simulate(seed, database ? sqliteStore(database) : memoryStore()).catch((error: Error) => {
        error.message = `Seed ${seed}: ${error.message}`;
        throw error;
      });
      database?.close();
    }
  },
  600_000,
);
