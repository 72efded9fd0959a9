import fc from 'fast-check';
import { tool, type ToolSet } from 'toolchat';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import {
  PROVIDERS,
  strictProvider,
  type ProviderName,
  type Reply,
  type StrictProvider,
} from '../model/test-support/strict-provider.js';
import { FILES, HALF_EMOJI, strictChat, TOOLS, type StrictChat } from './test-support/strict-chat.js';

/** For a longer search: `THREADS=2000 SEED=7 npx vitest run odd-threads`. */
const { THREADS = '25', SEED = '1' } = process.env;
/** The one refusal that cannot be foreseen. The request is sent again without the earlier reasoning. */
const STALE_REASONING = /bound to a different conversation/;

const TOO_LONG = /is too long|exceeds the|maximum context length/;
const LONG = 'Many words. '.repeat(300);

const text = fc.constantFrom(LONG, 'Hello', 'Zoë 😀', HALF_EMOJI, '\n\n', ' ', '', '<think>Hm</think>Yes', '<think>Hm');
const call = fc.record(
  {
    name: fc.constantFrom(...Object.keys(TOOLS), 'pay', 'ask', 'shop.stock', 'x'.repeat(70), '天气'),
    input: fc.oneof(fc.record({ note: text }), fc.constantFrom({}, { note: 5 })),
    id: fc.constantFrom('again', 'a.b:0'),
  },
  { requiredKeys: ['name', 'input'] },
);
const reply: fc.Arbitrary<Reply> = fc.record(
  {
    thinking: fc.constantFrom('Let me see.', ''),
    text,
    calls: fc.array(call, { maxLength: 3 }),
    isCut: fc.constantFrom(false, false, false, true),
    hangs: fc.constantFrom(false, false, true),
  },
  { requiredKeys: [] },
);

const extra = tool({
  inputSchema: z.union([z.object({ a: z.string() }), z.object({ b: z.number() })]),
  execute: () => 1,
});
const toolSet = fc.constantFrom<ToolSet>(TOOLS, { ...TOOLS, 'my.extra': extra }, { echo: TOOLS.echo }, {});
const action = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      say: text,
      files: fc.subarray(Object.values(FILES)),
      isEdit: fc.nat(5).map((n) => n === 0),
    }),
  },
  { weight: 3, arbitrary: fc.record({ decide: fc.boolean(), reason: text }) },
  { weight: 2, arbitrary: fc.record({ answer: text }) },
  { weight: 2, arbitrary: fc.record({ provider: fc.constantFrom(...PROVIDERS) }) },
  { weight: 1, arbitrary: fc.record({ tools: toolSet }) },
  { weight: 1, arbitrary: fc.record({ instructions: text }) },
  { weight: 2, arbitrary: fc.constantFrom({ again: 'regenerate' }, { again: 'continue' }) },
);
type Action = typeof action extends fc.Arbitrary<infer Value> ? Value : never;

async function act({ chat, settings, calls }: StrictChat, step: Exclude<Action, { provider: string }>): Promise<void> {
  if ('tools' in step || 'instructions' in step) return void Object.assign(settings, step);
  if ('again' in step) return step.again === 'regenerate' ? chat.regenerate() : chat.continueReply();
  if ('say' in step) {
    const edited = step.isEdit ? chat.getState().messages.findLast(({ role }) => role === 'user') : undefined;
    const said = { type: 'text', text: step.say.trim() || step.files[0] ? step.say : 'Hi' } as const;
    return chat.sendMessage({ parts: [said, ...step.files], messageId: edited?.id });
  }
  if ('decide' in step) {
    const id = calls().find(({ state }) => state === 'approval-requested')?.approval?.id;
    if (id) await chat.addToolApprovalResponse({ id, approved: step.decide, reason: step.reason });
  } else {
    const toolCallId = calls().find(({ state }) => state === 'input-available')?.toolCallId;
    if (toolCallId) await chat.addToolOutput({ tool: 'ask', toolCallId, output: step.answer });
  }
}

/** Every provider, playing one script. The person presses Stop whenever a reply hangs. */
async function stage(window?: number) {
  let script: Reply[] = [];
  let app: StrictChat;
  let stopping: ReturnType<typeof setTimeout> | undefined;
  const replies = (): Reply => {
    const next = script.shift() ?? { text: 'Fine.' };
    if (next.hangs) stopping ??= setTimeout(() => void app.chat.stop(), 10);
    return next;
  };
  const started = PROVIDERS.map(async (name) => [name, await strictProvider(name, { replies, window })]);
  const providers = Object.fromEntries(await Promise.all(started)) as Record<ProviderName, StrictProvider>;

  async function play(...actions: Action[]): Promise<void> {
    for (const step of actions) {
      if ('provider' in step) app.settings.model = providers[step.provider].model;
      else await act(app, step);
      const isSettled = () => ['ready', 'error'].includes(app.chat.getState().status);
      await vi.waitUntil(isSettled, { interval: 2, timeout: 20_000 });
      // A Stop that came late would hit the next turn.
      clearTimeout(stopping);
      stopping = undefined;
    }
  }
  return {
    providers,
    play,
    endScript: () => void (script = []),
    start(name: ProviderName, scripted: Reply[]): StrictChat {
      for (const { requests, refusals } of Object.values(providers)) requests.length = refusals.length = 0;
      script = [...scripted];
      return (app = strictChat(providers[name].model));
    },
  };
}

const saying = (say: string): Action => ({ say, files: [], isEdit: false });
const script = fc.array(reply, { maxLength: 14, size: 'max' });
const runs = { seed: Number(SEED), numRuns: Number(THREADS) };
const patiently = { timeout: runs.numRuns * 10_000 };

test.each([
  ['any thread', undefined],
  ['a thread that outgrows its window', 3000],
])('whatever has happened in %s, every provider answers its next turn', patiently, async (_, window) => {
  const { providers, start, play, endScript } = await stage(window);
  const isExpected = (refusal: string) => STALE_REASONING.test(refusal) || TOO_LONG.test(refusal);
  const property = fc.asyncProperty(
    fc.shuffledSubarray(PROVIDERS, { minLength: PROVIDERS.length }),
    fc.array(action, { minLength: 1, maxLength: 12, size: 'max' }),
    script,
    async (order, actions, scripted) => {
      const { chat, text: lastText } = start(order[0]!, scripted);
      await play(saying('Start'), ...actions);
      endScript();
      for (const name of order) {
        await play({ provider: name }, saying(`And you, ${name}? ${window ? LONG.slice(0, 1000) : ''}`));
        const refusals = providers[name].refusals.filter((refusal) => !isExpected(refusal));
        const got = { name, refusals, error: chat.getState().error, text: lastText() };
        expect(got).toEqual({ name, refusals: [], text: 'Fine.' });
      }
    },
  );
  await fc.assert(property, runs);
});

test('while a thread only grows, each request begins with the whole of the one before', patiently, async () => {
  const { providers, start, play } = await stage();
  const addition = action.filter((it) =>
    'say' in it ? !it.isEdit : 'decide' in it || 'answer' in it || ('again' in it && it.again === 'continue'),
  );
  const property = fc.asyncProperty(
    fc.constantFrom(...PROVIDERS),
    fc.array(addition, { minLength: 1, maxLength: 12, size: 'max' }),
    script,
    async (name, actions, scripted) => {
      start(name, scripted);
      await play(saying('Start'), ...actions, saying('Bye'));
      const { requests, refusals } = providers[name];
      for (const [index, { blocks }] of requests.slice(0, -1).entries()) {
        expect(requests[index + 1]!.blocks.slice(0, blocks.length)).toEqual(blocks);
      }
      expect(refusals).toEqual([]);
    },
  );
  await fc.assert(property, runs);
});
