import { InvalidToolApprovalSignatureError, tool, type ModelMessage, type UIMessage } from 'toolchat';
import { generateText, memoryStore, streamText, type TextOptions } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { toolCallsOf } from '#core';
import {
  bank,
  calling,
  confirm,
  decide,
  readChunks,
  sentOutputs,
  toMessage,
  userSays,
} from '../loop/test-support/fixtures.js';

type Options = Partial<TextOptions>;

const question = userSays('Pay');

async function post(options: Options, messages: UIMessage[], input: unknown = { amount: 250 }) {
  const model = scriptedModel(messages.length === 1 ? [calling(['transfer', input]), 'Done'] : ['Done']);
  const errors: unknown[] = [];
  const result = streamText({ model, messages, onError: ({ error }) => errors.push(error), ...options });
  const chunks = await readChunks(result.toUIMessageStreamResponse());
  const message = toMessage(chunks, messages.length === 2 ? messages[1] : undefined);
  return { model, errors, chunks, message, call: toolCallsOf(message)[0] };
}

const ask = async (options: Options, input?: unknown) => (await post(options, [question], input)).message;
const reply = (options: Options, message: UIMessage) => post(options, [question, message]);
const approved = async (options: Options, input?: unknown) => decide(await ask(options, input), true);

/** Forgets the random key and the used approvals, as another process would not have them. */
function newProcess(): void {
  Reflect.deleteProperty(globalThis, Symbol.for('toolchat.approvals'));
}

afterEach(() => void vi.useRealTimers());

describe('needsApproval', () => {
  test('pauses only the calls that need it, and model messages carry the approval', async () => {
    const { sent, tools } = bank();
    const model = scriptedModel([
      calling(['transfer', { amount: 5 }], ['transfer', { amount: 250 }], ['transfer', { amount: 300 }]),
      'Done',
      'Done',
    ]);
    const messages: ModelMessage[] = [{ role: 'user', content: 'Pay' }];
    const first = await generateText({ model, tools, messages });
    expect([sent, first.toolApprovalRequests]).toMatchObject([[5], [{ toolCall: { input: { amount: 250 } } }, {}]]);

    const content = first.toolApprovalRequests.map(({ approvalId }, index) => ({
      type: 'tool-approval-response' as const,
      approvalId,
      approved: index === 0,
      reason: 'Too much',
    }));
    messages.push(...first.responseMessages, { role: 'tool', content });
    const second = await generateText({ model, tools, messages });
    expect(sentOutputs(model)).toEqual([
      { type: 'text', value: 'sent' },
      { type: 'text', value: 'sent' },
      { type: 'execution-denied', reason: 'This call was denied, and did not run. The reason given: Too much' },
    ]);

    newProcess();
    await generateText({ model, tools, messages: [...messages, ...second.responseMessages.slice(0, 1)] });
    expect(sent).toEqual([5, 250]);
  });

  test('gives the result before the next step starts, under the same message id', async () => {
    const { tools } = bank();
    const message = await approved({ tools });
    const { chunks } = await reply({ tools }, message);
    expect(chunks.slice(0, 3)).toMatchObject([
      { messageId: message.id },
      { type: 'tool-output-available' },
      { type: 'start-step' },
    ]);
  });

  test.each([
    ['a string', 'This moves money.', 'This moves money.'],
    ['a function that gives one', ({ amount }: { amount: number }) => `This sends ${amount}.`, 'This sends 250.'],
    ['an empty string', '', undefined],
    ['a function that gives an empty one', async () => '', undefined],
  ])('asks when it is %s', async (_what, needsApproval, reason) => {
    const { sent, tools } = bank({ needsApproval });
    const { call } = await post({ tools }, [question]);
    expect([call?.state, call?.approval?.requestReason, sent]).toEqual(['approval-requested', reason, []]);
  });

  test('holds a browser tool back, and leaves it open once approved', async () => {
    const tools = { transfer: { ...confirm, needsApproval: true } };
    const { chunks, message } = await post({ tools }, [question]);
    expect(chunks.find(({ type }) => type === 'tool-input-available')).toMatchObject({
      toolMetadata: { toolchat: { answeredBy: 'browser', awaitsApproval: true } },
    });
    const { call, model } = await reply({ tools }, decide(message, true));
    expect([call?.state, model.calls]).toEqual(['approval-responded', []]);
  });
});

describe('a policy', () => {
  test('asks, with a reason and a descriptor that reach the message', async () => {
    const { tools } = bank({ needsApproval: false });
    const toolApproval = vi.fn(() => ({
      type: 'user-approval' as const,
      reason: 'New payee',
      descriptor: { risk: 3 },
    }));
    const { call } = await post({ tools, toolApproval }, [question]);
    expect(call?.approval).toMatchObject({ requestReason: 'New payee', descriptor: { risk: 3 } });
    expect(toolApproval.mock.calls).toMatchObject([[{ toolCall: { toolName: 'transfer', input: { amount: 250 } } }]]);
  });

  test.each<[string, TextOptions['toolApproval'], string, number[]]>([
    ['approves', { transfer: 'approved' }, 'output-available', [250]],
    ['denies', { transfer: () => 'denied' }, 'output-denied', []],
    ['leaves the call to needsApproval', () => undefined, 'approval-requested', []],
    ['throws', () => Promise.reject(new Error('Down')), 'output-error', []],
    ['gives no known answer', () => true as never, 'output-error', []],
  ])('that %s', async (_what, toolApproval, state, expected) => {
    const { sent, tools } = bank();
    const { call } = await post({ tools, toolApproval }, [question]);
    expect([call?.state, sent]).toEqual([state, expected]);
  });

  test('that throws never offers a call to the browser', async () => {
    const { chunks } = await post(
      { tools: { transfer: confirm }, toolApproval: () => Promise.reject(new Error('Down')) },
      [question],
    );
    expect(chunks.map(({ type }) => type)).not.toContain('tool-input-available');
  });

  test('is asked again after the person approves, and the model keeps its reason', async () => {
    const { sent, tools } = bank();
    const toolApproval = { transfer: { type: 'denied', reason: 'Frozen' } } as const;
    const { message, model } = await reply({ tools, toolApproval }, await approved({ tools }));
    const later = await post({ tools }, [question, message, userSays('Why?')]);

    const denial = [
      { type: 'execution-denied', reason: 'This call was denied, and did not run. The reason given: Frozen' },
    ];
    expect([sent, sentOutputs(model), sentOutputs(later.model)]).toEqual([[], denial, denial]);
  });
});

describe('a signed approval', () => {
  const change = (message: UIMessage, from: string | RegExp, to: string): UIMessage =>
    JSON.parse(JSON.stringify(message).replace(from, to));

  test.each<[string, string | RegExp, string]>([
    ['input', '"amount":250', '"amount":9000'],
    ['tool', 'tool-transfer', 'tool-other'],
    ['call id', '"toolCallId":"', '"toolCallId":"x'],
    ['expiry', '"signature":"', '"signature":"9'],
    ['signature', '"signature"', '"lost"'],
    ['original input', '"signature"', '"inputSchemaInput":{"amount":9000},"signature"'],
    ['place of running', '"toolCallId"', '"providerExecuted":true,"toolCallId"'],
  ])('fails if its %s is changed', async (_what, from, to) => {
    const {
      sent,
      tools: { transfer },
    } = bank();
    const tools = { transfer, other: transfer };
    const { errors, chunks } = await reply({ tools }, change(await approved({ tools }), from, to));

    expect(InvalidToolApprovalSignatureError.isInstance(errors[0])).toBe(true);
    expect(errors).toMatchObject([{ message: expect.stringContaining('toolApprovalSecret') }]);
    expect([sent, chunks.at(-1)?.type]).toEqual([[], 'error']);
  });

  test('cannot be skipped by calling it automatic', async () => {
    const { sent, tools } = bank();
    const { call } = await reply(
      { tools },
      change(await approved({ tools }), '"signature"', '"isAutomatic":true,"lost"'),
    );
    expect([sent, call?.state]).toEqual([[], 'output-error']);
  });

  test.each<[string, Partial<TextOptions>, Partial<TextOptions>, number[]]>([
    ['with no secret', {}, {}, []],
    ['with the same secret', { toolApprovalSecret: 'a' }, { toolApprovalSecret: 'a' }, [250]],
    ['with another secret', { toolApprovalSecret: 'a' }, { toolApprovalSecret: 'b' }, []],
    ['after a rotation', { toolApprovalSecret: Uint8Array.of(97) }, { toolApprovalSecret: ['b', 'a'] }, [250]],
    [
      'in another scope',
      { toolApprovalSecret: 'a', toolApprovalScope: ['ada', '1'] },
      { toolApprovalSecret: 'a', toolApprovalScope: ['ada', '2'] },
      [],
    ],
  ])('in another process %s', async (_how, first, second, expected) => {
    const { sent, tools } = bank();
    const message = await approved({ tools, ...first });
    newProcess();
    await reply({ tools, toolApprovalStore: memoryStore(), ...second }, message);
    expect(sent).toEqual(expected);
  });

  test('is asked for again by a process that did not ask and has no store, however often it is posted', async () => {
    const { sent, tools } = bank();
    const options = { tools, toolApprovalSecret: 'a' };
    const message = await approved(options);
    await reply(options, message);
    newProcess();
    await reply(options, message);
    const again = await reply(options, message);

    expect([sent, again.model.calls]).toEqual([[250], []]);
    expect(again.call).toMatchObject({
      state: 'approval-requested',
      approval: { requestReason: expect.stringContaining('a second time') },
    });
    expect(again.errors).toMatchObject([{ message: expect.stringContaining('toolApprovalStore') }]);
    expect((await reply(options, decide(again.message, true))).call?.output).toBe('sent');
    expect(sent).toEqual([250, 250]);
  });

  test('that is asked for again can be answered in model messages too', async () => {
    const { sent, tools } = bank();
    const model = scriptedModel([calling(['transfer', { amount: 250 }]), 'Done']);
    const messages: ModelMessage[] = [{ role: 'user', content: 'Pay' }];
    const ask = () => generateText({ model, tools, messages, toolApprovalSecret: 'a', onError() {} });
    for (const round of [1, 2]) {
      const { responseMessages, toolApprovalRequests } = await ask();
      const approvalId = toolApprovalRequests[0]!.approvalId;
      messages.push(...responseMessages, {
        role: 'tool',
        content: [{ type: 'tool-approval-response', approvalId, approved: true }],
      });
      expect(sent).toEqual([]);
      if (round === 1) newProcess();
    }
    expect([(await ask()).text, sent]).toEqual(['Done', [250]]);
  });

  test('runs once, however often it is posted', async () => {
    const { sent, tools } = bank();
    const message = await approved({ tools });
    await Promise.all([reply({ tools }, message), reply({ tools }, message)]);
    const { call } = await reply({ tools }, message);
    expect([sent, call?.errorText]).toEqual([[250], expect.stringContaining('already used')]);
  });

  test('runs once across processes that share a store, and can be retried if the store was down', async () => {
    const { sent, tools } = bank();
    const tokens = new Set<string>();
    const claimToken = vi
      .fn(async (token: string) => tokens.size < tokens.add(token).size)
      .mockRejectedValueOnce(new Error('Down'));
    const options = { tools, toolApprovalSecret: 'a', toolApprovalStore: { claimToken } };
    const message = await approved(options);

    await reply(options, message);
    expect(sent).toEqual([]);
    await reply(options, message);
    newProcess();
    await reply(options, message);
    expect(sent).toEqual([250]);
  });

  test.each<[string, (asked: UIMessage) => UIMessage[]]>([
    ['a denial', (asked) => [decide(asked, false)]],
    ['a denial with a new message', (asked) => [decide(asked, false), userSays('No')]],
    ['typing past it', (asked) => [asked, userSays('Never mind')]],
  ])('is used up by %s', async (_how, ending) => {
    const { sent, tools } = bank();
    const asked = await ask({ tools });
    const { model } = await post({ tools }, [question, ...ending(asked)]);
    await reply({ tools }, decide(asked, true));
    expect([sent, sentOutputs(model)]).toMatchObject([[], [{ type: 'execution-denied' }]]);
  });

  test('expires after 24 hours, and the turn goes on', async () => {
    const { sent, tools } = bank();
    const message = await approved({ tools });
    vi.setSystemTime(Date.now() + 24 * 60 * 60 * 1000);
    const { call, chunks } = await reply({ tools }, message);
    expect([sent, call?.toolMetadata, chunks.at(-1)?.type]).toMatchObject([
      [],
      { toolchat: { outcome: 'expired' } },
      'finish',
    ]);
  });
});

describe('an approved call', () => {
  test.each<[string, Partial<Options>]>([
    ['no longer fits the schema', bank({ inputSchema: z.object({ amount: z.number().max(200) }) })],
    [
      'would now run with other input',
      bank({ inputSchema: z.object({ amount: z.number().transform((n) => n * 100) }) }),
    ],
    ['has lost its tool', { tools: {} }],
    ['is no longer active', { activeTools: [] }],
  ])('that %s is not run, and the model goes on', async (_how, now) => {
    const { tools } = bank();
    const { model, chunks } = await reply({ tools, ...now }, await approved({ tools }));
    expect([sentOutputs(model), chunks.at(-1)?.type]).toMatchObject([[{ type: 'error-text' }], 'finish']);
  });

  test.each([{}, { toolMetadata: { toolchat: { decision: { originalInput: {} } } } }])(
    'posted with %j has its transform applied once',
    async (claimed) => {
      const { sent, tools } = bank({ inputSchema: z.object({ amount: z.number().transform((n) => n * 100) }) });
      await reply({ tools }, decide(await ask({ tools }), true, claimed));
      expect(sent).toEqual([25_000]);
    },
  );

  test('runs with the default that the person saw', async () => {
    let next = 0;
    const transfer = tool({
      inputSchema: z.object({ key: z.number().default(() => next++) }),
      needsApproval: true,
      execute: (input) => input,
    });
    const { call } = await reply({ tools: { transfer } }, await approved({ tools: { transfer } }, {}));
    expect(call?.output).toEqual(call?.input);
  });
});
