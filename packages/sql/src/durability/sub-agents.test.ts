import { once } from 'node:events';
import { getToolCallInfo, getToolName, type ApprovalRequest } from 'toolchat';
import { describe, expect, test } from 'vitest';
import { APPROVALS_PATH, messageText } from '#core';
import type { Ledger } from '../test-support/bank-app.js';
import { newLedger } from '../test-support/bank-servers.js';
import { kill, nextMessage, startChild } from '../test-support/child.js';
import { databases } from '../test-support/databases.js';
import { CLERK_ANSWER, type Death } from '../test-support/office-app.js';
import { say, serverAt, ThreadClient } from '../test-support/thread-client.js';

const RESTART_MS = 10 * 60_000;
const PATIENCE = { timeout: 30_000 };
const DEATHS: Death[] = ['notifying', 'after the decision', 'after the refund', 'while booking'];

async function startOffice(location: string, ledger: Ledger, restarts = 0, deaths: Death[] = []) {
  const child = startChild('office-process.ts', location, ledger.path, String(restarts * RESTART_MS), ...deaths);
  const server = serverAt(`http://127.0.0.1:${await nextMessage<number>(child)}`);
  const asManager = (manager: string, id: string, init?: RequestInit): Promise<Response> =>
    server(`${APPROVALS_PATH}/${id}`, {
      ...init,
      headers: { 'x-manager': manager, 'content-type': 'application/json' },
    });
  return {
    child,
    thread: new ThreadClient(server),
    approve: (id: string, manager = 'manager') => asManager(manager, id, { method: 'POST', body: '{"approved":true}' }),
    record: async (id: string) => (await (await asManager('manager', id)).json()) as ApprovalRequest,
  };
}

const entriesOf = (ledger: Ledger, kind: string): string[] =>
  ledger.entries.flatMap((entry) => (entry.startsWith(`${kind} `) ? entry.slice(kind.length + 1) : []));

async function untilExporting(thread: ThreadClient): Promise<void> {
  const isExporting = async () => getToolCallInfo(await thread.lastCall()).deferredUntil !== undefined;
  await expect.poll(async () => (await isExporting()) && !(await thread.isRunning()), PATIENCE).toBe(true);
}

describe.for(databases)('a sub-agent on $name', (database) => {
  const it = test.skipIf(database.isMissing);

  it.for(['is the newest reply', 'has been followed by more messages'])(
    'survives SIGKILL around a manager’s approval and a deferred call, when it %s',
    { timeout: 300_000 },
    async (place) => {
      const [location, ledger] = [await database.create(), newLedger()];
      let restarts = 0;
      let office = await startOffice(location, ledger, restarts, DEATHS);
      async function dieOf(action: () => unknown): Promise<void> {
        const death = once(office.child, 'exit');
        // Its request may be cut off.
        await Promise.resolve(action()).catch(() => {});
        expect(await death).toEqual([null, 'SIGKILL']);
        office = await startOffice(location, ledger, ++restarts, DEATHS);
      }

      await dieOf(() => office.thread.run(say('Go')));
      const { id } = (await office.thread.lastCall()).approval!;
      await expect.poll(() => office.thread.load().then(() => entriesOf(ledger, 'told of')), PATIENCE).toContain(id);
      if (place !== 'is the newest reply') await office.thread.run(say('Any news?'));

      await dieOf(() => office.approve(id));
      expect(entriesOf(ledger, 'ran')).toEqual([]);
      await dieOf(() => office.thread.load());
      await untilExporting(office.thread);
      await dieOf(() => kill(office.child));
      const { toolCallId } = await office.thread.lastCall();
      await dieOf(() => office.child.send(toolCallId));

      const lastWords = async () => messageText((await office.thread.load()).messages.at(-1)!);
      await expect.poll(lastWords, PATIENCE).toContain(`The clerk says: ${CLERK_ANSWER}`);
      expect(entriesOf(ledger, 'died')).toEqual(DEATHS);
      expect(entriesOf(ledger, 'ran')).toEqual(['refund', 'export', 'book']);
      expect(entriesOf(ledger, 'error')).toEqual([]);
      expect(await office.record(id)).toMatchObject({ status: 'approved', decisions: [{ by: 'manager' }] });
      const calls = await office.thread.calls();
      expect(calls.map(getToolName)).toEqual(['clerk', 'refund', 'export', 'book']);
      expect(calls.map((part) => getToolCallInfo(part).outcome ?? part.output)).toEqual([
        CLERK_ANSWER,
        // The process may have died before this result was stored.
        expect.toBeOneOf([null, 'unknown']),
        'orders.csv',
        'unknown',
      ]);
    },
  );

  it('runs a call once when a hundred managers approve it at once, over two processes', async () => {
    const [location, ledger] = [await database.create(), newLedger()];
    const offices = await Promise.all([startOffice(location, ledger), startOffice(location, ledger)]);
    const [{ thread, record }] = offices;
    await thread.run(say('Go'));
    const { id } = (await thread.lastCall()).approval!;

    const statuses = await Promise.all(
      Array.from({ length: 100 }, async (_item, index) => {
        const response = await offices[index % 2]!.approve(id, `manager-${index}`);
        return (await response.text(), response.status);
      }),
    );
    await untilExporting(thread);

    expect(statuses.toSorted((a, b) => a - b)).toEqual([200, ...Array<number>(99).fill(409)]);
    expect((await record(id)).decisions).toMatchObject([{ by: `manager-${statuses.indexOf(200)}` }]);
    expect([entriesOf(ledger, 'ran'), entriesOf(ledger, 'error')]).toEqual([['refund', 'export'], []]);
  }, 120_000);
});
