// @vitest-environment jsdom
import { cleanup, screen, waitFor, within } from '@testing-library/react';
import { tool } from 'toolchat';
import { agentTool } from 'toolchat/server';
import { scriptedModel, type ScriptedStep } from 'toolchat/testing';
import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { button, findButton, modelRead, startTurn } from './test-support/chat-with-tools.js';

afterEach(cleanup);

const refund = tool({ inputSchema: z.object({}), needsApproval: true, execute: () => ({ amount: 40 }) });
const asking = { text: 'I found a double charge.', toolCalls: [{ toolName: 'refund' }] };
const delegate = [{ toolName: 'billing', input: { task: 'Check the charges' } }];
const billing = (...script: ScriptedStep[]) => ({
  billing: agentTool({ description: 'Billing.', model: scriptedModel(script), tools: { refund } }),
});
const steps = () => within(screen.getByRole('group', { name: 'Billing' }));

test("a sub-agent's steps show under its row, ask there, fold when it is done, and open again", async () => {
  const tools = { refund: { component: ({ amount }: { amount: number }) => `Receipt for ${amount}` } };
  const user = await startTurn(billing(asking, 'I refunded it.'), delegate, { tools });
  await findButton('Approve');
  expect(steps().getByText('I found a double charge.')).toBeTruthy();
  // What waits for the person cannot be folded away.
  await user.click(button('Billing'));
  await user.click(steps().getByRole('button', { name: 'Approve' }));

  await waitFor(() => expect(modelRead()).toBe('ok "I refunded it."'), { timeout: 10_000 });
  expect([button('Billing').ariaExpanded, screen.queryByText(/double charge/)]).toEqual(['false', null]);
  expect(document.activeElement?.getAttribute('data-tool')).toBe('billing');
  await user.click(button('Billing'));
  expect(steps().getByText('Receipt for 40')).toBeTruthy();
  expect(steps().getByText('I refunded it.')).toBeTruthy();
});

test('one that fails says so, and keeps its steps in sight', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const user = await startTurn(billing(asking, { error: new Error('Down.') }), delegate);
  await user.click(await findButton('Approve'));
  await waitFor(() => expect(modelRead()).toMatch(/^error/), { timeout: 10_000 });
  expect(document.querySelector('.tc-tool-note')?.textContent).toMatch(/^The sub-agent failed\.[^{]*$/);
  expect(steps().getByRole('button', { name: 'Refund' })).toBeTruthy();
  logged.mockRestore();
});
