// KILL_ROUNDS=200 runs a longer series, and KILL_SEED a different one.
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { getToolCallInfo, type UIMessageChunk } from 'toolchat';
import { describe, expect, test } from 'vitest';
import { isSettled, toolCallsOf, type AnyToolUIPart, type PostedCommand } from '#core';
import { CLOSING, type Ledger } from '../test-support/bank-app.js';
import { newLedger, startBank } from '../test-support/bank-servers.js';
import { databases } from '../test-support/databases.js';
import { decide, eventsOf, regenerate, say, textOf, ThreadClient } from '../test-support/thread-client.js';

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 4);
const SEED = Number(process.env.KILL_SEED ?? 1);
const LEASE_MS = 200;
const THREADS = 6;

const action = fc.constantFrom('approve', 'approve', 'deny', 'book', 'talk');
const person = fc.record({
  actions: fc.array(action, { minLength: 8, maxLength: 8 }),
  afterwards: fc.constantFrom('resend', 'retry', 'nothing'),
});
const round = fc.record({
  killAfterMs: fc.integer({ min: 0, max: 400 }),
  people: fc.array(person, { minLength: THREADS, maxLength: THREADS }),
});

/** What one person's browser knows when the process dies. */
interface Witness {
  threadId: string;
  acknowledged: PostedCommand[];
  seen: UIMessageChunk[];
  lastSent?: PostedCommand;
}

async function converse(thread: ThreadClient, actions: string[], witness: Witness): Promise<void> {
  async function send(command: PostedCommand): Promise<void> {
    witness.lastSent = command;
    const response = await thread.post(command);
    if (response.ok) witness.acknowledged.push(command);
    for await (const { chunk } of eventsOf(response)) witness.seen.push(chunk);
  }

  for (const [index, action] of actions.entries()) {
    const reference = `${thread.id}-${index}`;
    if (action === 'talk') await send(say('Hello'));
    else if (action === 'book') await send(say(`book ${reference}`));
    else {
      await send(say(`pay ${reference}`));
      await send(decide(await thread.lastCall(), action === 'approve'));
    }
  }
}

const referenceOf = (call: AnyToolUIPart): unknown => (call.input as { reference?: string } | undefined)?.reference;
const isUnknown = (call: AnyToolUIPart): boolean => getToolCallInfo(call).outcome === 'unknown';

async function waitUntilIdle(thread: ThreadClient): Promise<void> {
  await expect.poll(() => thread.isRunning()).toBe(false);
}

/** Checks the thread against what the person saw and what really ran. Says how its last run ended. */
async function checkRecovered(thread: ThreadClient, witness: Witness, ledger: Ledger): Promise<string> {
  await waitUntilIdle(thread);
  const { messages, run } = await thread.load();
  const calls = messages.flatMap(toolCallsOf);
  const approvals = calls.map((call) => call.approval);

  for (const command of witness.acknowledged) {
    if (command.type === 'send') expect(messages).toContainEqual(expect.objectContaining(command.message));
    if (command.type === 'answer') expect(approvals).toContainEqual(expect.objectContaining(command.answers[0]));
  }
  for (const chunk of witness.seen) {
    if (chunk.type !== 'tool-output-available') continue;
    expect(calls).toContainEqual(expect.objectContaining({ toolCallId: chunk.toolCallId, output: chunk.output }));
  }

  const begun = ledger.entries.filter((reference) => reference.startsWith(`${thread.id}-`));
  for (const reference of begun) {
    const call = calls.find((each) => referenceOf(each) === reference)!;
    expect(call.state === 'output-available' || isUnknown(call), `${reference} began`).toBe(true);
    if (call.type === 'tool-pay') expect(call.approval?.approved).toBe(true);
  }
  for (const call of calls) if (call.state === 'output-available') expect(begun).toContain(referenceOf(call));

  expect(run?.error).toBeUndefined();
  expect(messages.at(-1)!.parts.at(-1)).toSatisfy(
    (part) => part.state === 'approval-requested' || (part.state === 'done' && part.text === CLOSING),
  );
  return calls.some(isUnknown) ? 'finished, with an unknown outcome' : 'finished';
}

/** A new version of such a reply rightly books again, since that tool needs no approval. */
async function endsWithBooking(thread: ThreadClient): Promise<boolean> {
  return toolCallsOf((await thread.load()).messages.at(-1)!).some(({ type }) => type === 'tool-book');
}

async function carryOn(thread: ThreadClient, witness: Witness, afterwards: string, ending: string): Promise<void> {
  if (afterwards === 'resend') {
    const response = await thread.post(witness.lastSent!);
    expect(response.status, await response.text()).toBeOneOf([200, 409]);
  } else if (afterwards === 'retry' && ending !== 'not begun' && !(await endsWithBooking(thread))) {
    expect((await thread.run(regenerate())).at(-1)).toMatchObject({ type: 'finish' });
  }
  expect(textOf(await thread.run(say('Thanks')))).toBe(CLOSING);
  expect((await thread.calls()).filter((call) => !isSettled(call))).toEqual([]);
}

describe.for(databases)('SIGKILL on $name', (database) => {
  const it = test.skipIf(database.isMissing);

  it('during an approved action ends it as unknown, the reply goes on with no click, and nothing runs it again', async () => {
    const [location, ledger] = [await database.create(), newLedger()];
    const [victim, { thread }] = await Promise.all([
      startBank(location, ledger, LEASE_MS),
      startBank(location, ledger),
    ]);
    await victim.thread.run(say('pay slow-rent'));
    const approval = decide(await victim.thread.lastCall(), true);
    const cut = expect(victim.thread.run(approval)).rejects.toThrow('terminated');
    await expect.poll(() => ledger.entries).toEqual(['slow-rent']);
    await victim.kill();
    await cut;

    await waitUntilIdle(thread);
    const { messages, run } = await thread.load();
    expect(run?.error).toBeUndefined();
    expect(messages.at(-1)!.parts.at(-1)).toMatchObject({ text: CLOSING });
    expect(await thread.lastCall()).toSatisfy(isUnknown);
    expect((await thread.post(approval)).status).toBe(200);
    expect((await thread.post(decide(await thread.lastCall(), true))).status).toBe(409);
    // The model asks for it again, which takes a new approval.
    expect((await thread.run(regenerate())).at(-1)).toMatchObject({ type: 'finish' });
    expect(textOf(await thread.run(say('Thanks')))).toBe(CLOSING);
    expect(ledger.entries).toEqual(['slow-rent']);
  });

  it('at random points loses nothing and repeats nothing', { timeout: ROUNDS * 30_000 }, async ({ annotate }) => {
    const [location, ledger] = [await database.create(), newLedger()];
    const rounds = fc.sample(round, { seed: SEED, numRuns: ROUNDS, unbiased: true });
    const endings: Record<string, number> = {};
    let bank = await startBank(location, ledger, LEASE_MS);

    for (const [number, { killAfterMs, people }] of rounds.entries()) {
      const witnesses = people.map((_person, index): Witness => ({
        threadId: `round${number}x${index}`,
        acknowledged: [],
        seen: [],
      }));
      const conversations = Promise.allSettled(
        witnesses.map((witness, index) =>
          converse(new ThreadClient(bank.server, witness.threadId), people[index]!.actions, witness),
        ),
      );
      await setTimeout(killAfterMs);
      await bank.kill();
      // `fetch` reports a lost connection as a TypeError. Anything else went wrong before the kill.
      for (const result of await conversations) {
        if (result.status === 'rejected' && !(result.reason instanceof TypeError)) throw result.reason;
      }

      bank = await startBank(location, ledger, LEASE_MS);
      await Promise.all(
        witnesses.map(async (witness, index) => {
          const thread = new ThreadClient(bank.server, witness.threadId);
          const hasBegun = witness.acknowledged.length > 0 || (await thread.exists());
          const ending = hasBegun ? await checkRecovered(thread, witness, ledger) : 'not begun';
          endings[ending] = (endings[ending] ?? 0) + 1;
          await carryOn(thread, witness, people[index]!.afterwards, ending);
        }),
      );
      expect(ledger.entries).toEqual([...new Set(ledger.entries)]);
    }
    await annotate(`${ROUNDS} kills, ${ledger.entries.length} actions, threads: ${JSON.stringify(endings)}`);
  });
});
