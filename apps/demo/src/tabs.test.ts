import { expect, test } from 'vitest';
import { describeDemo } from './test-support/browser-suite.js';
import { Tab } from './test-support/tab.js';

// A browser keeps six connections to a host over HTTP/1.1, which is what the demo speaks, and all its tabs share them.
describeDemo('several tabs and chats', (demo) => {
  test('queued messages show in a second tab, outlive the first, and go out in order', async () => {
    const tab = await demo.visit();
    demo.model.holdAt('A small server');
    await tab.send('Explain server-sent events');
    await tab.sees('A small server');
    const second = await tab.duplicate();
    for (const city of ['Oslo', 'Lima']) await tab.send(`Weather in ${city}`);
    const queued = (): Promise<string[]> => second.page.locator('.tc-queued bdi').allTextContents();
    await expect.poll(queued, { timeout: 20_000 }).toEqual(['Weather in Oslo', 'Weather in Lima']);

    await tab.page.reload();
    await tab.button('Withdraw').nth(1).waitFor();
    expect(await tab.composer.inputValue()).toBe('');
    await tab.page.close();
    demo.model.release();
    await second.gets('in Lima, going by');
    const sent = await second.page.locator('.tc-bubble').allTextContents();
    expect(sent).toEqual(['Explain server-sent events', 'Weather in Oslo', 'Weather in Lima']);
  });

  test('eight tabs each send, and each list all eight chats', { timeout: 180_000 }, async () => {
    const first = await demo.visit();
    await first.send('Weather in Oslo');
    await first.gets('in Oslo, going by');
    const tabs = [first];
    for (const city of ['Lima', 'Rome', 'Cairo', 'Delhi', 'Paris', 'Seoul', 'Quito']) {
      const tab = await Tab.open(first.page.context(), '/');
      tabs.push(tab);
      await tab.send(`Weather in ${city}`);
      await tab.gets(`in ${city}, going by`);
    }
    for (const tab of tabs) await tab.page.locator('.tc-thread-item').nth(7).waitFor();
  });

  test('eight tabs on one running reply can still stop it', { timeout: 180_000 }, async () => {
    const first = await demo.visit();
    demo.model.holdAt('A small server');
    await first.send('Explain server-sent events');
    const tabs = [first];
    while (tabs.length < 8) {
      await tabs.at(-1)!.sees('A small server');
      await tabs.at(-1)!.setHidden(true);
      tabs.push(await first.duplicate());
    }
    await tabs[7]!.sees('A small server');
    await tabs[7]!.button('Stop').click();
    for (const tab of tabs) {
      await tab.setHidden(false);
      await tab.gets('This reply was stopped.');
    }
  });

  test(
    'seven visible tabs can each begin a long reply, and each gets the whole of it',
    { timeout: 180_000 },
    async () => {
      const first = await demo.visit();
      const tabs: Tab[] = [];
      while (tabs.length < 7) {
        const tab = tabs.length === 0 ? first : await Tab.open(first.page.context(), '/');
        tabs.push(tab);
        demo.model.holdAt('A small server');
        await tab.send('Explain server-sent events');
        await tab.sees('A small server');
      }
      demo.model.release();
      for (const tab of tabs) await tab.gets('HTML standard');
    },
  );

  test('a streaming chat can be left and opened again six times, and is marked meanwhile', async () => {
    const tab = await demo.visit();
    demo.model.holdAt('A small server');
    await tab.send('Explain server-sent events');
    await tab.sees('A small server');
    const running = tab.page.getByRole('button', { name: 'Explain server-sent events', description: 'Replying' });
    for (let round = 0; round < 7; round++) {
      await tab.button('New chat').click();
      await tab.page.getByText('How can I help?').waitFor();
      await running.click();
      await tab.sees('A small server');
    }
    await tab.button('New chat').click();
    await tab.send('Weather in Oslo');
    await tab.gets('in Oslo, going by');

    await running.click();
    demo.model.release();
    await tab.gets('HTML standard');
    await running.waitFor({ state: 'detached' });
  });
});
