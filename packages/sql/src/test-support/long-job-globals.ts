// What the example of docs/long-jobs.md declares and leaves to the app.
import { once } from 'node:events';
import { scriptedModel } from 'toolchat/testing';

/** The year 1999 fails. Any other waits in March for a word from the test. */
async function exportMonth(year: number, month: number): Promise<number> {
  if (year === 1999) throw new Error('This failure is part of a test.');
  process.send?.({ year, month });
  if (month === 3) await once(process, 'message');
  return 100;
}

const model = scriptedModel(({ lastUserText, toolResults: [result] }) =>
  result
    ? `Process ${process.pid} read ${JSON.stringify(result.output)}`
    : { toolCalls: [{ toolName: 'exportOrders', input: { year: Number(lastUserText) } }] },
);

Object.assign(globalThis, { model, exportMonth, signIn: async () => 'person' });
