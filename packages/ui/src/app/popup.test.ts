import type { Page } from 'playwright-core';
import { tool } from 'toolchat';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { violations } from '../test-support/browser.js';
import { button, describeInChromium, mount, send } from '../test-support/chat-page.js';
import { handlerThatCalls } from '../tools/test-support/chat-with-tools.js';

const body = '<button>Before</button><div id="root"></div><button>After</button>';
const isFocusInPanel = (page: Page): Promise<boolean> =>
  page.evaluate(() => !!document.activeElement?.closest('.tc-panel'));

describeInChromium('ChatPopup, in Chromium', (pages) => {
  test.each([
    [360, true],
    [1280, false],
  ])('at %i px, whether Tab stays inside is %s', async (width, staysInside) => {
    const { page } = await pages.open({ kind: 'ChatPopup', history: 2 }, { body, viewport: { width, height: 700 } });
    await button(page, 'Open chat').click();
    const inside: boolean[] = [];
    for (const key of [...Array<string>(12).fill('Tab'), ...Array<string>(12).fill('Shift+Tab')]) {
      await page.keyboard.press(key);
      inside.push(await isFocusInPanel(page));
    }
    expect(inside.every(Boolean)).toBe(staysInside);
    expect(await page.getByRole('dialog').getAttribute('aria-modal')).toBe(staysInside ? 'true' : null);
  });

  test('a closed popup says that an approval waits, also after a reload', async () => {
    const pay = tool({ inputSchema: z.object({}), needsApproval: true, execute: () => 'paid' });
    const handler = handlerThatCalls({ pay }, [{ toolName: 'pay', input: {} }]);
    const { page } = await pages.open({ kind: 'ChatPopup' }, { body, handler });
    const waiting = page.getByRole('button', { name: 'Open chat', description: 'The assistant is waiting for you' });
    await button(page, 'Open chat').click();
    await send(page, 'Pay');
    await button(page, 'Approve').waitFor();
    await button(page, 'Close chat').click();
    await waiting.waitFor();
    expect(await violations(page)).toEqual([]);

    await page.reload();
    await mount(page, { kind: 'ChatPopup' });
    await waiting.click();
    await button(page, 'Approve').click();
    await page.getByRole('article').getByText('Results').waitFor();
    await button(page, 'Close chat').click();
    expect(await page.locator('[data-waiting]').count()).toBe(0);
  });
});
