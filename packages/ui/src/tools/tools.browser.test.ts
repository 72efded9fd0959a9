import type { Page } from 'playwright-core';
import { tool } from 'toolchat';
import { expect, test } from 'vitest';
import { z } from 'zod';
import type { Scene } from '../test-support/chat-fixture.js';
import { violations } from '../test-support/browser.js';
import { button, describeInChromium, send, settle } from '../test-support/chat-page.js';
import { handlerThatCalls } from './test-support/chat-with-tools.js';
import { openEverything, openGallery } from './test-support/open-gallery.js';

const inputSchema = z.object({ amount: z.number() });
const tools = {
  pay: tool({ title: 'Send money', inputSchema, needsApproval: true, editable: true, execute: ({ amount }) => amount }),
  ask: tool({ inputSchema: z.object({}), outputSchema: z.object({ name: z.string(), age: z.number().optional() }) }),
  list: tool({ inputSchema: z.object({}), execute: () => [{ city: 'Oslo' }] }),
};
const pay = (amount: number) => ({ toolName: 'pay', input: { amount } });

const focused = (page: Page): Promise<string | undefined> => page.evaluate(() => document.activeElement?.className);
const modelRead = (page: Page): Promise<string[]> => page.locator('.tc-markdown code').allTextContents();
const states = (page: Page): Promise<unknown[]> =>
  page.locator('.tc-tool').evaluateAll((calls) => calls.map((call) => call.dataset.state));

describeInChromium('tool calls in Chromium', (pages) => {
  async function openChat(calls: Parameters<typeof handlerThatCalls>[1], scene: Scene = {}): Promise<Page> {
    return (await pages.open(scene, { handler: handlerThatCalls(tools, calls) })).page;
  }

  test.each(['light', 'dark'] as const)('axe finds nothing in any state: %s', async (colorScheme) => {
    const { page, errors } = await openGallery(pages, { colorScheme });
    expect(await violations(page)).toEqual([]);
    await openEverything(page);
    expect(await violations(page)).toEqual([]);
    expect(errors).toEqual([]);
  });

  test.each([undefined, 'rtl'] as const)('at 320 px nothing overflows, and no approval clips: %s', async (dir) => {
    const { page } = await openGallery(pages, { dir, viewport: { width: 320, height: 640 } });
    const overflowing = (): Promise<string[]> =>
      page
        .locator('.tc-tools, .tc-tool-row, .tc-tool-card, .tc-approval-input, .tc-approval-input *')
        .evaluateAll((all) =>
          all
            .filter((box) => box.clientWidth && box.scrollWidth > box.clientWidth + 4)
            .map((box) => box.outerHTML.slice(0, 200)),
        );
    expect(await overflowing()).toEqual([]);
    await openEverything(page);
    expect(await overflowing()).toEqual([]);
  });

  test('after minifying, chevrons turn when open and point the way the text runs', async () => {
    const { page } = await openGallery(pages, { dir: 'rtl', reducedMotion: 'reduce' });
    await openEverything(page);
    const turnOf = (selector: string): Promise<string> =>
      page
        .locator(`${selector} [data-icon=chevron]`)
        .first()
        .evaluate((icon) => getComputedStyle(icon).transform);

    expect(await turnOf('[data-scene=running]')).toBe('matrix(-1, 0, 0, 1, 0, 0)');
    expect(await turnOf('[data-scene=group]')).toBe('matrix(0, 1, -1, 0, 0, 0)');
    expect(await turnOf('[aria-sort=ascending]')).toBe('matrix(0, -1, 1, 0, 0, 0)');
  });

  test('an approval leaves the focus in the composer, and can be decided by keyboard alone', async () => {
    const page = await openChat([pay(1), pay(2)]);
    const composer = page.getByRole('textbox', { name: 'Message' });
    await composer.fill('Go');
    await page.keyboard.press('Enter');
    await expect.poll(() => page.getByRole('dialog').count()).toBe(2);
    await page.keyboard.press('Enter');
    expect(await composer.evaluate((element) => element === document.activeElement)).toBe(true);
    expect(await states(page)).toEqual(['approval-requested', 'approval-requested']);

    await button(page, 'Approve').first().focus();
    await page.keyboard.press('Enter');
    await expect.poll(() => focused(page)).toBe('tc-tool');
    await button(page, 'JSON').waitFor();
    await expect.poll(() => states(page)).toEqual(['output-available', 'approval-requested']);
    // Past the decided call's row and result, then Edit and the reason, to Deny.
    for (const key of ['Enter', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await expect.poll(() => modelRead(page)).toEqual([expect.stringMatching(/^ok 1, denied/)]);
    expect(await focused(page)).toBe('tc-tool');
  });

  test('a modal approval takes the focus, and neither Enter, Space nor Escape decides it', async () => {
    const page = await openChat([pay(1)], { approvals: 'modal' });
    await send(page, 'Go');
    await page.locator('dialog:modal').waitFor();
    expect(await focused(page)).toContain('tc-approval');
    expect(await violations(page)).toEqual([]);

    for (const key of ['Enter', 'Space', 'Escape']) await page.keyboard.press(key);
    await page.locator('dialog[open]:not(:modal)').waitFor();
    expect(await states(page)).toEqual(['approval-requested']);

    await page.getByRole('dialog', { name: 'Send money' }).getByRole('button', { name: 'Approve' }).click();
    await expect.poll(() => modelRead(page)).toEqual(['ok 1']);
  });

  test('modal approvals come one after another, and a double click decides only the first', async () => {
    const page = await openChat([pay(1), pay(2)], { approvals: 'modal' });
    await send(page, 'Go');
    await expect.poll(() => states(page)).toEqual(['approval-requested', 'approval-requested']);
    const modal = page.locator('dialog:modal');

    await modal.getByRole('button', { name: 'Approve' }).dblclick({ delay: 50 });
    await expect.poll(() => modal.textContent()).toContain('Amount2');
    await modal.getByRole('button', { name: 'Deny' }).click();

    await expect.poll(() => modelRead(page)).toEqual([expect.stringMatching(/^ok 1, denied/)]);
    expect(await focused(page)).not.toBe('');
  });

  test('the first wrong field stays in view when its form grows by the errors', async () => {
    const outputSchema = z.object(Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [name, z.string()])));
    const handler = handlerThatCalls({ ask: tool({ inputSchema: z.object({}), outputSchema }) }, [{ toolName: 'ask' }]);
    const { page } = await pages.open({}, { handler, viewport: { width: 360, height: 540 } });
    await send(page, 'Go');
    await button(page, 'Submit').waitFor();
    await button(page, 'Stop').waitFor({ state: 'hidden' });
    await settle(page);
    await button(page, 'Submit').click();
    await settle(page);
    const field = (await page.locator('[aria-invalid=true]:focus').boundingBox())!;
    expect(field.y).toBeGreaterThanOrEqual((await page.locator('.tc-viewport').boundingBox())!.y);
  });

  test('a number field that holds no number is an error, not a field left out', async () => {
    const page = await openChat([{ toolName: 'ask' }]);
    await send(page, 'Go');
    await page.getByLabel('Name').fill('Front desk');
    await page.getByLabel('Age', { exact: true }).pressSequentially('4e');
    await page.keyboard.press('Enter');
    await page.getByText('Enter a number.').waitFor();

    await page.keyboard.press('Backspace');
    await page.keyboard.press('Enter');
    await expect.poll(() => modelRead(page)).toEqual(['ok {"name":"Front desk","age":4}']);
  });

  test('when no further code can load, results are readable, approvals work and a form can be skipped', async () => {
    const page = await openChat([{ toolName: 'list' }, pay(1), { toolName: 'ask' }]);
    await page.route(/(json-view|schema-form).*\.js/, (route) => route.abort());
    await send(page, 'Go');

    await page.locator('.tc-fields').getByText('Oslo').waitFor();
    await button(page, 'Skip').click();
    await button(page, 'Approve').click();
    await expect.poll(() => modelRead(page)).toEqual([expect.stringMatching(/ok 1, error "Skipped/)]);
  });
});
