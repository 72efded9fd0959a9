import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, inject, test } from 'vitest';
import { programPath } from '../../../test/requirements.js';
import { asFromPhone, drawImage, lookAt } from '../../ui/src/attachments/test-support/photos.js';
import { startFirefox } from './browsers/firefox.js';
import { Person } from './browsers/person.js';
import { startWatchedDemo, takeProblems, type WatchedDemo } from './browsers/watched-demo.js';
import { startWebKit } from './browsers/webkit.js';

const newFolder = (): Promise<string> => mkdtemp(join(inject('scratch'), 'browser-'));

let demo: WatchedDemo;
beforeAll(async () => void (demo = await startWatchedDemo(await newFolder())));
afterAll(() => demo.close());

const BROWSERS = [
  { name: 'Firefox', program: programPath('firefox-esr'), start: startFirefox },
  { name: 'WebKit', program: programPath('Xvfb') && programPath('WebKitWebDriver'), start: startWebKit },
];

describe.for(BROWSERS.filter(({ program }) => program))('the demo in $name', ({ program, start }) => {
  let person: Person;
  beforeAll(async () => {
    person = new Person(await start(program!, await newFolder()));
    return () => person.driver.close();
  });
  beforeEach(() => person.driver.goto(demo.url));
  afterEach(async () => {
    demo.model.release();
    expect(await person.inPage(takeProblems, null)).toBe('');
  });

  test('a reply streams as markdown, and goes on after a reload in the middle', async () => {
    demo.model.holdAt('data:');
    await person.send('explain server-sent events');
    await person.sees('id: 41');
    await person.driver.reload();
    await person.sees('id: 41');
    expect(await person.text('article')).not.toContain('HTML standard');
    demo.model.release();
    await person.gets('HTML standard');
    // A request that went through Firefox's cache would have waited for the stream of the page before.
    expect(new Set(demo.streamRequests.splice(0))).toEqual(new Set(['no-cache']));
    expect((await person.text('article table tr')).split('\n').filter((row) => row.trim())).toHaveLength(4);
  });

  test('a card is drawn, and its button asks for another', async () => {
    await person.click('What is the weather in Tokyo?');
    await person.gets('going by the sample data');
    await person.sees(/Tokyo\s+Sample data\s+\d+ °C/, 'figure');
    await person.click('Rainfall');
    await person.gets('wettest month in Tokyo');
  });

  test('No keeps the draft, and Yes deletes it', async () => {
    await person.click('Delete my draft');
    await person.click('No');
    await person.gets('I kept your draft');
    await person.sees(/Drafts\s+3/, '.session');
    await person.send('please remove the draft');
    await person.click('Yes');
    await person.gets('I deleted your draft');
    await person.sees(/Drafts\s+2/, '.session');
  });

  test('an approval survives a reload, and moves the money once', async () => {
    await person.send('send 250 to sam');
    await person.gets('This sends $250.00');
    await person.driver.reload();
    await person.sees('$5,000.00', '.session');
    await person.click('Approve');
    await person.gets('which leaves $4,750.00');
    await person.driver.reload();
    await person.gets('which leaves $4,750.00');
    await person.sees('$4,750.00', '.session');
  });

  test('a photo is scaled, turned upright and stripped of its location', async () => {
    const drawn = await person.inPage(drawImage, { width: 3000, height: 1500, type: 'image/jpeg' });
    await person.click('Message', 'textarea');
    await person.inPage(
      (base64) => {
        const transfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        transfer.items.add(new File([bytes], 'a.jpg', { type: 'image/jpeg' }));
        const picker = document.querySelector<HTMLInputElement>('input[type=file]')!;
        picker.files = transfer.files;
        picker.dispatchEvent(new Event('change', { bubbles: true }));
      },
      asFromPhone(Buffer.from(drawn, 'base64')).toString('base64'),
    );
    await person.sees('JPG', '.tc-tile[data-status=ready]');
    await person.send('what is this');
    await person.gets('I got a.jpg (image/jpeg)');

    const stored = await person.inPage(async (selector) => {
      const response = await fetch(document.querySelector<HTMLImageElement>(selector)!.src);
      return btoa(
        Array.from(new Uint8Array(await response.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''),
      );
    }, '.tc-photo img');
    expect(await person.inPage(lookAt, stored)).toEqual({ width: 1000, height: 2000, red: ['top right'] });
    expect(Buffer.from(stored, 'base64').includes('Exif')).toBe(false);
  });
});
