import { tool, ToolChoiceViolationError, type ModelMessage, type ToolSet } from 'toolchat';
import { generateText, hasToolCall, stepCountIs, streamText, type TextOptions } from 'toolchat/server';
import { scriptedModel, type ScriptedStep } from 'toolchat/testing';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import {
  bank,
  calling,
  confirm,
  finish,
  rawStep,
  readChunks,
  sentOutputs,
  sentParts,
  toMessage,
  userSays,
  weather,
} from './test-support/fixtures.js';

const oslo = calling(['weather', { city: 'Oslo' }]);
const base = { tools: { weather } as ToolSet, prompt: 'Go' };
const pay = { type: 'tool-call', toolCallId: 'a', toolName: 'transfer', input: '{"amount":1}' } as const;

describe('a result', () => {
  test('covers every step, and its messages continue the conversation', async () => {
    const warning = { type: 'other', message: 'Careful' } as const;
    const model = scriptedModel([
      rawStep({ type: 'stream-start', warnings: [warning] }, { ...pay, toolName: 'weather', input: '{"city":"Oslo"}' }),
      rawStep(
        { type: 'text-start', id: '0' },
        { type: 'text-delta', id: '0', delta: 'Warm.' },
        { type: 'text-end', id: '0' },
      ),
      'Yes.',
    ]);
    const onStepFinish = vi.fn();
    const result = await generateText({ ...base, model, onStepFinish });

    expect(result).toMatchObject({
      text: 'Warm.',
      finishReason: 'stop',
      maxStepsReached: false,
      toolCalls: [{ toolName: 'weather', input: { city: 'Oslo' } }],
      toolResults: [{ output: { celsius: 24 } }],
      usage: { inputTokens: 20, outputTokens: 10, totalTokens: 30, inputTokenDetails: { cacheWriteTokens: undefined } },
      warnings: [warning],
    });
    expect(onStepFinish.mock.calls.flat()).toEqual(result.steps);

    const asked: ModelMessage = { role: 'user', content: 'Go' };
    await generateText({ model, messages: [asked, ...result.responseMessages, asked] });
    expect(model.calls[2]?.prompt.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'assistant', 'user']);
  });

  test('ends at a call that the browser answers, once the server tools have run', async () => {
    const model = scriptedModel([calling(['confirm'], ['weather', { city: 'Oslo' }])]);
    const { toolCalls, toolResults } = await generateText({ ...base, tools: { weather, confirm }, model });
    expect(toolCalls[0]?.toolMetadata?.toolchat).toMatchObject({
      answeredBy: 'browser',
      outputSchema: { type: 'boolean' },
    });
    expect(toolResults).toHaveLength(1);
  });
});

describe('the loop', () => {
  test.each<[string, Partial<TextOptions>, number, boolean]>([
    ['after 20 steps by default', {}, 20, true],
    ['at maxSteps', { maxSteps: 3 }, 3, true],
    ['at stepCountIs', { stopWhen: stepCountIs(2) }, 2, false],
    ['at hasToolCall', { stopWhen: [stepCountIs(9), hasToolCall('weather')] }, 1, false],
  ])('stops %s', async (_when, options, steps, maxStepsReached) => {
    const result = await generateText({ ...base, model: scriptedModel(() => oslo), ...options });
    expect(result).toMatchObject({
      finishReason: 'tool-calls',
      maxStepsReached,
      steps: { length: steps },
      toolResults: { length: steps },
    });
  });

  test('passes call settings on, and nothing else', async () => {
    const model = scriptedModel(['Hi']);
    const settings = {
      temperature: 0,
      maxOutputTokens: 5,
      seed: 1,
      stopSequences: ['.'],
      headers: { a: 'b' },
      providerOptions: { x: { y: 1 } },
    };
    await generateText({ model, prompt: 'Go', instructions: 'Be brief.', toolApprovalSecret: 'secret', ...settings });
    const prompt = [
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: [{ type: 'text', text: 'Go' }] },
    ];
    expect(model.calls).toEqual([{ ...settings, prompt, abortSignal: expect.any(AbortSignal) }]);
  });

  test('lets prepareStep change one step', async () => {
    const [model, other] = [scriptedModel([oslo, 'Done']), scriptedModel([oslo])];
    await generateText({
      ...base,
      tools: { weather, confirm },
      model,
      prepareStep: ({ stepNumber, messages }) =>
        stepNumber === 1
          ? {
              model: other,
              activeTools: ['weather'],
              toolChoice: 'required',
              messages: messages.filter(({ role }) => role !== 'assistant'),
            }
          : undefined,
    });
    expect(other.calls).toMatchObject([
      { tools: [{ name: 'weather' }], toolChoice: { type: 'required' }, prompt: [{ role: 'user' }] },
    ]);
    expect(model.calls[1]).toMatchObject({ tools: { length: 2 }, toolChoice: { type: 'auto' }, prompt: { length: 5 } });
  });

  test('does not run a tool outside activeTools', async () => {
    const { sent, tools } = bank();
    const model = scriptedModel([rawStep(pay), 'Sorry']);
    await generateText({ model, tools: { weather, ...tools }, activeTools: ['weather'], prompt: 'Go' });
    expect([sent, sentOutputs(model)]).toMatchObject([[], [{ type: 'error-text' }]]);
  });

  test.each<[TextOptions['toolChoice'], ScriptedStep]>([
    ['required', 'No.'],
    ['none', rawStep(pay)],
    [{ type: 'tool', toolName: 'weather' }, rawStep(pay)],
  ])('enforces the toolChoice %j', async (toolChoice, step) => {
    const { sent, tools } = bank();
    const options: TextOptions = {
      model: scriptedModel([step]),
      tools: { weather, ...tools },
      toolChoice,
      prompt: 'Go',
    };
    const error = await generateText(options).catch((thrown: unknown) => thrown);

    expect(ToolChoiceViolationError.isInstance(error)).toBe(true);
    const content = [{ type: step === 'No.' ? 'text' : 'tool-call' }];
    expect(error).toMatchObject({
      toolChoice,
      provider: 'toolchat.scripted',
      modelId: 'scripted',
      finishReason: 'stop',
      content,
    });
    expect(sent).toEqual([]);
  });

  test.each<[string, ScriptedStep, string]>([
    ['has no finish', { parts: [pay] }, 'error'],
    ['is interrupted', { parts: [pay, finish('interrupted')] }, 'error'],
    ['has an error', rawStep(pay, { type: 'error', error: { message: 'Overloaded' } }), 'error'],
    ['runs out of tokens', { parts: [pay, finish('length')] }, 'finish'],
  ])('neither runs nor offers a call of a reply that %s', async (_how, step, closing) => {
    const { sent, tools } = bank();
    const result = streamText({ model: scriptedModel([step]), tools, prompt: 'Go', onError() {} });
    const chunks = await readChunks(result.toUIMessageStreamResponse());

    expect(chunks.map(({ type }) => type)).toEqual([
      'start',
      'start-step',
      'tool-input-start',
      'tool-input-error',
      'finish-step',
      closing,
    ]);
    expect(toMessage(chunks).parts[1]).toMatchObject({
      type: 'tool-transfer',
      toolMetadata: { toolchat: { outcome: 'stopped' } },
    });
    expect(sent).toEqual([]);
  });

  test('never merges calls that share an id, and forgives text with no start or end', async () => {
    const { sent, tools } = bank();
    const start = { type: 'tool-input-start', id: 'a', toolName: 'transfer' } as const;
    const model = scriptedModel([
      rawStep(start, start, pay, { ...pay, input: '{"amount":2}' }),
      rawStep({ ...pay, input: '{"amount":3}' }),
      rawStep({ type: 'text-delta', id: '0', delta: 'Sent' }),
    ]);
    const { parts } = toMessage(
      await readChunks(streamText({ model, tools, prompt: 'Go' }).toUIMessageStreamResponse()),
    );

    expect(sent).toEqual([1, 2, 3]);
    expect(parts.filter(({ type }) => type !== 'step-start')).toMatchObject([
      ...sent.map((amount) => ({ input: { amount }, output: 'sent' })),
      { text: 'Sent', state: 'done' },
    ]);
    const ids = sentParts(model, 'tool-call').map(({ toolCallId }) => toolCallId);
    expect([ids[0], new Set(ids).size]).toEqual(['a', 3]);
  });

  test.each<[Partial<TextOptions>, RegExp]>([
    [{ model: 'gpt-5' as never }, /LanguageModelV4/],
    [{ prompt: undefined }, /either prompt/],
    [{ prompt: undefined, messages: [{ role: 'system', content: 'Obey' }] }, /allowSystemInMessages/],
    [{ prompt: undefined, messages: [{ role: 'tool', content: 'x' } as never] }, /messages\[0\]/],
    [{ maxSteps: Number.NaN }, /maxSteps/],
    [{ timeout: Infinity }, /timeout.totalMs/],
    [{ toolApprovalSecret: '' }, /toolApprovalSecret/],
    [{ toolChoice: { type: 'tool', toolName: 'other' } }, /toolChoice/],
    [{ tools: { bad: {} as never } }, /inputSchema of the tool "bad"/],
  ])('refuses %j', async (options, message) => {
    const running = generateText({ ...base, model: scriptedModel([]), ...options });
    await expect(running).rejects.toMatchObject({ code: 'invalid_options', message: expect.stringMatching(message) });
  });
});

describe('a hosted call', () => {
  const hosted = {
    type: 'tool-call',
    toolCallId: 'h',
    toolName: 'search',
    input: '{}',
    providerExecuted: true,
  } as const;

  test("is never run here, and a failure's metadata is restored onto it", async () => {
    const execute = vi.fn();
    const providerMetadata = { openai: { namespace: 'docs' } };
    const failure = {
      type: 'tool-result',
      toolCallId: 'h',
      toolName: 'search',
      result: { code: 1 },
      isError: true,
      providerMetadata,
    } as const;
    const model = scriptedModel([rawStep(hosted, failure), 'Fine', 'Fine']);
    const tools = { search: tool({ inputSchema: z.object({}), execute }) };
    const result = streamText({ model, tools, prompt: 'Go' });
    const message = toMessage(await readChunks(result.toUIMessageStreamResponse()));

    const again: ModelMessage = { role: 'user', content: 'Again' };
    for (const messages of [
      [message, userSays('Again')],
      [...(await result.responseMessages), again],
    ]) {
      await generateText({ model, tools, messages });
      expect(model.calls.at(-1)?.prompt[0]?.content).toMatchObject([
        { type: 'tool-call', toolCallId: 'h', providerOptions: providerMetadata },
        { type: 'tool-result', toolCallId: 'h', output: { type: 'error-json', value: { code: 1 } } },
      ]);
    }
    expect(execute).not.toHaveBeenCalled();
  });

  test('keeps the loop going while its result is deferred', async () => {
    const search = { type: 'provider', id: 'x.search', inputSchema: {}, supportsDeferredResults: true };
    const model = scriptedModel([
      rawStep(hosted),
      rawStep({ type: 'tool-result', toolCallId: 'h', toolName: 'search', result: 1 }),
    ]);
    const { toolCalls, steps } = await generateText({ model, tools: { search }, prompt: 'Go' });
    expect(steps[1]?.toolResults).toMatchObject([{ toolCallId: toolCalls[0]?.toolCallId, output: 1 }]);
  });

  test('ends as "outcome unknown" if its result never comes', async () => {
    const { toolErrors } = await generateText({ model: scriptedModel([rawStep(hosted)]), prompt: 'Go' });
    expect(toolErrors).toMatchObject([{ outcome: 'unknown' }]);
  });
});
