import type { Page } from 'playwright-core';
import type { UIMessage, UIMessageChunk } from 'toolchat';
import { expect, test } from 'vitest';
import { violations } from '../test-support/browser.js';
import { button, describeInChromium, send, settle } from '../test-support/chat-page.js';

const WIDE = { viewport: { width: 1280, height: 700 } };
const PHONE = { viewport: { width: 320, height: 640 } };

const push = (page: Page, ...chunks: UIMessageChunk[]) =>
  page.evaluate((all) => fixture.backend.push(...(all as UIMessageChunk[])), chunks as unknown[]);
const delta = (toolCallId: string, inputTextDelta: string): UIMessageChunk => ({
  type: 'tool-input-delta',
  toolCallId,
  inputTextDelta,
});
const begin = (title: string): UIMessageChunk[] => [
  { type: 'tool-input-start', toolCallId: title, toolName: 'write' },
  delta(title, `{"title":"${title}","text":"First`),
];

const panel = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });
const entry = (page: Page, title: string) => page.locator('.tc-side-entry', { hasText: title });
const composer = (page: Page) => page.getByRole('textbox', { name: 'Message' });
const hasFocus = (target: ReturnType<Page['locator']>) =>
  target.evaluate((element) => element.matches(':focus-within'));

function stored(...documents: Array<{ title: string; text: string }>): UIMessage[] {
  const parts = documents.map(
    (input) => ({ type: 'tool-write', toolCallId: input.title, state: 'output-available', input, output: {} }) as const,
  );
  return [{ id: 'reply', role: 'assistant', parts }];
}
const twoDocuments = {
  history: 0,
  hasPanel: true,
  messages: stored({ title: 'Plan', text: 'One' }, { title: 'Notes', text: 'Two' }),
};

describeInChromium('the side panel, in Chromium', (pages) => {
  async function startWriting(options: typeof WIDE) {
    const opened = await pages.open({ history: 0, hasPanel: true }, options);
    await send(opened.page, 'Write');
    await composer(opened.page).focus();
    await push(opened.page, { type: 'start' }, ...begin('Plan'));
    await entry(opened.page, 'Plan').waitFor();
    return opened;
  }

  test('opens by itself beside the thread, takes no focus, and streams there without a remount', async () => {
    const { page, errors } = await startWriting(WIDE);
    await panel(page, 'Plan').getByText('First').waitFor();
    expect(await hasFocus(composer(page))).toBe(true);
    const [thread, side] = await Promise.all([
      page.locator('.tc-thread').boundingBox(),
      panel(page, 'Plan').boundingBox(),
    ]);
    expect([thread!.x + thread!.width, side!.x + side!.width, side!.height]).toEqual([side!.x, 1280, 700]);

    await panel(page, 'Plan').getByRole('textbox').fill('Mine');
    await push(page, delta('Plan', ' and second'));
    await panel(page, 'Plan').getByText('First and second').waitFor();
    expect(await panel(page, 'Plan').getByRole('textbox').inputValue()).toBe('Mine');
    expect([await violations(page), errors]).toEqual([[], []]);
  });

  test('stays closed once the person has closed it', async () => {
    const { page } = await startWriting(WIDE);
    await button(page, 'Close').click();
    await push(page, delta('Plan', ' and second'));
    await page.getByText('First and second').waitFor({ state: 'attached' });
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('a new call takes its place, but not while the person is working in it', async () => {
    const { page } = await startWriting(WIDE);
    await push(page, ...begin('Notes'));
    await panel(page, 'Notes').getByRole('textbox').focus();
    await push(page, ...begin('Third'));
    await entry(page, 'Third').waitFor();
    await settle(page);
    expect(await page.locator('.tc-side[open] h2').allTextContents()).toEqual(['Notes']);
  });

  test('a stored call opens only when asked, one at a time, keeps its state, and gives the focus back', async () => {
    const { page } = await pages.open(twoDocuments, WIDE);
    await entry(page, 'Plan').waitFor();
    expect(await page.getByRole('dialog').count()).toBe(0);

    await entry(page, 'Plan').press('Enter');
    await panel(page, 'Plan').getByRole('textbox').fill('Mine');
    await entry(page, 'Notes').click();
    await panel(page, 'Plan').waitFor({ state: 'hidden' });
    expect(await hasFocus(panel(page, 'Notes'))).toBe(true);
    await page.keyboard.press('Escape');
    await expect.poll(() => hasFocus(entry(page, 'Notes'))).toBe(true);

    await entry(page, 'Plan').click();
    expect(await panel(page, 'Plan').getByRole('textbox').inputValue()).toBe('Mine');
  });

  test('on a phone it waits for a tap, and is a modal sheet until there is room', async () => {
    const { page } = await startWriting(PHONE);
    await settle(page);
    expect(await page.getByRole('dialog').count()).toBe(0);

    await entry(page, 'Plan').click();
    await panel(page, 'Plan').getByRole('textbox').fill('Mine');
    const isModal = () => panel(page, 'Plan').evaluate((dialog) => dialog.matches(':modal'));
    expect([await isModal(), (await panel(page, 'Plan').boundingBox())!.width]).toEqual([true, 320]);
    expect(await violations(page)).toEqual([]);

    await page.setViewportSize(WIDE.viewport);
    await expect.poll(isModal).toBe(false);
    await page.setViewportSize(PHONE.viewport);
    await expect.poll(isModal).toBe(true);
    expect(await panel(page, 'Plan').getByRole('textbox').inputValue()).toBe('Mine');
    await page.mouse.click(160, 10);
    await panel(page, 'Plan').waitFor({ state: 'hidden' });
  });

  test('in a popup it is a sheet, and Escape leaves the popup open', async () => {
    const { page } = await pages.open({ ...twoDocuments, kind: 'ChatPopup', defaultOpen: true }, WIDE);
    await entry(page, 'Plan').click();
    expect((await panel(page, 'Plan').boundingBox())!.width).toBeGreaterThan(700);
    await page.keyboard.press('Escape');
    await panel(page, 'Plan').waitFor({ state: 'hidden' });
    expect(await composer(page).isVisible()).toBe(true);
  });

  test('a view that throws leaves a notice in the panel', async () => {
    const { page } = await pages.open({ ...twoDocuments, messages: stored({ title: 'Plan', text: 'Throw' }) }, WIDE);
    await entry(page, 'Plan').click();
    expect(await panel(page, 'Plan').textContent()).toContain('This could not be displayed.');
  });
});
