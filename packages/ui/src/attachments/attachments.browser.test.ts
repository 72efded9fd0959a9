import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { sentParts } from '../../../server/src/loop/test-support/fixtures.js';
import { violations } from '../test-support/browser.js';
import { describeInChromium, mount, send } from '../test-support/chat-page.js';
import { isUpload, opener, photo, pick, PIXEL, ready, sheet } from './test-support/files-page.js';

const legacy = { ...sheet, name: 'old.csv', buffer: Buffer.from('é,1', 'latin1') };
const archive = { name: 'all.zip', mimeType: 'application/zip', buffer: Buffer.from('PK\x03\x04\0') };

const drawn = (page: Page, selector: string) =>
  expect.poll(() => page.locator(selector).evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(1);

describeInChromium('attachments, in Chromium', (pages) => {
  const open = opener(pages);

  test('go from the picker to the model by keyboard, with one anonymous owner', async () => {
    const { page, errors, model, texts } = await open();
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('textbox').press('Shift+Tab');
    await page.keyboard.press('Enter');
    await (await chooser).setFiles([photo, sheet, archive]);
    await ready(page, 3);
    await drawn(page, '.tc-tile img');
    await page.getByText('May not be readable').waitFor();

    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    await ready(page, 2);
    await page.keyboard.type('Look');
    await page.keyboard.press('Enter');
    await page.getByRole('article').getByText('Seen.').waitFor();
    await ready(page, 0);
    expect(sentParts(model, 'file')).toMatchObject([{ filename: 'photo.png', data: { data: PIXEL } }]);
    expect(texts()).toContain('\\né,1');
    await drawn(page, '.tc-photo img');
    expect(await page.locator('.tc-photo img').boundingBox()).toMatchObject({ width: 1, height: 1 });
    expect(errors).toEqual([]);
  });

  test('are taken from a paste and a drop, but cells copied from a sheet stay text', async () => {
    const { page } = await open();
    const transfer = (name: string, ...types: string[]) =>
      page.evaluateHandle(
        (content) => {
          const data = new DataTransfer();
          data.items.add(new File(['x'], content.name));
          for (const type of content.types) data.setData(type, 'x');
          return data;
        },
        { name, types },
      );
    const paste = async (name: string, ...types: string[]) =>
      page
        .getByRole('textbox')
        .evaluate(
          (field, clipboardData) => field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true })),
          await transfer(name, ...types),
        );
    await paste('cells.txt', 'text/plain', 'text/html');
    await paste('pasted.txt');

    const drag = { dataTransfer: await transfer('dropped.txt') };
    await page.dispatchEvent('.tc-viewport', 'dragover', drag);
    await page.getByText('Drop files to attach them').waitFor();
    expect(await violations(page)).toEqual([]);
    await page.dispatchEvent('.tc-viewport', 'drop', drag);
    await ready(page, 2);
    expect(await page.locator('.tc-tile .tc-clipped').allTextContents()).toEqual(['pasted.txt', 'dropped.txt']);
    expect(await page.locator('.tc-drop').count()).toBe(0);
  });

  test('show progress, hold the message back, and are cancelled by Remove', async () => {
    const { page, network, model } = await open();
    network.intercept = (request) => isUpload(request) && request.blob().then(() => new Promise(() => {}));
    await pick(page, photo);
    await expect.poll(() => page.getByRole('progressbar').getAttribute('value')).toBe('1');
    await page.getByRole('textbox').fill('Wait');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('textbox').inputValue()).toBe('Wait');

    await Promise.all([page.waitForEvent('requestfailed'), page.getByLabel('Remove photo.png').click()]);
    await page.keyboard.press('Enter');
    await page.getByRole('article').getByText('Seen.').waitFor();
    expect(sentParts(model, 'file')).toEqual([]);
  });

  test.each(['light', 'dark'] as const)('name each failure and offer a retry, accessibly: %s', async (colorScheme) => {
    const { page, network } = await open({ attachments: { maxFiles: 3 } }, {}, { colorScheme });
    network.intercept = (request) => isUpload(request) && new Response('<h1>Bad gateway</h1>', { status: 502 });
    await pick(page, photo, legacy);
    await page.getByText('"old.csv" is in an unknown encoding, such as Windows-1252 (line 1)').waitFor();
    await page.getByText('"photo.png" was not uploaded. The server answered with status 502').waitFor();

    network.intercept = undefined;
    await page.getByLabel('Upload photo.png again').click();
    await pick(page, archive, sheet, { ...sheet, name: 'more.csv' });
    await page.getByText('"more.csv" does not fit: a message can have 3 files at most.').waitFor();
    await ready(page, 3);
    expect(await violations(page)).toEqual([]);
    await page.getByRole('button', { name: 'Remove them' }).click();
    await send(page, 'Look');
    await page.getByRole('article').getByText('Seen.').waitFor();
    expect(await violations(page)).toEqual([]);
  });

  test('stay when the message is not accepted', async () => {
    const { page, network, texts } = await open();
    await pick(page, sheet);
    await ready(page, 1);
    network.intercept = () => new Response(null, { status: 500 });
    await send(page, 'Look');
    await page.locator('.tc-error').getByRole('button', { name: 'Edit' }).click();
    await ready(page, 1);

    network.intercept = undefined;
    await page.keyboard.press('Enter');
    await page.getByRole('article').getByText('Seen.').waitFor();
    expect(texts()).toContain('\\né,1');
  });

  test("come back with a new chat's draft after a reload", async () => {
    const { page, texts } = await open();
    await pick(page, sheet);
    await ready(page, 1);
    await page.reload();
    await mount(page, {});
    await ready(page, 1);
    await send(page, 'Look');
    await page.getByRole('article').getByText('Seen.').waitFor();
    expect(texts()).toContain('\\né,1');
  });

  test('show and download after a reload when the sign-in is a header', async () => {
    const scene = { headers: { authorization: 'ann' } };
    const { page, errors } = await open(scene, { user: ({ headers }) => headers.get('authorization') });
    await pick(page, photo, sheet);
    await ready(page, 2);
    // The file picker gives the focus back, and there is no thread yet to catch up with.
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await send(page, 'Look');
    await page.getByRole('article').getByText('Seen.').waitFor();
    await page.reload();
    await mount(page, scene);

    await drawn(page, '.tc-photo img');
    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: 'sales.csv' }).press('Enter');
    const saved = await saving;
    expect([saved.suggestedFilename(), await readFile(await saved.path())]).toEqual(['sales.csv', sheet.buffer]);
    expect(errors).toEqual([]);
  });

  test('go as data URLs, in UTF-8 and under a limit, where the browser keeps the history', async () => {
    const { page } = await open({ history: 0 });
    await pick(page, sheet, { ...archive, buffer: Buffer.concat([archive.buffer], 4_000_000) });
    await page.getByText('"all.zip" is over the limit of 3 MB.').waitFor();
    await page.getByLabel('Remove all.zip').click();
    await ready(page, 1);
    await send(page, 'Look');
    const href = await page.getByRole('link', { name: 'sales.csv' }).getAttribute('href');
    expect(href).toMatch(`;base64,${Buffer.from('é,1').toString('base64')}`);
  });

  test('take replaced labels, and can be turned off', async () => {
    const { page } = await open({ labels: { attach: 'Joindre', attachments: 'Pièces jointes' } });
    await page.getByRole('button', { name: 'Joindre' }).waitFor();
    await pick(page, sheet);
    await page.getByRole('list', { name: 'Pièces jointes' }).waitFor();
    await mount(page, { attachments: false });
    await expect.poll(() => page.locator('.tc-attach, input[type=file]').count()).toBe(0);
  });
});
