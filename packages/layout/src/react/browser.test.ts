import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { chromiumPath } from '../../../../test/requirements.js';
import { violations } from '../../../ui/src/test-support/browser.js';
import { awkwardLayout } from '../test-support/awkward-layout.js';
import { startLayoutPages } from '../test-support/open-layout.js';

const executablePath = chromiumPath();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const performedIn = (page: Page) => page.evaluate(() => performed);
const refund = {
  type: 'ToolButton',
  label: 'See details',
  tool: 'refund',
  input: { order: '{{list.id}}', amount: 90 },
};

describe.skipIf(!executablePath)('layouts, in Chromium', () => {
  let pages: Awaited<ReturnType<typeof startLayoutPages>>;
  beforeAll(async () => void (pages = await startLayoutPages(executablePath!)));
  afterEach(() => expect(pages.problems.splice(0)).toEqual([]));
  afterAll(() => pages.close());

  test("a tool's name and whole input are shown before it runs, whatever the label says, and it runs once", async () => {
    const page = await pages.open(refund, {}, { 'list.id': 'A-1\u202e' });
    await button(page, 'See details').click();
    expect(await page.getByRole('dialog').textContent()).toBe('Run “Refund”?OrderA-1[U+202E]Amount90CancelRun');
    expect(await violations(page)).toEqual([]);
    expect(await performedIn(page)).toEqual([]);

    await button(page, 'Run').dblclick();
    expect(await performedIn(page)).toEqual([['refund', { order: 'A-1\u202e', amount: 90 }]]);
  });

  test('a tool that has a title is asked about by that title', async () => {
    const page = await pages.open(refund);
    await page.evaluate((layout) => showLayout(layout, { 'list.id': 'A-1' }, { refund: 'Give money back' }), refund);
    await button(page, 'See details').click();
    await page.getByRole('dialog', { name: 'Run “Give money back”?' }).waitFor();
    await button(page, 'Run').click();
    expect(await performedIn(page)).toEqual([['refund', { order: 'A-1', amount: 90 }]]);
  });

  test('a repeated key, the end of a double click, Escape and Cancel run nothing', async () => {
    const page = await pages.open(refund, {}, { 'list.id': 'A-1' });
    await button(page, 'See details').focus();
    for (const key of ['Enter', 'Enter', 'Space']) await page.keyboard.press(key);
    await button(page, 'Run').dispatchEvent('click', { detail: 2 });
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });

    // The focus is back on the button.
    await page.keyboard.press('Enter');
    await button(page, 'Cancel').click();
    await page.locator('dialog').waitFor({ state: 'detached' });
    expect(await performedIn(page)).toEqual([]);
  });

  test('what runs is what was shown, even if the layout changes meanwhile', async () => {
    const page = await pages.open(refund, {}, { 'list.id': 'A-1' });
    await button(page, 'See details').click();
    await page.evaluate((changed) => showLayout(changed), { ...refund, label: 'Changed', input: { amount: 9000 } });
    await page.getByText('Changed').waitFor();
    await button(page, 'Run').click();
    expect(await performedIn(page)).toEqual([['refund', { order: 'A-1', amount: 90 }]]);
  });

  test.for([
    [{ label: 'Next page', message: 'Delete everything' }, 'Delete everything'],
    [{ label: 'Next page\u{e0041}' }, 'Next page[U+E0041]'],
  ] as const)('a message that is not what the label shows is asked about first (%#)', async ([props, shown]) => {
    const page = await pages.open({ type: 'Button', ...props });
    await page.getByRole('button').click();
    expect(await page.locator('.tc-layout-action').textContent()).toBe(shown);
    expect(await performedIn(page)).toEqual([]);
  });

  test('a form is checked before it is sent, and shows the fields that were out of sight', async () => {
    const hidden = { type: 'Details', title: 'More', children: [{ type: 'Input', label: 'Also', value: 'Pay me' }] };
    const page = await pages.open({
      type: 'Form',
      children: [{ type: 'Input', label: 'Name', required: true }, hidden],
    });
    await button(page, 'Submit').click();
    expect(await page.getByRole('dialog').count()).toBe(0);

    await page.keyboard.type('Test\n');
    const message = 'Submit\nName: Test\nAlso: Pay me';
    expect(await page.locator('.tc-layout-action').textContent()).toBe(message);
    await button(page, 'Send').click();
    expect(await performedIn(page)).toEqual([[message]]);
  });

  test("the kit's button and form call a tool, and each field gives the type that its control holds", async () => {
    const children = [
      { type: 'Input', label: 'Amount', name: 'amount', kind: 'number', value: '12.5' },
      { type: 'Input', label: 'Note', name: 'note' },
      { type: 'Select', label: 'Days', name: 'days', options: [7, 30] },
      { type: 'Checkbox', label: 'Tell the customer', name: 'notify' },
    ];
    const page = await pages.open({
      type: 'Stack',
      children: [
        { type: 'Button', label: 'Close', tool: 'close', input: { order: 'A-1' } },
        { type: 'Form', tool: 'refund', input: { order: 'A-1' }, children },
      ],
    });
    await page.getByLabel('Days').selectOption('30');
    for (const name of ['Close', 'Submit']) {
      await button(page, name).click();
      await button(page, 'Run').click();
    }
    expect(await performedIn(page)).toEqual([
      ['close', { order: 'A-1' }],
      ['refund', { order: 'A-1', amount: 12.5, days: 30, notify: false }],
    ]);
  });

  test.for([
    [320, 'light'],
    [320, 'dark'],
    [1280, 'light'],
    [1280, 'dark'],
  ] as const)('every component fits %i px and passes axe, in %s', async ([width, colorScheme]) => {
    const page = await pages.open(awkwardLayout, { viewport: { width, height: 800 }, colorScheme });
    await page.locator('.tc-layout-bars').first().waitFor();
    expect(await page.locator('.tc-layout-notice').count()).toBe(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await violations(page)).toEqual([]);

    for (const toggle of await button(page, 'Show as a table').all()) await toggle.click();
    await page.getByRole('row', { name: 'Customer success -$1,200.00 $800.00' }).waitFor();
    expect(await violations(page)).toEqual([]);
  });
});
