import { createChatHandler, importThread, memoryStore } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { button, describeInChromium, mount, settle } from '../test-support/chat-page.js';
import { conversation, textMessage } from '../test-support/manual-transport.js';

describeInChromium('versions and search results, in Chromium', (pages) => {
  test('a search shows its line, and opens the thread there, on an earlier page or another branch', async () => {
    const store = memoryStore();
    const messages = conversation(140).with(31, textMessage('m31', 'assistant', 'Take the funicular up the hill.'));
    await importThread(store, { user: 'person', id: 'long', title: 'Trip', messages });
    const handler = createChatHandler({ model: scriptedModel(() => 'Another answer'), store, user: () => 'person' });
    const { page } = await pages.open({ kind: 'ChatApp' }, { handler });

    async function findAndOpen(search: string, line: string): Promise<void> {
      await page.getByRole('searchbox').fill(search);
      await page.getByRole('button', { name: 'Trip', description: line, exact: true }).click();
      const found = page.locator('[data-match]').filter({ hasText: line });
      await found.waitFor();
      await settle(page);
      expect((await found.boundingBox())?.y).toSatisfy((y: number) => y > 0 && y < 500);
    }

    await findAndOpen('funic', 'Take the funicular up the hill.');
    expect(await page.locator('.tc-snippet mark').innerText()).toBe('funic');
    await page.locator('[data-match]').getByRole('button', { name: 'Regenerate' }).click();
    await page.getByRole('article').getByText('Another answer').waitFor();
    await button(page, 'Stop').waitFor({ state: 'hidden' });
    await findAndOpen('answer 41', 'Answer 41');
  });

  test.each([30, 150])('switching to a version with %i messages leaves the view where it is', async (length) => {
    const store = memoryStore();
    await importThread(store, { user: 'person', id: 'long', messages: conversation(length) });
    const handler = createChatHandler({ model: scriptedModel(() => 'Another answer'), store, user: () => 'person' });
    const { page } = await pages.open({ id: 'long' }, { handler });
    const question = page.getByRole('article').filter({ has: page.getByText('Question 14', { exact: true }) });
    await expect
      .poll(
        () =>
          page
            .locator('.tc-viewport')
            .evaluate((viewport) => viewport.scrollTo(0, 0))
            .then(() => question.count()),
        { timeout: 30_000 },
      )
      .toBe(1);
    await question.getByRole('button', { name: 'Edit message' }).click();
    await button(page, 'Save').click();
    await page.getByRole('article').getByText('Another answer').waitFor();
    await button(page, 'Stop').waitFor({ state: 'hidden' });
    await settle(page);

    const before = await question.boundingBox();
    await button(page, 'Previous version').click();
    await page.getByText('Answer 15', { exact: true }).waitFor();
    await settle(page);
    expect((await question.boundingBox())?.y).toBe(before!.y);

    await page.reload();
    await mount(page, { id: 'long' });
    await page.getByText(`Answer ${length - 1}`).waitFor();
  });
});
