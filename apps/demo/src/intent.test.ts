import { expect, test } from 'vitest';
import { describeDemo } from './test-support/browser-suite.js';
import type { Demo } from './test-support/start-demo.js';
import type { Tab } from './test-support/tab.js';

describeDemo('what the person sees is what happens', defineTests, /ERR_INTERNET_DISCONNECTED/);

async function approveOffline(tab: Tab): Promise<void> {
  await tab.send('Send 250 to Sam');
  await tab.button('Approve').waitFor();
  await tab.button('Stop').waitFor({ state: 'hidden' });
  await tab.page.context().setOffline(true);
  await tab.button('Approve').click();
  await tab.page.getByText('Your approval was not sent.').waitFor();
  await tab.page.context().setOffline(false);
}

function defineTests(demo: Demo): void {
  test.for(['/', '/custom'])('on %s, Approve while offline and then a message moves no money', async (path) => {
    const tab = await demo.visit(path);
    await approveOffline(tab);
    await tab.send('Never mind');
    await tab.gets('I am a scripted model');
    await tab.page.reload();
    await tab.sees(/skipped/i);
    expect(await tab.balance.innerText()).toBe('$5,000.00');
  });

  test('an approval that was not sent is still marked after a reload, and its button sends it', async () => {
    const tab = await demo.visit();
    await approveOffline(tab);
    await tab.page.reload();
    await tab.page.getByText('Your approval was not sent.').waitFor();
    expect(await tab.balance.innerText()).toBe('$5,000.00');
    await tab.button('Approve').click();
    await tab.gets('which leaves $4,750.00');
  });

  test('Stop leaves a mark, and the rows of a table, that outlive a reload', async () => {
    const tab = await demo.visit();
    demo.model.holdAt('Browse a');
    await tab.send('Plan 5 days in Rome');
    await tab.sees('Browse a');
    const rows = await tab.replies.getByRole('row').count();
    await tab.button('Stop').click();
    await tab.gets('This reply was stopped.');
    expect(await tab.replies.getByRole('row').count()).toBe(rows);

    await tab.page.reload();
    await tab.gets('This reply was stopped.');
    expect(await tab.replies.getByRole('row').count()).toBe(rows);
    await tab.sees('Browse a');
  });
}
