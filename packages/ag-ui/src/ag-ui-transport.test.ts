import { createChat, getToolCallInfo, tool } from 'toolchat';
import { agUiTransport } from 'toolchat/ag-ui';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callsOf } from '../../core/src/test-support/bank.js';
import { agent, call, partsOf, referenceMessages, result, say, type Run } from './test-support/agent.js';

const zoom = tool({ description: 'Zoom the map.', inputSchema: z.object({ level: z.number().default(1) }) });

describe('a reply', () => {
  const longhand: Run = [
    { type: 'STEP_STARTED', stepName: 'plan' },
    { type: 'REASONING_START', messageId: 'r1' },
    { type: 'REASONING_MESSAGE_START', messageId: 'r1', role: 'reasoning' },
    { type: 'REASONING_MESSAGE_CONTENT', messageId: 'r1', delta: 'Look it up.' },
    { type: 'REASONING_MESSAGE_END', messageId: 'r1' },
    { type: 'REASONING_ENCRYPTED_VALUE', subtype: 'message', entityId: 'r1', encryptedValue: 'sealed' },
    { type: 'REASONING_END', messageId: 'r1' },
    { type: 'STEP_FINISHED', stepName: 'plan' },
    ...say('m1', 'One ', 'moment.'),
    ...call('c1', 'weather', { city: 'Oslo' }, 'm1'),
    ...call('c2', 'weather', { city: 'Rome' }, 'm1'),
    result('c1', '{"celsius": 4, "station": 12345678901234567890}'),
    result('c2', 'No data'),
    ...say('m2', 'It is 4 °C.'),
  ];
  const shorthand: Run = [
    { type: 'REASONING_MESSAGE_CHUNK', messageId: 'r1', delta: 'Look ' },
    { type: 'REASONING_MESSAGE_CHUNK', delta: 'it up.' },
    { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm1', delta: 'One ' },
    { type: 'TEXT_MESSAGE_CHUNK', delta: 'moment.' },
    { type: 'TOOL_CALL_CHUNK', toolCallId: 'c1', toolCallName: 'weather', delta: '{"city":' },
    { type: 'TOOL_CALL_CHUNK', delta: '"Oslo"}' },
    result('c1', '{"celsius":4}'),
    { type: 'TOOL_CALL_CHUNK', toolCallId: 'c2', toolCallName: 'weather', delta: '{"city":"Rome"}' },
    result('c2', 'No data'),
    { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm2', delta: 'It is 4 °C.' },
  ];

  test.each([
    ['start, content and end', longhand],
    ['chunks', shorthand],
  ])('in %s events is shown, and goes back as the reference client would send it', async (_form, run) => {
    const remote = await agent(run);
    const chat = remote.chat();
    await chat.sendMessage('Weather?');
    expect(chat.getState().status).toBe('ready');
    expect(partsOf(chat)).toMatchObject([
      { type: 'reasoning', text: 'Look it up.', state: 'done' },
      { type: 'text', text: 'One moment.', state: 'done' },
      { type: 'tool-weather', state: 'output-available', input: { city: 'Oslo' }, output: { celsius: 4 } },
      { type: 'tool-weather', state: 'output-available', input: { city: 'Rome' }, output: 'No data' },
      { type: 'text', text: 'It is 4 °C.', state: 'done' },
    ]);

    const saved = JSON.parse(JSON.stringify(chat.getState().messages));
    await remote.chat({}, { messages: saved }).sendMessage('Thanks');
    expect(remote.inputs[1]?.messages.slice(1, -1)).toEqual(await referenceMessages(run));
  });

  test('takes from a snapshot only what was not streamed', async () => {
    const lookup = { id: 'c1', type: 'function', function: { name: 'lookup', arguments: '{}' } };
    const messages = [
      { id: 'old', role: 'assistant', content: 'From an earlier turn' },
      { id: 'renamed-user', role: 'user', content: 'Hi' },
      { id: 'renamed', role: 'assistant', content: 'Streamed', toolCalls: [lookup] },
      { id: 't1', role: 'tool', toolCallId: 'c1', content: '', error: 'Not found' },
      { id: 'm2', role: 'assistant', content: 'Only in the snapshot' },
    ];
    const snapshot = { type: 'MESSAGES_SNAPSHOT', messages };
    const chat = (await agent([...say('m1', 'Streamed'), snapshot, snapshot])).chat();
    await chat.sendMessage('Hi');
    expect(partsOf(chat)).toMatchObject([
      { text: 'Streamed' },
      { type: 'tool-lookup', state: 'output-error', errorText: 'Not found' },
      { text: 'Only in the snapshot' },
    ]);
  });

  test("leaves out an echo of the person's message", async () => {
    const echo = { type: 'TEXT_MESSAGE_CHUNK', messageId: 'u1', role: 'user', delta: 'Hi' };
    const chat = (await agent([echo, ...say('m1', 'Hello')])).chat();
    await chat.sendMessage('Hi');
    expect(partsOf(chat)).toMatchObject([{ text: 'Hello' }]);
  });
});

test('a run carries the thread, files, context and body', async () => {
  const remote = await agent([]);
  const context = [{ description: 'Page', value: 'Invoices' }];
  const chat = remote.chat({ context: () => context, body: { plan: 'pro' } }, { id: 't1', body: { locale: 'nb' } });
  const files = [
    { type: 'file', mediaType: 'image/png', url: 'data:image/png;base64,AAAA' },
    { type: 'file', mediaType: 'application/pdf', url: 'https://files.example/a.pdf', filename: 'a.pdf' },
  ] as const;
  await chat.sendMessage({ parts: [...files, { type: 'text', text: 'Read these' }] });

  const content = [
    { type: 'image', source: { type: 'data', value: 'AAAA', mimeType: 'image/png' } },
    { type: 'document', source: { type: 'url', value: files[1].url }, metadata: { filename: 'a.pdf' } },
    { type: 'text', text: 'Read these' },
  ];
  expect(remote.inputs).toMatchObject([
    { threadId: 't1', context, forwardedProps: { plan: 'pro', locale: 'nb' }, messages: [{ role: 'user', content }] },
  ]);
});

describe('state', () => {
  const add = (value: string) => ({ type: 'STATE_DELTA', delta: [{ op: 'add', path: '/todos/-', value }] });

  test('is patched, sent with the next run, and taken back by regenerate', async () => {
    const remote = await agent([{ type: 'STATE_SNAPSHOT', snapshot: { todos: [] } }, add('a')], [add('b')], []);
    const chat = remote.chat();
    await chat.sendMessage('One');
    await chat.sendMessage('Two');
    expect(partsOf(chat)).toEqual([{ type: 'data-state', id: 'state', data: { todos: ['a', 'b'] } }]);
    await chat.regenerate();
    expect(remote.inputs.map(({ state }) => state)).toEqual([{}, { todos: ['a'] }, { todos: ['a'] }]);
  });

  test('can be set by the app, and survives a patch that does not fit', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementationOnce(() => {});
    const misfit = { type: 'STATE_DELTA', delta: [...add('lost').delta, { op: 'remove', path: '/missing' }] };
    const chat = (await agent([misfit, add('b')])).chat({ state: () => ({ todos: ['a'] }) });
    await chat.sendMessage('Go');
    expect(partsOf(chat)).toMatchObject([{ data: { todos: ['a', 'b'] } }]);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('"missing"'));
  });

  test('activities are parts, and custom events go only to onData', async () => {
    const activity = { messageId: 'a1', activityType: 'search' };
    const remote = await agent([
      { type: 'ACTIVITY_SNAPSHOT', ...activity, content: { found: 0 } },
      { type: 'ACTIVITY_DELTA', ...activity, patch: [{ op: 'replace', path: '/found', value: 3 }] },
      { type: 'ACTIVITY_SNAPSHOT', ...activity, content: { found: -1 }, replace: false },
      { type: 'CUSTOM', name: 'toast', value: 'Saved' },
    ]);
    const onData = vi.fn();
    const chat = remote.chat({}, { onData });
    await chat.sendMessage('Go');
    expect(partsOf(chat)).toEqual([
      { type: 'data-activity', id: 'a1', data: { activityType: 'search', content: { found: 3 } } },
    ]);
    expect(onData.mock.lastCall?.[0]).toMatchObject({ type: 'data-custom', data: { name: 'toast', value: 'Saved' } });
  });
});

describe('a client tool', () => {
  test('is offered, runs once with checked input, and the reply goes on', async () => {
    const remote = await agent(call('c1', 'zoom'), [...call('c1', 'zoom'), ...say('m2', 'Zoomed.')]);
    const execute = vi.fn((input: unknown) => ({ now: input }));
    const chat = remote.chat({ tools: { zoom } }, { tools: { zoom: { execute } } });
    await chat.sendMessage('Zoom');

    expect(remote.inputs[0]?.tools).toMatchObject([
      { name: 'zoom', description: 'Zoom the map.', parameters: { type: 'object' } },
    ]);
    expect(execute).toHaveBeenCalledOnce();
    expect(remote.inputs[1]?.messages.at(-1)).toMatchObject({
      role: 'tool',
      toolCallId: 'c1',
      content: '{"now":{"level":1}}',
    });
    expect(chat.getState().messages).toHaveLength(2);
    expect(partsOf(chat)).toMatchObject([{ state: 'output-available' }, { text: 'Zoomed.' }]);
  });

  test('does not run if the agent answers the call itself, or the run fails', async () => {
    const remote = await agent(
      [...call('c1', 'zoom'), result('c1', 'Done here')],
      [...call('c2', 'zoom'), { type: 'RUN_ERROR', message: 'Out of credit' }],
    );
    const execute = vi.fn();
    const chat = remote.chat({ tools: { zoom } }, { tools: { zoom: { execute } } });
    await chat.sendMessage('One');
    await chat.sendMessage('Two');
    expect(execute).not.toHaveBeenCalled();
    expect(chat.getState().error).toMatchObject({ code: 'run_failed', message: 'Out of credit' });
    expect(callsOf(chat).map((part) => part.output ?? getToolCallInfo(part).outcome)).toEqual(['Done here', 'stopped']);
  });

  test('with bad input does not run, and the agent gets two chances to correct it', async () => {
    const bad = { level: 'high' };
    const remote = await agent(call('c1', 'zoom', bad), call('c2', 'zoom', '{"level":'), call('c3', 'zoom', bad));
    const execute = vi.fn();
    const chat = remote.chat({ tools: { zoom } }, { tools: { zoom: { execute } } });
    await chat.sendMessage('Zoom');
    expect(execute).not.toHaveBeenCalled();
    expect(remote.inputs.map(({ messages }) => messages.at(-1)?.content)).toEqual([
      'Zoom',
      expect.stringContaining('level'),
      expect.stringContaining('not JSON'),
    ]);
    expect(chat.getState()).toMatchObject({ status: 'ready', messages: { length: 2 } });
  });

  test('that only the agent declares can be answered too, and a throw goes back as an error', async () => {
    const remote = await agent(call('c1', 'locate'), []);
    const execute = (): never => {
      throw new Error('No GPS');
    };
    await remote.chat({}, { tools: { locate: { execute } } }).sendMessage('Where?');
    expect(remote.inputs[1]?.messages.at(-1)).toMatchObject({ role: 'tool', content: 'No GPS', error: 'No GPS' });
  });

  test('cannot be declared with rules that the transport would not apply', () => {
    expect(() => agUiTransport({ url: '/agent', tools: { zoom: { ...zoom, needsApproval: true } } })).toThrow('"zoom"');
  });
});

describe('a run that does not finish', () => {
  test('is an error, and keeps its text', async () => {
    const chat = (await agent([...say('m1', 'So far'), 'cut'])).chat();
    await chat.sendMessage('Hi');
    expect(chat.getState().error?.code).toBe('interrupted');
    expect(partsOf(chat)).toMatchObject([{ text: 'So far' }]);
  });

  test('is closed by Stop, and its call gets a result for the next run', async () => {
    const remote = await agent([...call('c1', 'deploy'), 'hang'], []);
    const chat = remote.chat();
    void chat.sendMessage('Deploy');
    await expect.poll(() => callsOf(chat)[0]?.state).toBe('input-available');
    await chat.stop();
    await expect.poll(() => remote.closed).toBe(1);
    await chat.sendMessage('Well?');
    expect(remote.inputs[1]?.messages.at(-2)).toMatchObject({ error: expect.stringContaining('Outcome unknown') });
  });

  test('because the agent cancelled it counts as stopped', async () => {
    const onFinish = vi.fn();
    const remote = await agent([...say('m1', 'So far'), { type: 'RUN_FINISHED', outcome: { type: 'cancelled' } }]);
    await remote.chat({}, { onFinish }).sendMessage('Hi');
    expect(onFinish.mock.lastCall?.[0]).toMatchObject({ isAbort: true, isError: false });
  });

  test('because of a malformed event names that event, and keeps what came before', async () => {
    const events = [...say('m1', 'So far'), { type: 'NEW_IN_2030' }, { type: 'TOOL_CALL_START', toolCallId: 'c1' }];
    const body = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
    const chat = createChat({ transport: agUiTransport({ url: '/agent', fetch: async () => new Response(body) }) });
    await chat.sendMessage('Hi');
    expect(chat.getState().error).toMatchObject({
      code: 'bad_response',
      message: expect.stringContaining('TOOL_CALL_START'),
    });
    expect(partsOf(chat)).toMatchObject([{ text: 'So far' }]);
  });
});
