import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { violations } from '../test-support/browser.js';
import { describeInChromium, mount, send, settle, type PageOptions } from '../test-support/chat-page.js';
import { textMessage } from '../test-support/manual-transport.js';
import { sampleThread } from '../test-support/sample-thread.js';

const packaged = (path: string): string => readFileSync(fileURLToPath(import.meta.resolve(path)), 'utf8');

// Tailwind's own preflights, with their theme functions resolved to the fallbacks as a build does.
const tailwind3 = packaged('tailwindcss-v3/src/css/preflight.css').replace(/theme\('[^']+', ([^;]+)\);/g, '$1;');
const tailwind4 = `@layer theme, base, components, utilities;
  @layer base { ${packaged('tailwindcss/preflight.css').replace(/--theme\(\s*--[\w-]+,([^;]+)\);/g, '$1;')} }
  @layer utilities { .h-80 { height: 20rem } }`;

const HOST = '<h1>Host</h1><p><a href="/">Link</a></p><ul><li>Item</ul><button>Button</button><textarea></textarea>';
const full = { history: 0, messages: sampleThread };

describeInChromium('the stylesheet, in Chromium', (pages) => {
  async function openEverything(options: PageOptions) {
    const opened = await pages.open(full, options);
    await opened.page.getByRole('button', { name: 'Reasoning' }).dispatchEvent('click');
    await opened.page.getByRole('button', { name: '2 sources' }).dispatchEvent('click');
    await opened.page.getByText('Clear').waitFor();
    await opened.page.locator('.tc-token-keyword').first().waitFor({ state: 'attached' });
    await settle(opened.page);
    return opened;
  }

  const style = (page: Page, selector: string, property: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);

  test('changes nothing outside the chat', async () => {
    const { page } = await pages.open(full, {
      body: `${HOST}<div id="root"></div>`,
      before: 'html { color-scheme: dark } #root { height: 300px }',
    });
    const [withKit, without] = await page.evaluate(() => {
      const read = (): string[] =>
        [...document.querySelectorAll('html, body, body :not(#root *)')].map((element) =>
          [...element.computedStyleMap()].map(([name, value]) => `${name}: ${[...value].join()}`).join('\n'),
        );
      const before = read();
      document.styleSheets[1]!.disabled = true;
      return [before, read()];
    });
    expect(withKit).toEqual(without);
  });

  describe('under a reset', () => {
    const looks = (page: Page) =>
      page.evaluate(() =>
        [...document.querySelectorAll('.tc-chat :not(svg *, [hidden], .tc-unseen *)')].map((element) => {
          const { width, height } = element.getBoundingClientRect();
          const { color, backgroundColor, fontSize, fontWeight, borderTopWidth, listStyleType, textDecorationLine } =
            getComputedStyle(element);
          const values = [
            width.toFixed(0),
            height.toFixed(0),
            color,
            backgroundColor,
            fontSize,
            fontWeight,
            borderTopWidth,
            listStyleType,
            textDecorationLine,
          ];
          return `${element.tagName} ${element.getAttribute('class')}: ${values.join()}`;
        }),
      );
    const page = 'body { margin: 0 }';
    let plain: string[];
    beforeAll(async () => void (plain = await looks((await openEverything({ before: page })).page)));

    test.each([
      ['Tailwind 3 first', { before: tailwind3 }],
      ['Tailwind 3 last', { before: page, after: tailwind3 }],
      ['Tailwind 4 first', { before: tailwind4 }],
      ['Tailwind 4 last', { before: page, after: tailwind4 }],
    ])('looks the same with %s', async (_name, options) => {
      expect(await looks((await openEverything(options)).page)).toEqual(plain);
    });

    test.each([{ before: tailwind4 }, { after: tailwind4 }, { before: `${tailwind3} .h-80 { height: 20rem }` }])(
      'a utility class sets the height (%#)',
      async (options) => {
        const opened = await pages.open({ history: 2, className: 'h-80' }, options);
        expect(await style(opened.page, '.tc-chat', 'height')).toBe('320px');
      },
    );
  });

  test.each([
    ['no height', '', 584],
    ['a height', '#root { height: 300px }', 300],
    [
      'a column with a header',
      '#root { display: flex; flex-direction: column; height: 400px } #root::before { content: ""; flex: 0 0 50px }',
      350,
    ],
    [
      'a grid with a header',
      '#root { display: grid; grid-template-rows: 50px 1fr; height: 400px } #root::before { content: "" }',
      350,
    ],
    ['its content centred', '#root { display: grid; place-content: center }', 584],
  ])('has a sensible size in a parent with %s', async (_name, before, height) => {
    const { page } = await pages.open({ history: 100 }, { before });
    const box = (await page.locator('.tc-chat').boundingBox())!;
    expect(box.height).toBe(height);
    expect(box.width).toBeGreaterThan(700);
  });

  test('takes the theme from the page, or from its prop, and colours from variables', async () => {
    const [light, dark] = ['rgb(255, 255, 255)', 'rgb(20, 21, 23)'];
    const { page } = await pages.open(
      { history: 2 },
      { before: ':root { --tc-bubble: rgb(1, 2, 3) }', colorScheme: 'dark' },
    );
    const background = () => style(page, '.tc-chat', 'background-color');
    expect(await background()).toBe(light);
    expect(await style(page, '.tc-bubble', 'background-color')).toBe('rgb(1, 2, 3)');

    await mount(page, { history: 2, theme: 'system' });
    await expect.poll(background).toBe(dark);
    await page.evaluate(() => (document.documentElement.style.colorScheme = 'dark'));
    await mount(page, { history: 2, theme: 'light' });
    await expect.poll(background).toBe(light);
    await mount(page, { history: 2 });
    await expect.poll(background).toBe(dark);
  });

  test.each(['light', 'dark'] as const)('fits 320px, passes axe and keeps a strict CSP, in %s', async (colorScheme) => {
    const { page, errors } = await openEverything({ colorScheme, viewport: { width: 320, height: 2400 } });
    expect(await page.locator('.tc-viewport').evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
    expect(await violations(page)).toEqual([]);
    expect(errors).toEqual([]);
  });

  test('mirrors in a right-to-left page, and each text keeps its own direction', async () => {
    const messages = [textMessage('a', 'user', 'مرحبا'), textMessage('b', 'user', 'Hello')];
    const { page } = await pages.open({ history: 0, messages }, { dir: 'rtl' });
    await page.getByRole('textbox').fill('English');
    expect((await page.getByRole('button', { name: 'Send' }).boundingBox())!.x).toBeLessThan(200);
    expect((await page.getByText('Hello').boundingBox())!.x).toBeLessThan(200);
    expect(await style(page, '.tc-bubble', 'direction')).toBe('rtl');
    expect(await style(page, '.tc-message:last-child .tc-bubble', 'direction')).toBe('ltr');
    expect(await style(page, 'textarea', 'direction')).toBe('ltr');
  });

  test('does not animate under reduced motion, and shows focus in forced colours', async () => {
    const { page } = await pages.open({ history: 2 }, { reducedMotion: 'reduce', forcedColors: 'active' });
    await send(page, 'Hello');
    await page.locator('.tc-pending').waitFor();
    expect(
      await page.evaluate(
        () => document.getAnimations().filter((animation) => animation instanceof CSSAnimation).length,
      ),
    ).toBe(0);
    expect(await style(page, '.tc-composer', 'outline-style')).toBe('solid');
  });
});
