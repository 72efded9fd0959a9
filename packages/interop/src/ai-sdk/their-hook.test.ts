// @vitest-environment jsdom
import type { UseChatOptions } from '@ai-sdk/react';
import { cleanup, renderHook } from '@testing-library/react';
import type { UIMessage } from 'ai';
import { isToolUIPart, tool } from 'toolchat';
import { streamText } from 'toolchat/server';
import { inProcessTransport, scriptedModel } from 'toolchat/testing';
import { afterEach, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { bank, call, calls, gate, question, transfer, type Bank } from '../../../core/src/test-support/bank.js';
import { asJson, versions } from '../test-support/versions.js';

afterEach(cleanup);

const researched = { reasoning: 'Check first.', text: 'It is warm.', sources: [{ url: 'https://met.example/' }] };
const stored = async (app: Bank): Promise<UIMessage[]> => (await (await app.http('GET', '/t1')).json()).messages;

describe.each(versions)("AI SDK $version's useChat, and our handler", ({ version, ai, react }) => {
  function open(
    { handler }: { handler: (request: Request) => Promise<Response> },
    options?: UseChatOptions<UIMessage>,
  ) {
    const transport = new ai.DefaultChatTransport({ fetch: inProcessTransport(handler).fetch as typeof fetch });
    const sendAutomaticallyWhen = (state: { messages: UIMessage[] }): boolean =>
      ai.lastAssistantMessageIsCompleteWithToolCalls(state) ||
      ai.lastAssistantMessageIsCompleteWithApprovalResponses(state);
    const { result, unmount } = renderHook(() =>
      react.useChat({ id: 't1', transport, sendAutomaticallyWhen, ...options }),
    );
    const texts = (): string[] =>
      result.current.messages.map(({ parts }) => parts.map((part) => (part.type === 'text' ? part.text : '')).join(''));
    const lastCall = () => result.current.messages.flatMap(({ parts }) => parts.filter(isToolUIPart)).at(-1)!;

    return {
      hook: result,
      unmount,
      lastCall,
      send: (text: string, messageId?: string) => void result.current.sendMessage({ text, messageId }),
      shows: (...expected: string[]) =>
        expect
          .poll(() => [result.current.error, result.current.status, texts()])
          .toEqual([undefined, 'ready', expected]),
      decide: (approved: boolean) => result.current.addToolApprovalResponse({ id: lastCall().approval!.id, approved }),
      validate: () => ai.validateUIMessages({ messages: asJson(result.current.messages) }),
    };
  }

  test('hold the same thread after a server tool, reasoning and sources', async () => {
    const app = bank([calls(call('weather', { city: 'Tokyo' })), researched]);
    const page = open(app);
    page.send('Weather?');
    await page.shows('Weather?', 'It is warm.');
    expect(await stored(app)).toMatchObject(asJson(page.hook.current.messages));
    await expect(ai.validateUIMessages({ messages: await stored(app) })).resolves.toHaveLength(2);
  });

  test('an answer continues the same reply', async () => {
    const page = open(
      bank(({ toolResults: [result] }) => (result ? `You said ${JSON.stringify(result.output)}.` : calls(question))),
    );
    page.send('Delete');
    await page.shows('Delete', '');
    void page.hook.current.addToolOutput({ tool: 'confirm', toolCallId: page.lastCall().toolCallId, output: true });
    await page.shows('Delete', 'You said true.');
  });

  test.each([
    [true, 'output-available', [250]],
    [false, 'output-denied', []],
  ])('an approval answered with %s ends as %s', async (approved, state, transfers) => {
    const app = bank([calls(transfer()), 'Noted.', 'Bye.']);
    const page = open(app);
    page.send('Pay');
    await page.shows('Pay', '');
    void page.decide(approved);
    await page.shows('Pay', 'Noted.');
    page.send('Thanks');
    await page.shows('Pay', 'Noted.', 'Thanks', 'Bye.');
    expect(page.lastCall()).toMatchObject({ state, approval: { approved } });
    expect(app.transfers).toEqual(transfers);
  });

  test.each([
    ['approved', 'output-available', [250]],
    ['denied', /output-(denied|error)/, []],
  ] as const)('a call that a policy has %s ends, and the chat goes on', async (verdict, state, transfers) => {
    const app = bank([calls(transfer()), 'Noted.', 'Bye.'], { toolApproval: () => verdict });
    const page = open(app);
    page.send('Pay');
    await page.shows('Pay', 'Noted.');
    expect(page.lastCall().state).toMatch(state);
    page.send('Thanks');
    await page.shows('Pay', 'Noted.', 'Thanks', 'Bye.');
    expect(app.transfers).toEqual(transfers);
  });

  test('regenerate and edit replace the reply', async () => {
    const app = bank(['One', 'Two', 'Three']);
    const page = open(app);
    page.send('Hi');
    await page.shows('Hi', 'One');
    void page.hook.current.regenerate();
    await page.shows('Hi', 'Two');
    page.send('Hello', page.hook.current.messages[0]!.id);
    await page.shows('Hello', 'Three');
    expect(app.model.calls.at(-1)?.prompt).toMatchObject([{ content: [{ text: 'Hello' }] }]);
  });

  async function reloadDuringTransfer() {
    const app = bank([{ text: 'Paying. ', toolCalls: [transfer()] }, 'Paid.']);
    const finish = gate();
    app.duringTransfer = () => finish.opened;
    const first = open(app);
    first.send('Pay');
    await first.shows('Pay', 'Paying. ');
    void first.decide(true);
    await expect.poll(() => app.transfers).toEqual([250]);
    first.unmount();

    const second = open(app, { messages: await stored(app), resume: true });
    await expect.poll(() => second.hook.current.status).toBe('streaming');
    finish.open();
    await second.shows('Pay', 'Paying. Paid.');
    return { app, second };
  }

  test('a reload during an approved call resumes the whole reply', async () => {
    const { app, second } = await reloadDuringTransfer();
    expect(second.lastCall()).toMatchObject({ state: 'output-available', output: { sent: 250 } });
    expect(app.transfers).toEqual([250]);
  });

  test('a call that a policy has approved is a valid part', async () => {
    const page = open(bank([calls(transfer()), 'Noted.'], { toolApproval: () => 'approved' }));
    page.send('Pay');
    await page.shows('Pay', 'Noted.');
    await expect(page.validate()).resolves.toHaveLength(2);
  });

  test('an approved call is a valid part after a resume', async () => {
    const { second } = await reloadDuringTransfer();
    await expect(second.validate()).resolves.toHaveLength(2);
  });

  test('resume finds nothing to do in an idle thread', async () => {
    const page = open(bank(['Hello']));
    page.send('Hi');
    await page.shows('Hi', 'Hello');
    await page.hook.current.resumeStream();
    await page.shows('Hi', 'Hello');
  });

  test('resuming a thread that does not exist is an error, after which the chat works', async () => {
    const errors: Error[] = [];
    const page = open(bank(['Hello']), { onError: (error) => errors.push(error) });
    await page.hook.current.resumeStream();
    expect(String(errors)).toContain('not_found');
    page.send('Hi');
    await page.shows('Hi', 'Hello');
  });

  test('a signed approval goes round a route on our streamText', async () => {
    const model = scriptedModel([calls(call('wipe')), researched]);
    const tools = { wipe: tool({ inputSchema: z.object({}), needsApproval: true, execute: () => 'Wiped' }) };
    async function handler(request: Request): Promise<Response> {
      const { messages } = await request.json();
      return streamText({ model, tools, messages }).toUIMessageStreamResponse({ olderClients: version === 6 });
    }
    const page = open({ handler });
    page.send('Wipe');
    await page.shows('Wipe', '');
    void page.decide(true);
    await page.shows('Wipe', 'It is warm.');
    expect(page.lastCall()).toMatchObject({ output: 'Wiped' });
  });
});
