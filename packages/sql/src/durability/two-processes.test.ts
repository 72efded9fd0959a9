import { getToolCallInfo } from 'toolchat';
import { describe, expect, test } from 'vitest';
import { CLOSING, OPENING } from '../test-support/bank-app.js';
import { newLedger, startBank } from '../test-support/bank-servers.js';
import { databases } from '../test-support/databases.js';
import { answer, chunksOf, decide, eventsOf, say, textOf, type StreamEvent } from '../test-support/thread-client.js';

describe.for(databases)('two processes on $name', (database) => {
  const it = test.skipIf(database.isMissing);

  async function start() {
    const [location, ledger] = [await database.create(), newLedger()];
    const [first, second] = await Promise.all([startBank(location, ledger), startBank(location, ledger)]);
    return { ledger, first: first.thread, second: second.thread };
  }

  it('run a call once when it gets a hundred approvals at once', async () => {
    const { ledger, first, second } = await start();
    await first.run(say('pay rent'));
    const call = await first.lastCall();
    const repeated = decide(call, true);

    const endings = await Promise.all(
      Array.from({ length: 100 }, async (_item, index) => {
        // A repeat joins the run, or gets a page once that is over. One with a reason of its own is a rival.
        const command =
          index % 4 < 2 ? repeated : answer({ id: call.approval!.id, approved: true, reason: `${index}` });
        const response = await (index % 2 ? first : second).post(command);
        const isStream = response.headers.get('content-type')?.startsWith('text/event-stream');
        return isStream ? (await chunksOf(response)).at(-1)?.type : (await response.text(), response.status);
      }),
    );

    expect(endings).toContain('finish');
    // A repeat that joins another process's run just as it ends gets the opening page, and no more.
    for (const ending of endings) expect(ending).toBeOneOf(['finish', 'data-toolchat-page', 200, 409]);
    expect(ledger.entries).toEqual(['rent']);
    expect(await second.calls()).toMatchObject([{ state: 'output-available', output: 'Receipt for rent' }]);
  });

  it('act on whichever comes first of an approval and a denial', async () => {
    const { ledger, first, second } = await start();
    const paid: string[] = [];
    for (let round = 0; round < 10; round++) {
      await first.run(say(`pay bill-${round}`));
      const call = await second.lastCall();
      const approves = round % 2 === 0;
      const responses = await Promise.all([first.post(decide(call, approves)), second.post(decide(call, !approves))]);
      await Promise.all(responses.map((response) => response.text()));

      expect(responses.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
      const approved = responses[0].ok === approves;
      if (approved) paid.push(`bill-${round}`);
      expect(await first.lastCall()).toMatchObject({ approval: { approved } });
    }
    expect(ledger.entries).toEqual(paid);
  });

  it("resume each other's run from any cut", async () => {
    const { ledger, first, second } = await start();
    const unbroken: StreamEvent[] = [];
    const resumed: Promise<Response>[] = [];
    for await (const event of eventsOf(await first.post(say('book slow-room')))) {
      // The page that opens the stream is not part of the run.
      if (!event.id) continue;
      unbroken.push(event);
      if (event.chunk.type !== 'finish') resumed.push(second.resume(event.id));
      // The action waits until every reader so far is following.
      if (event.chunk.type === 'tool-input-available') await Promise.all(resumed).then(() => ledger.release());
    }

    const chunks = unbroken.map(({ chunk }) => chunk);
    expect(textOf(chunks)).toBe(OPENING + CLOSING);
    for (const [index, response] of resumed.entries()) {
      expect(await chunksOf(await response)).toEqual(chunks.slice(index + 1));
    }
  });

  it("stop each other's run", async () => {
    const { ledger, first, second } = await start();
    const running = first.run(say('book slow-room'));
    await expect.poll(() => ledger.entries).toEqual(['slow-room']);

    expect((await second.stop()).status).toBe(204);
    expect((await running).at(-1)).toMatchObject({ type: 'abort' });
    expect(getToolCallInfo(await second.lastCall()).outcome).toBe('unknown');
    expect(textOf(await second.run(say('Thanks')))).toBe(CLOSING);
  });
});
