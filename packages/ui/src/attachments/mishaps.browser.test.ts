import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { docx, paragraph } from '../../../server/src/files/test-support/office-files.js';
import { button, describeInChromium, mount, send } from '../test-support/chat-page.js';
import { isUpload, opener, photo, pick, ready, sheet } from './test-support/files-page.js';

const replies = (page: Page, count: number): Promise<void> =>
  expect.poll(() => page.getByRole('article').getByText('Seen.').count()).toBe(count);

describeInChromium('an attachment that does not go smoothly, in Chromium', (pages) => {
  const open = opener(pages);

  /** A started thread "a", whose uploads wait until `release` is called. */
  async function openHeld(user = () => 'ann') {
    const opened = await open({ id: 'a' }, { user });
    await send(opened.page, 'Hi');
    await replies(opened.page, 1);
    let release!: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    opened.network.intercept = (request) => isUpload(request) && held.then(() => opened.chat(request));
    await Promise.all([opened.page.waitForRequest(/\/files\?/), pick(opened.page, sheet)]);
    return { ...opened, release };
  }

  test.each(['while the person is away', 'after they are back'])('is kept when its upload ends %s', async (when) => {
    const { page, release, texts } = await openHeld();
    await mount(page, { id: 'b' });
    await page.locator('.tc-tile').waitFor({ state: 'detached' });
    if (when.includes('away')) {
      const answered = page.waitForResponse(/\/files\?/);
      release();
      await answered;
    }
    await mount(page, { id: 'a' });
    await page.locator('.tc-tile').waitFor();
    release();
    await ready(page, 1);
    await send(page, 'Look');
    await replies(page, 2);
    expect(texts().split('é,1')).toHaveLength(2);
  });

  test('is not handed to the next person in the tab', async () => {
    let user = 'ann';
    const { page } = await openHeld(() => user);
    await mount(page, { id: 'b' });
    user = 'bob';
    await mount(page, { id: 'a' });
    await send(page, 'Mine');
    await page.getByRole('article').getByText('Mine').waitFor();
    expect(await page.locator('.tc-tile').count()).toBe(0);
  });

  test('makes the browser ask before the page is left', async () => {
    const { page, release } = await openHeld();
    const mayLeave = () => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
    expect(await mayLeave()).toBe(false);
    release();
    await ready(page, 1);
    expect(await mayLeave()).toBe(true);
  });

  test('fails when it stalls, holds the message back, and is sent after Retry', async () => {
    const { page, network, texts } = await open();
    await page.clock.install();
    network.intercept = (request) => isUpload(request) && request.blob().then(() => new Promise(() => {}));
    await pick(page, sheet);
    await expect.poll(() => page.getByRole('progressbar').getAttribute('value')).toBe('1');
    await page.clock.fastForward(60_000);
    await page.getByText('"sales.csv" was not uploaded. The upload has stalled.').waitFor();

    await page.getByRole('textbox').fill('Look');
    await page.keyboard.press('Enter');
    await page.getByText('One file is not attached. Remove it to send without it.').waitFor();
    expect(await page.getByRole('textbox').inputValue()).toBe('Look');

    network.intercept = undefined;
    await button(page, 'Upload sales.csv again').click();
    await ready(page, 1);
    await page.keyboard.press('Enter');
    await replies(page, 1);
    expect(texts()).toContain('é,1');
  });

  test('is deleted on the server when it is removed, and a failure to delete is not shown', async () => {
    const { page, network } = await open();
    const [stored] = await Promise.all([page.waitForResponse(/\/files\?/), pick(page, photo)]);
    await ready(page, 1);
    network.intercept = () => new Response(null, { status: 500 });
    const [deletion] = await Promise.all([
      page.waitForResponse((response) => response.request().method() === 'DELETE'),
      button(page, 'Remove photo.png').click(),
    ]);
    expect(new URL(deletion.url()).pathname).toBe(((await stored.json()) as { url: string }).url);
    expect(await page.locator('.tc-tray, .tc-error').count()).toBe(0);
  });

  test('says why a Word file is damaged, with no Retry, and takes a whole one without a warning', async () => {
    const { page, texts } = await open();
    const buffer = docx(paragraph('Dear Zoë'));
    await pick(
      page,
      { name: 'a.docx', mimeType: '', buffer },
      { name: 'b.docx', mimeType: '', buffer: buffer.subarray(0, 200) },
    );
    await page.getByText(/^"b.docx" is damaged/).waitFor();
    await ready(page, 1);
    expect(await page.locator('[data-warning], [aria-label$=again]').count()).toBe(0);
    await button(page, 'Remove b.docx').click();
    await send(page, 'Look');
    await replies(page, 1);
    expect(texts()).toContain('Dear Zoë');
  });

  test.each([
    ['on the sidebar', '.tc-sidebar', undefined],
    [
      'in a shadow root',
      '.tc-viewport',
      '<div id="host"><template shadowrootmode="open"><div id="root"></div></template></div>',
    ],
  ])('is taken when it is dropped %s', async (_, selector, body) => {
    const { page } = await open({ kind: 'ChatApp' }, {}, { body });
    const isLeftToBrowser = await page
      .locator(selector)
      .first()
      .evaluate((target) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(['x'], 'a.txt'));
        return target.dispatchEvent(
          new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true, composed: true }),
        );
      });
    expect(isLeftToBrowser).toBe(false);
    await ready(page, 1);
  });
});
