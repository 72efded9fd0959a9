import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { violations } from '../test-support/browser.js';
import { button, describeInChromium, mount, send } from '../test-support/chat-page.js';
import { chatServer } from '../test-support/chat-server.js';

describeInChromium('ChatApp and ChatPopup, in Chromium', (pages) => {
  const focused = (page: Page) =>
    page.evaluate(() => document.activeElement?.getAttribute('aria-label') ?? document.activeElement?.textContent);

  test('a reload keeps the thread and the draft', async () => {
    const { page, errors } = await pages.open({}, { handler: chatServer().handler });
    await send(page, 'Hi');
    await page.getByRole('article').getByText('Reply 1 to Hi').waitFor();
    await page.getByRole('textbox').fill('Half a thought');
    await page.reload();
    await mount(page, {});

    await page.getByRole('article').getByText('Reply 1 to Hi').waitFor();
    expect(await page.getByRole('textbox').inputValue()).toBe('Half a thought');
    expect(errors).toEqual([]);
  });

  test('scrolling up loads a stored thread to its start', async () => {
    const server = chatServer();
    await server.addThread('long', 'Long', 130);
    const { page } = await pages.open({ id: 'long' }, { handler: server.handler });
    const scrollUp = () =>
      page.locator('.tc-viewport').evaluate((viewport) => {
        viewport.scrollTop = 0;
        return viewport.querySelectorAll('article').length;
      });
    await expect.poll(scrollUp, { timeout: 30_000 }).toBe(130);
  });

  test.each(['light', 'dark'] as const)('the sidebar and its menu work by keyboard, in %s', async (colorScheme) => {
    const server = chatServer();
    await server.addThread('trip', 'Trip');
    const { page, errors } = await pages.open({ kind: 'ChatApp' }, { handler: server.handler, colorScheme });
    await button(page, 'Trip').press('Enter');
    expect(await focused(page)).toBe('Message');

    await button(page, 'Options for Trip').press('Enter');
    expect(await focused(page)).toBe('Rename');
    expect(await violations(page)).toEqual([]);
    for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    expect(await focused(page)).toBe('Cancel');
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    expect(await focused(page)).toBe('Options for Trip');
    expect(errors).toEqual([]);
  });

  test('on a narrow screen the sidebar is a drawer', async () => {
    const server = chatServer();
    await server.addThread('trip', 'Trip');
    const { page } = await pages.open(
      { kind: 'ChatApp' },
      { handler: server.handler, viewport: { width: 320, height: 600 } },
    );
    expect(await page.getByRole('navigation').count()).toBe(0);

    await button(page, 'Show chats').click();
    await button(page, 'Options for Trip').click();
    await page.keyboard.press('Escape');
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    expect(await focused(page)).toBe('Show chats');

    await button(page, 'Show chats').click();
    await button(page, 'Trip').click();
    await page.getByText('Answer 1').waitFor();
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('the popup loads nothing until it opens, and Escape gives the focus back', async () => {
    const server = chatServer();
    await server.addThread('long', 'Long', 40);
    const { page } = await pages.open(
      { kind: 'ChatPopup', id: 'long' },
      { handler: server.handler, body: '<div id="root"></div>' },
    );
    expect(server.requests).toBe(0);

    await button(page, 'Open chat').press('Enter');
    await page.getByText('Answer 39').waitFor();
    expect(await focused(page)).toBe('Message');
    expect(await violations(page)).toEqual([]);

    await page.keyboard.type('Kept');
    await page.keyboard.press('Escape');
    expect(await focused(page)).toBe('Open chat');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('textbox').inputValue()).toBe('Kept');
    await expect.poll(async () => (await page.getByText('Answer 39').boundingBox())?.y).toBeLessThan(500);
    expect(await page.getByRole('article').count()).toBeLessThan(40);
  });
});
