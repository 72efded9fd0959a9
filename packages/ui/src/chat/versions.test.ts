import { createChatHandler, importThread, memoryStore } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { button, describeInChromium, mount, settle } from '../test-support/chat-page.js';
import { conversation } from '../test-support/manual-transport.js';

describeInChromium('versions, in Chromium', (pages) => {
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
