// @vitest-environment jsdom
import { cleanup, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { tool, type ToolSet } from 'toolchat';
import { inProcessTransport } from 'toolchat/testing';
import { Chat, type ChatProps } from 'toolchat/ui';
import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { button, findButton, handlerThatCalls, modelRead } from './test-support/chat-with-tools.js';

afterEach(() => {
  cleanup();
  sessionStorage.clear();
});

const SLOW = { timeout: 30_000 };
const field = (name: string): Promise<HTMLInputElement> => screen.findByLabelText<HTMLInputElement>(name, {}, SLOW);
const warnings = (): string[] =>
  [...document.querySelectorAll('.tc-tool-warning')].map((note) => note.textContent.trim());
const expectWarnings = (...texts: string[]): Promise<void> => waitFor(() => expect(warnings()).toEqual(texts), SLOW);
const expectRead = (text: string): Promise<void> => waitFor(() => expect(modelRead()).toBe(text), SLOW);

/** A page whose model calls the tool `act`. It can go offline, and be reloaded. */
async function openPage(act: ToolSet[string], input: object, props: ChatProps = {}) {
  const handler = handlerThatCalls({ act }, [{ toolName: 'act', input }]);
  const transport = inProcessTransport((request) =>
    page.isOffline ? Promise.reject(new TypeError('Offline.')) : handler(request),
  );
  const page = {
    isOffline: false,
    handler,
    reload(next = props): void {
      cleanup();
      page.isOffline = false;
      render(<Chat transport={transport} id="thread" {...next} />);
    },
  };
  page.reload();
  await screen.findByText('How can I help?');
  await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), 'Go{Enter}');
  await waitFor(() => {
    expect(document.querySelector('[data-tool]')).not.toBeNull();
    expect(screen.queryByRole('button', { name: 'Stop' })).toBeNull();
  }, SLOW);
  return page;
}

function payment(options: object = {}) {
  const execute = vi.fn(({ amount }: { amount: number }) => amount);
  const inputSchema = z.object({ amount: z.number() });
  return {
    execute,
    pay: tool({ title: 'Pay', inputSchema, needsApproval: true, editable: true, execute, ...options }),
  };
}

const booking = tool({ inputSchema: z.object({}), outputSchema: z.object({ name: z.string(), guests: z.number() }) });

test('an edited approval that was not sent comes back, outlives a reload, and goes only by its button', async () => {
  const { execute, pay } = payment();
  const page = await openPage(pay, { amount: 250 });
  await userEvent.click(button('Edit'));
  await userEvent.clear(await field('Amount'));
  await userEvent.type(await field('Amount'), '200');
  page.isOffline = true;
  await userEvent.click(button('Approve'));
  await expectWarnings('Your approval was not sent.');

  page.reload();
  await expectWarnings('Your approval was not sent.');
  expect((await field('Amount')).value).toBe('200');
  expect(execute).not.toHaveBeenCalled();

  await userEvent.click(button('Approve'));
  await waitFor(() => expect(modelRead()).toMatch(/^ok /), SLOW);
  expect(execute.mock.calls.map(([input]) => input)).toEqual([{ amount: 200 }]);
  await waitFor(() => expect(Object.keys(sessionStorage).filter((key) => key.includes('calls:'))).toEqual([]));
});

test('Retry sends the approval that failed, once', async () => {
  const { execute, pay } = payment();
  const page = await openPage(pay, { amount: 250 });
  page.isOffline = true;
  await userEvent.click(button('Approve'));
  await expectWarnings('Your approval was not sent.');
  page.isOffline = false;
  await userEvent.click(button('Retry'));
  await expectRead('ok 250');
  expect(execute).toHaveBeenCalledOnce();
  expect(warnings()).toEqual([]);
});

test('a denial keeps its reason after the error is dismissed', async () => {
  const page = await openPage(payment().pay, { amount: 250 });
  await userEvent.type(await field('Reason to deny (optional)'), 'Already paid');
  page.isOffline = true;
  await userEvent.click(button('Deny'));
  await userEvent.click(await screen.findByRole('button', { name: 'Dismiss' }, SLOW));
  expect(warnings()).toEqual(['Your denial was not sent.']);
  expect((await field('Reason to deny (optional)')).value).toBe('Already paid');
});

test('a Yes that was not sent says so, under a view of the app too', async () => {
  const page = await openPage(tool({ inputSchema: z.object({}), outputSchema: z.boolean() }), {});
  page.isOffline = true;
  await userEvent.click(button('Yes'));
  await expectWarnings('Your answer was not sent. Yes');
  page.reload({ tools: { act: { render: () => 'Sure?' } } });
  await expectWarnings('Your answer was not sent.');
});

test('a form is kept half filled, and again once it failed to send', async () => {
  const page = await openPage(booking, {});
  await userEvent.type(await field('Name'), 'Window seat');
  page.reload();
  expect((await field('Name')).value).toBe('Window seat');
  expect(warnings()).toEqual([]);

  await userEvent.type(await field('Guests'), '4');
  page.isOffline = true;
  await userEvent.click(button('Submit'));
  await expectWarnings('Your answer was not sent.');
  page.reload();
  await expectWarnings('Your answer was not sent.');
  await userEvent.click(await findButton('Submit'));
  await expectRead('ok {"name":"Window seat","guests":4}');
});

test('a page that cannot run a tool says so before the approval, and the right page can still run it', async () => {
  const inBrowser = tool({ inputSchema: z.object({}), outputSchema: z.string(), needsApproval: true });
  const page = await openPage(inBrowser, {});
  expect(warnings()).toEqual(['This page cannot run this. Once approved, it waits for a page that can.']);
  await userEvent.click(button('Approve'));
  await findButton('Submit');
  await waitFor(() => expect(screen.queryByRole('button', { name: 'Stop' })).toBeNull());

  page.reload({ tools: { act: { execute: () => 'ran' } } });
  await userEvent.click(await findButton('Run'));
  await expectRead('ok "ran"');
});

test('a browser tool whose result was not sent is not run again: Retry sends that result', async () => {
  const inBrowser = tool({ inputSchema: z.object({}), outputSchema: z.string(), needsApproval: true });
  const execute = vi.fn(() => {
    page.isOffline = true;
    return 'ran';
  });
  const page = await openPage(inBrowser, {}, { tools: { act: { execute } } });
  await userEvent.click(button('Approve'));
  await screen.findByRole('alert', {}, SLOW);
  expect(screen.queryByRole('button', { name: 'Run' })).toBeNull();
  page.isOffline = false;
  await userEvent.click(button('Retry'));
  await expectRead('ok "ran"');
  expect(execute).toHaveBeenCalledOnce();
});

test('allowing similar calls says what it does, and shows while the call still runs', async () => {
  let finish = (): void => {};
  const execute = (): Promise<void> => new Promise((resolve) => (finish = resolve));
  await openPage(payment({ execute, allowSimilar: () => true }).pay, { amount: 250 });
  const description = /lets “Pay” run again in this chat without asking/;
  await userEvent.click(screen.getByRole('button', { name: 'Approve and allow similar', description }));
  await findButton('Revoke');
  expect(modelRead()).toBeUndefined();
  finish();
});

test("a tab whose Deny lost to another tab's Approve says so", async () => {
  const { execute, pay } = payment();
  const { handler } = await openPage(pay, { amount: 250 });
  const first = within(document.body.lastElementChild as HTMLElement);
  let release = (): void => {};
  const isFirstDone = new Promise<void>((resolve) => (release = resolve));
  const slow = inProcessTransport(async (request) => {
    if (request.method === 'POST') await isFirstDone;
    return handler(request);
  });
  const second = within(render(<Chat transport={slow} id="thread" />).container);

  await userEvent.click(await second.findByRole('button', { name: 'Deny' }, SLOW));
  await userEvent.click(first.getByRole('button', { name: 'Approve' }));
  await waitFor(() => expect(execute).toHaveBeenCalled(), SLOW);
  release();
  await second.findByText(/approved in another tab first/, {}, SLOW);
  expect(warnings()).toHaveLength(1);
});
