import { expect, test } from 'vitest';
import { sentParts } from '../../../server/src/loop/test-support/fixtures.js';
import type { Scene } from '../test-support/chat-fixture.js';
import { describeInChromium, send } from '../test-support/chat-page.js';
import { opener, pick, ready } from './test-support/files-page.js';
import { asFromPhone, drawImage, lookAt, type Drawing } from './test-support/photos.js';

const MB = 1024 * 1024;

describeInChromium('images, in Chromium', (pages) => {
  const open = opener(pages);

  async function attach(name: string, drawing: Drawing, change = (bytes: Buffer): Buffer => bytes, scene?: Scene) {
    const { page, model, errors } = await open(scene);
    const buffer = change(Buffer.from(await page.evaluate(drawImage, drawing), 'base64'));
    await pick(page, { name, mimeType: drawing.type, buffer });
    await ready(page, 1);
    await send(page, 'Look');
    await page.getByRole('article').getByText('Seen.').waitFor();
    expect(errors).toEqual([]);
    const { filename, mediaType, data } = sentParts(model, 'file')[0]!;
    const base64 = (data as { data: string }).data;
    return {
      picked: buffer,
      sent: Buffer.from(base64, 'base64'),
      filename,
      mediaType,
      ...(await page.evaluate(lookAt, base64)),
    };
  }

  test("a phone's photo of over 10 MB arrives small, upright and without its location", async () => {
    const { picked, sent, ...seen } = await attach(
      'IMG_1.JPG',
      { width: 4000, height: 3000, type: 'image/jpeg', isNoisy: true },
      asFromPhone,
    );
    expect([picked.length > 10 * MB, sent.length < 2.5 * MB, sent.includes('Exif')]).toEqual([true, true, false]);
    expect(seen).toEqual({
      filename: 'IMG_1.JPG',
      mediaType: 'image/jpeg',
      width: 1500,
      height: 2000,
      red: ['top right'],
    });
  });

  test('a small photo loses its location too, unless the app wants originals', async () => {
    const drawing = { width: 40, height: 20, type: 'image/jpeg' };
    const scaled = await attach('a.jpg', drawing, asFromPhone);
    expect([scaled.width, scaled.height, scaled.sent.includes('Exif')]).toEqual([20, 40, false]);
    const original = await attach('a.jpg', drawing, asFromPhone, { attachments: { scaleImages: false } });
    expect(original.sent).toEqual(original.picked);
  });

  test('a wide screenshot stays a PNG, and one that is too heavy becomes a JPEG', async () => {
    const type = 'image/png';
    expect(await attach('a.png', { width: 9000, height: 900, type })).toMatchObject({
      mediaType: type,
      width: 2000,
      height: 200,
    });
    const heavy = await attach('a.png', { width: 1200, height: 1000, type, isNoisy: true });
    expect([heavy.filename, heavy.mediaType, heavy.width]).toEqual(['a.jpg', 'image/jpeg', 1200]);
  });

  test('a format that only the browser reads is converted', async () => {
    const { page, model } = await open();
    const header = '424d 1e000000 00000000 1a000000 0c000000 0100 0100 0100 1800';
    await pick(page, {
      name: 'a.bmp',
      mimeType: 'image/bmp',
      buffer: Buffer.from(`${header}0000ff00`.replaceAll(' ', ''), 'hex'),
    });
    await ready(page, 1);
    await send(page, 'Look');
    await page.getByRole('article').getByText('Seen.').waitFor();
    expect(sentParts(model, 'file')).toMatchObject([{ filename: 'a.png', mediaType: 'image/png' }]);
  });

  test('HEIC, which Chromium cannot decode, is refused with advice under any name', async () => {
    const { page } = await open({ attachments: { accept: 'image/*' } });
    const buffer = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic');
    const broken = { name: 'c.png', mimeType: 'image/png', buffer: Buffer.from('\x89PNG\r\n', 'latin1') };
    await pick(
      page,
      { name: 'a.HEIC', mimeType: '', buffer },
      { name: 'b.jpg', mimeType: 'image/jpeg', buffer },
      broken,
    );
    await expect
      .poll(() => page.locator('.tc-file-error-text').allTextContents())
      .toEqual([
        '"a.HEIC" is a HEIC photo, which this browser cannot read. Export it as JPEG, or attach it in Safari.',
        expect.stringContaining('"b.jpg" is a HEIC photo'),
        '"c.png" cannot be opened as an image. It is damaged, or was renamed.',
      ]);
  });
});
