import { createHash } from 'node:crypto';
import { getToolCallInfo, getToolName, isToolUIPart, type Chat, type UIMessage } from 'toolchat';
import { createChatHandler, memoryStore, type ChatStore } from 'toolchat/server';
import { scriptedModel, type ScriptedStep } from 'toolchat/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isSettled } from '../call/tool-states.js';
import { bank, call, calls, callsOf, cutAfter, question, textsOf, transfer, trickle } from '../test-support/bank.js';

const SEEDS = Number(process.env.SIMULATION_SEEDS ?? 300);
const FIRST_SEED = Number(process.env.SIMULATION_FIRST_SEED ?? 1);
const SEEDS_PER_TEST = 50;
const ACTIONS = 25;

function seededRandom(seed: number): (below: number) => number {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return (below) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % below;
  };
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Each call takes a while, before and after it takes effect, so that requests overlap inside the handler. */
function slowStore(store: ChatStore, delay: () => Promise<void>): ChatStore {
  const slowed = Object.entries(store).map(([name, method]: [string, (...args: unknown[]) => unknown]) => [
    name,
    name === 'subscribe'
      ? method
      : async (...args: unknown[]) => (await delay(), Promise.resolve(method(...args)).finally(delay)),
  ]);
  return Object.fromEntries(slowed) as ChatStore;
}

async function settle<T>(work: Promise<T>): Promise<T> {
  let isDone = false;
  void work.finally(() => (isDone = true));
  for (let waited = 0; !isDone; waited += 100) {
    if (waited > 120_000) throw new Error('The chat is stuck.');
    await vi.advanceTimersByTimeAsync(100);
  }
  return work;
}

async function simulate(seed: number): Promise<void> {
  const random = seededRandom(seed);
  const pick = <T>(items: T[]): T | undefined => items[random(items.length || 1)];
  let isCalm = false;
  let amount = 1000;

  const someCall = () =>
    pick([
      () => transfer(amount++),
      () => question,
      () => call('clock'),
      () => call('wipe'),
      () => call('weather', { city: 'Oslo' }),
    ])!();
  const step = (): ScriptedStep => {
    if (isCalm) return 'All is well.';
    const kind = random(10);
    if (kind === 0) return { text: 'Half a', error: new Error('The model failed.') };
    return kind < 4
      ? 'Some words in reply.'
      : { text: 'Working.', ...calls(...Array.from({ length: 1 + random(2) }, someCall)) };
  };
  const store = memoryStore();
  const app = bank([], {
    model: scriptedModel(step, { delayMs: 5 }),
    store: slowStore(store, () => pause(random(3))),
    maxRetries: 0,
  });
  app.duringTransfer = () => pause(random(8) === 0 ? 600 : random(30));
  const processes = [app.handler, createChatHandler(app.options)];

  const closedTabs = new Set<string>();
  app.proxy = async (request) => {
    if (closedTabs.has(request.headers.get('x-tab')!)) throw new TypeError('The tab is closed.');
    const fault = isCalm ? -1 : random(20);
    await pause(random(20));
    if (fault === 0) throw new TypeError('The request was lost.');
    const [copy, delay] = [request.clone(), random(2) * random(500)];
    if (fault === 1 || fault === 2) void pause(delay).then(async () => (await pick(processes)!(copy)).text());
    const response = await pick(processes)!(request);
    if (fault === 3) throw new TypeError('The response was lost.');
    if (fault >= 6 && fault <= 9) return trickle(response, () => pause(random(15)));
    return fault === 4 || fault === 5 ? cutAfter(response, random(12)) : response;
  };

  const browserRuns: string[] = [];
  const approved = new Set<string>();
  let tabCount = 0;
  function openTab(): { chat: Chat; name: string } {
    const name = String(tabCount++);
    const execute = (_: unknown, { toolCallId }: { toolCallId: string }) => (
      browserRuns.push(toolCallId),
      pause(random(80)).then(() => 'done')
    );
    const chat = app.tab({ headers: { 'x-tab': name }, tools: { clock: { execute }, wipe: { execute } } });
    void chat.resumeStream();
    return { chat, name };
  }

  const tabs = [openTab(), openTab()];
  const inState = (chat: Chat, state: string) => pick(callsOf(chat).filter((part) => part.state === state));
  const decide = (chat: Chat, isApproved: boolean): unknown => {
    const part = inState(chat, 'approval-requested');
    if (part && isApproved) approved.add(part.toolCallId);
    return part && chat.addToolApprovalResponse({ id: part.approval!.id, approved: isApproved });
  };
  const actions: Array<(chat: Chat, index: number) => unknown> = [
    (chat) => chat.sendMessage(`Message ${random(1000)}`),
    (chat) => chat.getState().status === 'ready' && !inState(chat, 'approval-requested') && chat.sendMessage('More'),
    (chat) => decide(chat, true),
    (chat) => decide(chat, true),
    (chat) => decide(chat, random(2) === 0),
    (chat) => {
      const part = inState(chat, 'input-available');
      if (part?.type === 'tool-confirm')
        return chat.addToolOutput({ tool: 'confirm', toolCallId: part.toolCallId, output: true });
      return part && chat.runTool(part.toolCallId);
    },
    (chat) => chat.stop(),
    (chat) => chat.resumeStream(),
    (chat) => chat.resumeStream(),
    (chat) => chat.regenerate(),
    (chat) => {
      const { messages, branches } = chat.getState();
      const version = pick(Object.values(branches).flat());
      if (version && random(2) === 0) return chat.switchBranch(version);
      return chat.sendMessage({ text: 'Edited', messageId: pick(messages.filter(({ role }) => role === 'user'))?.id });
    },
    (_chat, index) => {
      closedTabs.add(tabs[index]!.name);
      tabs[index] = openTab();
    },
  ];

  for (let count = 0; count < ACTIONS; count++) {
    const index = random(tabs.length);
    void pick(actions)!(tabs[index]!.chat, index);
    await vi.advanceTimersByTimeAsync(random(4) * random(100));
  }

  isCalm = true;
  const [first, second] = tabs.map(({ chat }) => chat) as [Chat, Chat];
  for (const chat of [first, second]) {
    await settle(chat.resumeStream());
    await vi.advanceTimersByTimeAsync(1000);
    await settle(chat.sendMessage('One more'));
    await vi.advanceTimersByTimeAsync(1000);
    expect([chat.getState().error, chat.getState().status, ...textsOf(chat).slice(-2)]).toEqual([
      undefined,
      'ready',
      'One more',
      'All is well.',
    ]);
  }
  // This tab has not seen the other's last message, and must not write as if it had.
  await settle(first.sendMessage('The last'));
  await settle(second.resumeStream());
  const stored = (await settle(app.reload())).getState().messages;
  for (const chat of [first, second]) expect(chat.getState().messages.slice(-stored.length)).toEqual(stored);

  const everyMessage = (await store.getMessages({ owner: 'owner', id: 't1' })).map(
    ({ json }) => JSON.parse(json) as UIMessage,
  );
  const everyCall = everyMessage.flatMap(({ parts }) => parts.filter(isToolUIPart));
  expect(everyCall.filter((part) => !isSettled(part))).toEqual([]);
  expect(new Set(app.transfers).size).toBe(app.transfers.length);
  expect(new Set(browserRuns).size).toBe(browserRuns.length);

  const hasRun = (part: (typeof everyCall)[number]): boolean =>
    browserRuns.includes(part.toolCallId) ||
    app.transfers.includes((part.input as { amount: number } | undefined)?.amount ?? 0);
  expect(new Set(everyCall.filter(hasRun).map((part) => part.toolCallId)).size).toBe(
    app.transfers.length + browserRuns.length,
  );
  for (const part of everyCall.filter(hasRun)) {
    // What ran is never reported as not having run.
    expect(getToolCallInfo(part).outcome ?? part.state).toMatch(/unknown|output-available/);
    if (getToolName(part) !== 'clock')
      expect([approved.has(part.toolCallId), part.approval?.approved]).toEqual([true, true]);
  }
  expect(app.errors.filter((error) => !String(error).includes('The model failed.'))).toEqual([]);
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'] });
  // Node hashes on other threads, whose timing would make a seed run differently each time.
  vi.spyOn(crypto.subtle, 'digest').mockImplementation(
    async (_name, data) =>
      new Uint8Array(
        createHash('sha256')
          .update(data as Uint8Array)
          .digest(),
      ).buffer,
  );
});
afterEach(() => void (vi.useRealTimers(), vi.restoreAllMocks()));

const batches = Array.from(
  { length: Math.ceil(SEEDS / SEEDS_PER_TEST) },
  (_, index) => FIRST_SEED + index * SEEDS_PER_TEST,
);

test.each(batches)('two tabs, two processes and a bad network keep the rules, from seed %i', async (firstSeed) => {
  for (let seed = firstSeed; seed < Math.min(firstSeed + SEEDS_PER_TEST, FIRST_SEED + SEEDS); seed++) {
    await simulate(seed).catch((error: Error) => {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    });
    vi.clearAllTimers();
  }
});
