import { dynamicTool, NoSuchToolError, tool, ToolError, type ToolSet } from 'toolchat';
import { generateText, streamText, type RunResult, type TextOptions } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import {
  calling,
  deferred,
  never,
  rawStep,
  readChunks,
  sentOutputs,
  sentParts,
  toMessage,
  weather,
} from './test-support/fixtures.js';

async function viaStream(options: TextOptions): Promise<RunResult> {
  let result!: RunResult;
  await streamText({ ...options, onFinish: (event) => (result = event) }).text;
  return result;
}

const inputSchema = z.object({});

describe.each([
  ['generateText', generateText<ToolSet>],
  ['streamText', viaStream],
])('a tool in %s', (_name, run) => {
  /** Calls `subject` beside a tool that works. */
  async function callOnce(subject: ToolSet[string], input: unknown = {}, options: Partial<TextOptions> = {}) {
    const model = scriptedModel([calling(['subject', input], ['weather', { city: 'Oslo' }]), 'Done']);
    const errors: unknown[] = [];
    const result = await run({
      model,
      tools: { subject, weather },
      prompt: 'Go',
      onError: ({ error }) => errors.push(error),
      ...options,
    });
    const [output, neighbour] = sentOutputs(model);
    expect(neighbour).toEqual({ type: 'json', value: { city: 'Oslo', celsius: 24 } });
    expect(result.text).toBe('Done');
    return { result, output, errors, model };
  }

  test('is described to the model with all its options', async () => {
    const shown = {
      description: 'Finds.',
      strict: false,
      inputExamples: [{ input: { q: 'a' } }],
      providerOptions: { anthropic: { cacheControl: { type: 'ephemeral' } } },
    };
    const subject = tool({
      ...shown,
      title: 'Find',
      metadata: { icon: 'lens' },
      inputSchema: z.object({ q: z.string() }),
      execute: () => 'ok',
    });
    const { model, result, output } = await callOnce(subject, { q: 'b' });

    expect(model.calls[0]?.tools?.[0]).toEqual({
      ...shown,
      type: 'function',
      name: 'subject',
      inputSchema: expect.objectContaining({ properties: { q: { type: 'string' } }, required: ['q'] }),
    });
    expect(result.toolCalls[0]).toMatchObject({
      title: 'Find',
      toolMetadata: { icon: 'lens', toolchat: { answeredBy: 'server' } },
    });
    expect(output).toEqual({ type: 'text', value: 'ok' });
  });

  test('from the AI SDK may make its description from its context', async () => {
    const subject = { inputSchema, description: ({ context }: { context: string }) => `In ${context}.`, execute() {} };
    const { model } = await callOnce(subject, {}, { toolsContext: { subject: 'Norway' } });
    expect(model.calls[0]?.tools?.[0]).toMatchObject({ description: 'In Norway.' });
  });

  const plain = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] };
  const valibot = v.object({ n: v.number() })['~standard'];
  test.each([
    ['Zod', z.object({ n: z.number() })],
    ['JSON Schema', plain],
    ['Valibot', { '~standard': { ...valibot, jsonSchema: { input: () => plain } } }],
    ['a wrapper with no validator', { [Symbol.for('vercel.ai.schema')]: true, jsonSchema: Promise.resolve(plain) }],
  ])('has its input checked by %s', async (_kind, schema) => {
    const execute = vi.fn(() => null);
    const { output, errors } = await callOnce({ inputSchema: schema, execute }, { n: 'one' });
    expect(output).toEqual({
      type: 'error-text',
      value: expect.stringMatching(/^Invalid input for the tool "subject": n: /),
    });
    expect([execute.mock.calls, errors]).toEqual([[], []]);

    await callOnce({ inputSchema: schema, execute }, { n: 1 });
    expect(execute).toHaveBeenCalledExactlyOnceWith({ n: 1 }, expect.anything());
  });

  test('gets its input transformed and refined, while the result holds JSON', async () => {
    const subject = tool({
      inputSchema: z.object({ at: z.coerce.date(), name: z.string() }),
      refineInput: (input) => ({ ...input, name: input.name.trim() }),
      execute: ({ at, name }) => ({ at, name, year: at.getUTCFullYear(), nothing: undefined }),
    });
    const { result } = await callOnce(subject, { at: '2030-01-02', name: ' Ada ' });
    const json = { at: '2030-01-02T00:00:00.000Z', name: 'Ada' };
    const found = result.toolResults.find(({ toolName }) => toolName === 'subject');
    expect([found?.input, found?.output]).toStrictEqual([json, { ...json, year: 2030 }]);
  });

  test('shows the model a ToolError, and hides any other', async () => {
    const throwing = (error: Error) => tool({ inputSchema, execute: () => Promise.reject(error) });
    expect(await callOnce(throwing(new ToolError('No such city.')))).toMatchObject({
      output: { value: 'No such city.' },
      errors: [],
    });

    const secret = new Error('password=hunter2');
    const { output, errors, result } = await callOnce(throwing(secret));
    expect(output).toEqual({ type: 'error-text', value: 'The tool failed.' });
    expect([errors, result.toolErrors[0]?.error]).toEqual([[secret], secret]);
  });

  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;
  test.each<[string, object]>([
    ['a BigInt', { execute: () => 1n }],
    ['a cycle', { execute: () => cycle }],
    ['a value outside outputSchema', { execute: () => 1, outputSchema: z.string() }],
  ])('that returns %s is reported as having run', async (_what, fields) => {
    const { output, errors } = await callOnce({ inputSchema, ...fields });
    expect(output).toEqual({ type: 'error-text', value: expect.stringContaining('ran, so do not repeat') });
    expect(errors).toMatchObject([{ code: 'invalid_tool_output' }]);
  });

  test('that returns nothing gives null', async () => {
    expect((await callOnce({ inputSchema, execute() {} })).output).toEqual({ type: 'json', value: null });
  });

  test('keeps both output and modelOutput, and never falls back to the raw output', async () => {
    const execute = () => ({ rows: [1, 2], token: 'secret' });
    const { result, output } = await callOnce(
      tool({
        inputSchema,
        execute,
        toModelOutput: ({ output }) => ({ type: 'text', value: `${output.rows.length} rows` }),
      }),
    );
    expect(output).toEqual({ type: 'text', value: '2 rows' });
    expect(result.toolResults).toContainEqual(expect.objectContaining({ output: execute(), modelOutput: output }));

    const broken = await callOnce(
      tool({ inputSchema, execute, toModelOutput: () => Promise.reject(new Error('Oops')) }),
    );
    expect(JSON.stringify(broken.model.calls)).not.toContain('secret');
    expect(broken.errors).toHaveLength(1);
  });

  test('gets its own checked context, and does not run without it', async () => {
    const subject = tool({
      inputSchema,
      contextSchema: z.object({ region: z.string().default('eu'), key: z.string() }),
      execute: (_input, { context }) => context,
    });
    const given = await callOnce(subject, {}, { toolsContext: { subject: { key: 'k' }, weather: { key: 'other' } } });
    expect(given.output).toEqual({ type: 'json', value: { region: 'eu', key: 'k' } });
    expect(await callOnce(subject)).toMatchObject({
      output: { value: 'The tool failed.' },
      errors: [{ code: 'invalid_tool_context' }],
    });
  });

  test('hears of its input in order, before it runs', async () => {
    const heard: unknown[][] = [];
    const hear = (event: string) => async (options: object) => void heard.push([event, await Promise.resolve(options)]);
    const subject = tool({
      inputSchema: z.object({ q: z.string() }),
      onInputStart: hear('start'),
      onInputDelta: hear('delta'),
      onInputAvailable: hear('available'),
      execute: (_input, options) => hear('execute')(options),
    });
    const { result } = await callOnce(subject, { q: 'abcdef' }, { toolsContext: { subject: 7 } });

    const call = {
      toolCallId: result.toolCalls[0]?.toolCallId,
      messages: [{ role: 'user', content: 'Go' }],
      abortSignal: expect.any(AbortSignal),
      context: 7,
    };
    const deltas = run === viaStream ? ['{"q":"ab', 'cdef"}'] : [];
    expect(heard).toMatchObject([
      ['start', call],
      ...deltas.map((inputTextDelta) => ['delta', { ...call, inputTextDelta }]),
      ['available', { ...call, input: { q: 'abcdef' } }],
      ['execute', call],
    ]);
  });

  test('does not run if an input callback throws', async () => {
    const execute = vi.fn();
    const { output } = await callOnce(
      tool({ inputSchema, execute, onInputStart: () => Promise.reject(new Error('No')) }),
    );
    expect([output?.type, execute.mock.calls]).toEqual(['error-text', []]);
  });

  test('that times out ends as "outcome unknown", and the run goes on', async () => {
    let signal: AbortSignal | undefined;
    const subject = tool({ inputSchema, execute: (_input, { abortSignal }) => ((signal = abortSignal), never()) });
    const { result } = await callOnce(subject, {}, { timeout: { toolMs: 20 } });
    expect(result.toolErrors).toMatchObject([{ outcome: 'unknown' }]);
    expect(signal?.aborted).toBe(true);
  });

  test.each(['missing', 'constructor', '__proto__'])(
    'named %s, which does not exist, is answered with an error',
    async (name) => {
      const model = scriptedModel([calling([name]), 'Sorry']);
      const { text, toolErrors } = await run({ model, tools: { weather }, prompt: 'Go' });
      expect(NoSuchToolError.isInstance(toolErrors[0]?.error)).toBe(true);
      expect([text, sentOutputs(model)]).toMatchObject([
        'Sorry',
        [{ value: expect.stringContaining('Available tools: weather') }],
      ]);
    },
  );

  test.each([
    ['blank', ' ', 'text'],
    ['cut off', '{"a":', 'error-text'],
    ['absurdly deep', '{"a":'.repeat(20_000) + '1' + '}'.repeat(20_000), 'error-text'],
  ])('with %s arguments is replayed with an empty object', async (_how, input, type) => {
    const model = scriptedModel([rawStep({ type: 'tool-call', toolCallId: 'a', toolName: 'ping', input }), 'Done']);
    await run({ model, tools: { ping: tool({ inputSchema, execute: () => 'pong' }) }, prompt: 'Go' });
    expect(sentParts(model, 'tool-call')).toEqual([
      { type: 'tool-call', toolCallId: 'a', toolName: 'ping', input: {} },
    ]);
    expect(sentOutputs(model)).toMatchObject([{ type }]);
  });

  test('runs beside the others of its step, under the cap, and results keep the order of the calls', async () => {
    const gates = [deferred(), deferred(), deferred()];
    const started: number[] = [];
    const wait = tool({
      inputSchema: z.object({ n: z.number() }),
      execute: ({ n }) => (started.push(n), gates[n]?.promise.then(() => n)),
    });
    const model = scriptedModel([calling(['wait', { n: 0 }], ['wait', { n: 1 }], ['wait', { n: 2 }]), 'Done']);
    const running = run({ model, tools: { wait }, maxParallelTools: 2, prompt: 'Go' });

    await expect.poll(() => started).toEqual([0, 1]);
    gates[1]?.resolve();
    await expect.poll(() => started).toEqual([0, 1, 2]);
    gates.forEach((gate) => gate.resolve());
    await running;
    expect(sentOutputs(model)).toMatchObject([{ value: 0 }, { value: 1 }, { value: 2 }]);
  });
});

test('a generator gives preliminary results, and a tool can write data parts', async () => {
  const count = dynamicTool({
    inputSchema: { type: 'object' },
    async *execute(_input, { writeData }) {
      yield 1;
      writeData({ type: 'data-progress', id: 'p', data: { done: true } });
      yield 2;
    },
  });
  const model = scriptedModel([calling(['count']), 'Done']);
  const chunks = await readChunks(streamText({ model, tools: { count }, prompt: 'Go' }).toUIMessageStreamResponse());

  const outputs = chunks.filter((chunk) => chunk.type === 'tool-output-available');
  expect(outputs.map(({ output, preliminary }) => [output, preliminary])).toEqual([
    [1, true],
    [2, true],
    [2, undefined],
  ]);
  expect(toMessage(chunks).parts.slice(1, 3)).toMatchObject([
    { type: 'dynamic-tool', toolName: 'count', output: 2 },
    { type: 'data-progress', data: { done: true } },
  ]);
  expect(sentOutputs(model)).toEqual([{ type: 'json', value: 2 }]);
});

test('a tool may put its own signal into its options', async () => {
  const own = new AbortController().signal;
  const swap = tool({
    inputSchema: z.object({}),
    execute(_input, options) {
      options.abortSignal = own;
      return options.abortSignal === own;
    },
  });
  const model = scriptedModel([calling(['swap', {}]), 'Done']);
  expect((await generateText({ model, tools: { swap }, prompt: 'Go' })).toolResults).toMatchObject([{ output: true }]);
});
