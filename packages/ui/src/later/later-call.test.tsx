// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Chat } from 'toolchat/ui';
import { afterEach, expect, test } from 'vitest';
import { findControl, office, sees } from '../test-support/office.js';
import '../test-support/with-extras.js';

afterEach(cleanup);

const spoken = (): string | undefined => document.querySelector('[data-announces=calls]')?.textContent;
const callText = (): string | undefined => document.querySelector('[data-tool]')?.textContent;

test('the requester sees who is waited for, each approval, an edit, and who decided', async () => {
  const app = office({ count: 2 });
  const id = await app.ask(900);
  render(<Chat {...app.as('agent')} id="t900" />);
  await sees('Waiting for 2 approvals from Manager.');
  expect([screen.queryByRole('button', { name: 'Approve' }), spoken()]).toEqual([null, '']);

  await app.say('Any news?', 't900');
  await app.decide(id, 'manager', { input: { amount: 700 } });
  await sees('Approved so far by Day manager. Waiting for 1 more from Manager.');
  expect(callText()).toContain('Changed by an approverAmountfrom 900 to 700');
  await expect.poll(spoken).toMatch(/^Refund: Approved so far by Day manager\..*Changed by an approver$/);

  await app.decide(id, 'second');
  await expect.poll(spoken).toBe('Refund: Approved by Day manager and Night manager. Done');
  expect(callText()).toContain('from 900 to 700');
  expect([screen.queryByRole('button', { name: /Withdraw/ }), app.refunds]).toEqual([null, [700]]);
});

test("a denial says who and why, beside the app's own view and in its words", async () => {
  const app = office();
  const id = await app.ask(900);
  const labels = { deniedBy: (name: string) => `Abgelehnt von ${name}.` };
  render(<Chat {...app.as('agent')} id="t900" labels={labels} tools={{ refund: { render: () => 'Own view' } }} />);
  await findControl('Withdraw Refund');
  await app.decide(id, 'manager', { approved: false, reason: 'Too late' });
  await expect.poll(spoken).toBe('Refund: Abgelehnt von Day manager. Too late');
  expect(callText()).toContain('Abgelehnt von Day manager.Too lateOwn view');
});

test('Withdraw takes the request from its approvers', async () => {
  const app = office();
  const id = await app.ask(900);
  render(<Chat {...app.as('agent')} id="t900" />);
  await userEvent.click(await findControl('Withdraw Refund'));
  await expect.poll(spoken).toBe('Refund: Withdrawn');
  expect((await app.handler.approvals.get({ id })).status).toBe('withdrawn');
  expect(callText()).not.toMatch(/Denied|Waiting/);
});

test('an approved call whose run has failed can still be withdrawn', async () => {
  let runs = 0;
  const instructions = (): string => {
    if (runs++ > 0) throw new Error('Down');
    return 'Help.';
  };
  const app = office({}, { instructions, onError() {} });
  await app.decide(await app.ask(900), 'manager');
  render(<Chat {...app.as('agent')} id="t900" />);
  await userEvent.click(await findControl('Withdraw Refund'));
  await expect.poll(callText).toContain('Withdrawn');
  expect(app.refunds).toEqual([]);
});

test('each deferred call stays in sight with its progress, and its Stop ends it alone', async () => {
  const cancelled: string[] = [];
  const app = office({}, { onCallCancelled: ({ toolCallId }) => cancelled.push(toolCallId) });
  await app.say('export export');
  render(<Chat {...app.as('agent')} id="t1" />);
  await sees('Running');
  const [first, second] = [...document.querySelectorAll<HTMLElement>('[data-tool]')].map(
    ({ dataset }) => dataset.toolCallId!,
  );
  await app.handler.calls.progress({ toolCallId: second!, output: { rows: 512 } });
  await sees('512');
  expect(spoken()).toBe('');

  await userEvent.click(screen.getAllByRole('button', { name: 'Stop Export' })[0]!);
  await expect.poll(spoken).toBe('Export: Outcome unknown');
  await expect.poll(() => cancelled).toEqual([first]);
  await app.handler.calls.complete({ toolCallId: second!, output: { rows: 1024 } });
  await expect.poll(spoken).toBe('Export: Done');
  expect(screen.queryByRole('button', { name: 'Stop Export' })).toBeNull();
});
