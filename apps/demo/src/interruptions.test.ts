import { expect, test, vi } from 'vitest';
import { describeDemo } from './test-support/browser-suite.js';
import type { Demo } from './test-support/start-demo.js';
import type { Tab } from './test-support/tab.js';

const textOf = (tab: Tab): Promise<string | null> => tab.replies.locator('.tc-markdown').textContent();

// Chromium logs every refusal, and a 409 is how the handler tells a tab that another was first.
describeDemo('interruptions', defineTests, /status of 409/);

function defineTests(demo: Demo): void {
  test('a reload and a second tab in the middle of a reply both get the text of an unbroken one', async () => {
    const unbroken = await demo.visit();
    await unbroken.send('Explain server-sent events');
    await unbroken.gets('HTML standard');

    const tab = await demo.visit();
    demo.model.holdAt('How a stream resumes');
    await tab.send('Explain server-sent events');
    await tab.sees('How a stream resumes');
    const second = await tab.duplicate();
    await tab.page.reload();
    for (const each of [tab, second]) await each.sees('How a stream resumes');

    demo.model.release();
    for (const each of [tab, second]) {
      await each.gets('HTML standard');
      expect(await textOf(each)).toBe(await textOf(unbroken));
    }
  });

  test('an approval outlives a reload, and so does the reply that follows it', async () => {
    const tab = await demo.visit();
    await tab.send('Send 250 to Sam');
    await tab.button('Approve').waitFor();
    await tab.page.reload();
    demo.model.holdAt('I sent $');
    await tab.button('Approve').dblclick();
    await tab.sees('I sent');
    await tab.page.reload();
    await tab.sees('I sent');
    demo.model.release();
    await tab.gets('I sent $250.00 to Sam, which leaves $4,750.00.');
    expect(await tab.balance.innerText()).toBe('$4,750.00');
  });

  test('two tabs that both approve make one transfer', async () => {
    const tab = await demo.visit();
    await tab.send('Send 250 to Sam');
    await tab.button('Approve').waitFor();
    const tabs = [tab, await tab.duplicate()];

    // Neither decision reaches the server until both are made.
    const held: Array<() => Promise<void>> = [];
    await tab.page.context().route('**/api/chat', (route) => void held.push(() => route.continue()), { times: 2 });
    for (const each of tabs) await each.button('Approve').click();
    await expect.poll(() => held.length).toBe(2);
    await Promise.all(held.map((send) => send()));

    for (const each of tabs) {
      await each.gets('which leaves $4,750.00');
      await expect.poll(() => each.balance.innerText()).toBe('$4,750.00');
      expect(await each.page.locator('.receipt').count()).toBe(1);
    }
  });

  test('with two tabs a browser tool runs once, and loading the history runs nothing', async () => {
    const tab = await demo.visit();
    const readClock = vi.fn();
    const context = tab.page.context();
    await context.exposeFunction('readClock', readClock);
    await context.addInitScript(`Date.prototype.toLocaleTimeString = () => (readClock(), '12:34')`);
    await tab.page.reload();

    demo.model.holdAt('{}');
    await tab.send('What time is it here?');
    const tabs = [tab, await tab.duplicate()];
    for (const each of tabs) await each.page.locator('[data-tool=localTime]').waitFor();
    demo.model.release();
    for (const each of tabs) await each.gets('It is 12:34');
    await tab.page.reload();
    await tab.gets('It is 12:34');
    expect(readClock).toHaveBeenCalledOnce();
  });

  test('Stop in one tab ends the reply in both, keeps its text, and lets the chat go on', async () => {
    const tab = await demo.visit();
    demo.model.holdAt('A small server');
    await tab.send('Explain server-sent events');
    const second = await tab.duplicate();
    await second.sees('A small server');
    await second.press(second.button('Stop'));
    await tab.gets('A small server');
    demo.model.release();

    await tab.send('Weather in Oslo');
    for (const each of [tab, second]) await each.gets('in Oslo, going by');
    await tab.page.reload();
    await tab.sees('A small server');
    expect(await tab.replies.first().innerText()).not.toContain('HTML standard');
  });

  test('a reply goes on while another chat is open, and its transfer still shows in the balance', async () => {
    const tab = await demo.visit();
    demo.model.holdAt('Sam');
    await tab.send('Send 20 to Sam');
    await tab.page.waitForURL(/thread=/);
    await tab.button('New chat').click();
    await tab.page.getByText('How can I help?').waitFor();
    demo.model.release();
    await expect.poll(() => tab.balance.innerText()).toBe('$4,980.00');
    await tab.page.goBack();
    await tab.gets('I sent $20.00');
  });

  test('Retry after a failure does not repeat the transfer', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const tab = await demo.visit();
    await tab.send('Send 250 to Sam');
    await tab.button('Approve').waitFor();
    demo.model.failOnce();
    await tab.button('Approve').click();
    await tab.press(tab.button('Retry'));
    await tab.gets('which leaves $4,750.00');
    expect(log).toHaveBeenCalledOnce();
    log.mockRestore();
  });

  test("a link to someone else's thread shows nothing of it", async () => {
    const tab = await demo.visit();
    await tab.send('Weather in Oslo');
    await tab.gets('in Oslo, going by');
    const stranger = await demo.visit(tab.page.url());
    await stranger.page.getByText('How can I help?').waitFor();
    expect(await stranger.page.locator('body').innerText()).not.toContain('Oslo');
    // The page asks once more if its feed connects before it is closed.
    expect([...new Set(await demo.closePages())]).toEqual([expect.stringContaining('status of 404')]);
  });
}
