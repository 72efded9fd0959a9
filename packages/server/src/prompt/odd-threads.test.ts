import fc from 'fast-check';
import { tool, type ToolSet } from 'toolchat';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { PROVIDERS, strictProvider, type Reply } from '../model/test-support/strict-provider.js';
import { FILES, HALF_EMOJI, strictChat, TOOLS, type StrictChat } from './test-support/strict-chat.js';

/** For a longer search: `THREADS=2000 SEED=7 npx vitest run odd-threads`. */
const { THREADS = '25', SEED = '1' } = process.env;
/** The one refusal that cannot be foreseen. The request is sent again without the earlier reasoning. */
const STALE_REASONING = /bound to a different conversation/;

const text = fc.constantFrom('Hello', 'Zoë 😀', HALF_EMOJI, '\n\n', ' ', '', '<think>Hm</think>Yes', '<think>Hm');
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
  if ('again' in step) return step.again === 'regenerate' ? chat.regenerate() : chat.sendMessage();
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

test('whatever has happened in a thread, every provider accepts its next turn', { timeout: 3_000_000 }, async () => {
  let script: Reply[] = [];
  let onHang = (): void => {};
  const replies = (): Reply => {
    const next = script.shift() ?? { text: 'Fine.' };
    if (next.hangs) setTimeout(onHang, 10);
    return next;
  };
  const providers = new Map(
    await Promise.all(PROVIDERS.map(async (name) => [name, await strictProvider(name, { replies })] as const)),
  );
  const takeRefusals = (): string[] =>
    [...providers].flatMap(([name, { refusals, requests }]) => {
      requests.length = 0;
      return refusals.splice(0).flatMap((refusal) => (STALE_REASONING.test(refusal) ? [] : `${name}: ${refusal}`));
    });

  const property = fc.asyncProperty(
    fc.shuffledSubarray(PROVIDERS, { minLength: PROVIDERS.length }),
    fc.array(action, { minLength: 1, maxLength: 12, size: 'max' }),
    fc.array(reply, { maxLength: 14, size: 'max' }),
    async (order, actions, scripted) => {
      takeRefusals();
      script = [...scripted];
      const app = strictChat(providers.get(order[0]!)!.model);
      const { chat, settings } = app;
      onHang = () => void chat.stop();
      const settled = () =>
        vi.waitUntil(() => ['ready', 'error'].includes(chat.getState().status), { interval: 2, timeout: 20_000 });

      await chat.sendMessage('Start');
      for (const step of actions) {
        if ('provider' in step) settings.model = providers.get(step.provider)!.model;
        else await act(app, step);
        await settled();
      }
      script = [];
      for (const name of order) {
        settings.model = providers.get(name)!.model;
        await chat.sendMessage(`And you, ${name}?`);
        await settled();
        expect(takeRefusals()).toEqual([]);
        expect({ name, error: chat.getState().error, text: app.text() }).toEqual({ name, text: 'Fine.' });
      }
    },
  );
  await fc.assert(property, { seed: Number(SEED), numRuns: Number(THREADS) });
});
