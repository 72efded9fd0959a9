// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createChat } from 'toolchat';
import { inProcessTransport } from 'toolchat/testing';
import { Chat } from 'toolchat/ui';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { atRest, call, calls, cutAfter, decide, statesOf, textsOf } from '../../../core/src/test-support/bank.js';
import { aiSdkRoute } from '../test-support/ai-sdk-route.js';
import { asJson, versions } from '../test-support/versions.js';

afterEach(cleanup);

const transfer = call('transfer', { amount: 250 });
const researched = {
  reasoning: 'Check first.',
  text: 'It is **warm**.',
  sources: [{ url: 'https://met.example/', title: 'Met' }],
};

describe.each(versions)('our client, and a route built with AI SDK $version', (version) => {
  test('hold the same text, reasoning, sources, data, metadata and calls', async () => {
    const route = aiSdkRoute(version, [calls(call('weather', { city: 'Tokyo' })), researched]);
    const onData = vi.fn();
    const onToolCall = vi.fn();
    const chat = createChat({ transport: route.transport(), onData, onToolCall });
    await chat.sendMessage('Weather?');

    const { messages } = chat.getState();
    const types = ['tool-weather', 'data-length', 'reasoning', 'text', 'source-url'];
    expect(messages[1]?.parts.map(({ type }) => type)).toEqual(expect.arrayContaining(types));
    expect(messages).toMatchObject(asJson(route.saved));
    expect(onData).toHaveBeenCalledWith({ type: 'data-notice', data: 'Step done', transient: true });
    expect(onToolCall).not.toHaveBeenCalled();
  });

  test('a browser tool runs once, and the same reply goes on', async () => {
    const route = aiSdkRoute(version, ({ toolResults }) =>
      toolResults.length > 0
        ? JSON.stringify(toolResults.map(({ output }) => output))
        : calls(call('clock'), call('weather', { city: 'Oslo' })),
    );
    const execute = vi.fn(() => '09:30');
    const chat = createChat({ transport: route.transport(), tools: { clock: { execute } } });
    await chat.sendMessage('Time?');
    expect(execute).toHaveBeenCalledOnce();
    expect(textsOf(chat)).toEqual(['Time?', '["09:30",{"city":"Oslo","celsius":24}]']);
  });

  test.each([
    [true, 'output-available', [250]],
    [false, 'output-denied', []],
  ])('a signed approval answered with %s ends as %s', async (approved, state, transfers) => {
    const route = aiSdkRoute(version, [calls(transfer), 'Noted.', 'Bye.']);
    const chat = createChat({ transport: route.transport() });
    await chat.sendMessage('Pay');
    expect(route.transfers).toEqual([]);
    await decide(chat, approved);
    await chat.sendMessage('Thanks');
    expect(statesOf(chat)).toEqual([state]);
    expect(route.transfers).toEqual(transfers);
    expect(textsOf(chat)).toEqual(['Pay', 'Noted.', 'Thanks', 'Bye.']);
  });

  test('typing past open calls leaves a history that the route accepts, and runs nothing', async () => {
    const route = aiSdkRoute(version, [calls(transfer, transfer, call('clock')), 'Fine.']);
    const chat = createChat({ transport: route.transport() });
    await chat.sendMessage('Pay');
    const [first] = chat.getState().messages[1]!.parts.filter((part) => 'approval' in part);
    await decide(chat, true, {}, first as never);
    await chat.sendMessage('Never mind');
    expect(textsOf(chat).at(-1)).toBe('Fine.');
    expect(route.transfers).toEqual([]);
  });

  test("invalid input and a model's failure leave a history that goes on", async () => {
    const route = aiSdkRoute(version, [
      calls(call('weather', { city: 7 })),
      { text: 'Sor', error: new Error('Down') },
      'Back.',
    ]);
    const chat = createChat({ transport: route.transport() });
    await chat.sendMessage('Weather?');
    expect(chat.getState().error?.code).toBe('run_failed');
    await chat.regenerate();
    expect(statesOf(chat)).toEqual(['output-error']);
    expect(textsOf(chat)).toEqual(['Weather?', 'Back.']);
  });

  test("the AI SDK's sendAutomaticallyWhen rules are honoured", async () => {
    const route = aiSdkRoute(version, [calls(call('clock')), calls(transfer), 'Paid.']);
    const chat = createChat({
      transport: route.transport(),
      tools: { clock: { execute: () => '09:30' } },
      sendAutomaticallyWhen: version.ai.lastAssistantMessageIsCompleteWithToolCalls,
    });
    await chat.sendMessage('Pay');
    await decide(chat, true);
    expect(statesOf(chat)).toEqual(['output-available', 'approval-responded']);
    await chat.sendMessage();
    expect(route.transfers).toEqual([250]);
  });

  test('a reply that is cut is resumed', async () => {
    const route = aiSdkRoute(version, [researched]);
    const cutting = inProcessTransport(async (request) => {
      const response = await route.handle(request);
      return request.method === 'POST' ? cutAfter(response, 6) : response;
    });
    const chat = createChat({ transport: route.transport({ ...cutting, resume: true }) });
    await chat.sendMessage('Weather?');
    expect(chat.getState()).toMatchObject({ status: 'ready', messages: asJson(route.saved) });
    expect(textsOf(chat)).toEqual(['Weather?', researched.text]);
  });

  test('a resumed continuation keeps the earlier parts of its message', async () => {
    const route = aiSdkRoute(version, [calls(call('clock')), researched]);
    const cutting = inProcessTransport(async (request) => {
      const isContinuation = request.method === 'POST' && route.model.calls.length === 1;
      const response = await route.handle(request);
      return isContinuation ? cutAfter(response, 6) : response;
    });
    const tools = { clock: { execute: () => '09:30' } };
    const chat = createChat({ transport: route.transport({ ...cutting, resume: true }), tools });
    await chat.sendMessage('Time?');
    await atRest(chat);
    expect(textsOf(chat)).toEqual(['Time?', researched.text]);
    expect(statesOf(chat)).toEqual(['output-available']);
  });

  test('<Chat> takes a turn through a browser tool and an approval', async () => {
    const route = aiSdkRoute(version, [calls(call('clock')), calls(transfer), researched]);
    render(
      <Chat
        transport={route.transport()}
        tools={{ clock: { execute: () => '09:30' } }}
        data={{ length: ({ data }) => <p>Length {String(data)}</p> }}
      />,
    );
    await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), 'Pay{Enter}');
    await expect.poll(() => screen.getByRole('button', { name: 'Approve' })).toBeDefined();
    await userEvent.click(screen.getByRole('button', { name: 'Approve' }));

    await expect.poll(() => screen.getByText('warm').tagName).toBe('STRONG');
    await expect.poll(() => screen.getByText('Length 15')).toBeDefined();
    expect(route.transfers).toEqual([250]);
  });
});
