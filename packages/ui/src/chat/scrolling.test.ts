import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInChromium, send, settle } from '../test-support/chat-page.js';

describeInChromium('scrolling and typing, in Chromium', (pages) => {
  const viewport = (page: Page) => page.getByRole('group', { name: 'Conversation' });
  const top = (page: Page) => viewport(page).evaluate((element) => element.scrollTop);
  const distanceToEnd = (page: Page) =>
    viewport(page).evaluate(({ scrollHeight, scrollTop, clientHeight }) =>
      Math.round(scrollHeight - scrollTop - clientHeight),
    );

  let written = 0;
  async function grow(page: Page): Promise<void> {
    const last = `Paragraph ${++written}.`;
    await page.evaluate((text) => fixture.backend.write(`More.\n\nAnd more.\n\n${text}\n\n`), last);
    await page.getByText(last).waitFor();
    await settle(page);
  }

  async function streaming(): Promise<Page> {
    const { page } = await pages.open({ history: 40 });
    await send(page, 'Go on');
    await page.evaluate(() => fixture.backend.begin());
    await grow(page);
    return page;
  }

  test('follows a reply', async () => {
    const page = await streaming();
    await grow(page);
    expect(await distanceToEnd(page)).toBe(0);
  });

  test('End goes to the end of a reply that is growing, and stays there', async () => {
    const page = await streaming();
    await viewport(page).evaluate((element) => element.scrollBy(0, -600));
    await settle(page);
    await viewport(page).press('End');
    await grow(page);
    await grow(page);
    expect(await distanceToEnd(page)).toBe(0);
  });

  test('stops following for a gesture that comes between an update and its frame', async () => {
    const page = await streaming();
    for (let round = 0; round < 6; round++) {
      await viewport(page).evaluate((element) => element.scrollBy(0, element.scrollHeight));
      await settle(page);
      await viewport(page).evaluate((element) => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          requestAnimationFrame(() => element.dispatchEvent(new WheelEvent('wheel', { deltaY: -100 })));
        });
        observer.observe(element, { childList: true, subtree: true });
      });
      await grow(page);
      await grow(page);
      expect(await distanceToEnd(page)).toBeGreaterThan(32);
    }
  });

  test.each([
    [
      'the wheel',
      (page: Page) =>
        viewport(page)
          .hover()
          .then(() => page.mouse.wheel(0, -30)),
    ],
    ['a key', (page: Page) => viewport(page).press('ArrowUp')],
    ['the scrollbar', (page: Page) => viewport(page).evaluate((element) => element.scrollBy(0, -5))],
  ])('stops following after a small move up with %s', async (_name, moveUp) => {
    const page = await streaming();
    const ended = viewport(page).evaluate(
      (element) => new Promise((resolve) => element.addEventListener('scrollend', () => resolve(0))),
    );
    await moveUp(page);
    await ended;
    const place = await top(page);

    await grow(page);
    await page.getByRole('button', { name: 'Copy' }).last().dispatchEvent('mouseover');
    await grow(page);
    expect(await top(page)).toBe(place);
  });

  test.each([
    ['the button', (page: Page) => page.getByRole('button', { name: 'Jump to newest' }).click()],
    ['scrolling to the end', (page: Page) => viewport(page).evaluate((element) => element.scrollBy(0, 9999))],
    ['sending', (page: Page) => send(page, 'And then?')],
  ])('follows again after %s', async (_name, resume) => {
    const page = await streaming();
    await viewport(page).evaluate((element) => element.scrollBy(0, -200));
    await settle(page);
    await resume(page);
    await settle(page);
    await grow(page);
    expect(await distanceToEnd(page)).toBe(0);
    expect(await page.getByRole('button', { name: 'Jump to newest' }).count()).toBe(0);
  });

  test('holds still while text is selected', async () => {
    const page = await streaming();
    const box = (await page.getByText('And more.').boundingBox())!;
    await page.mouse.move(box.x + 1, box.y + 10);
    await page.mouse.down();
    await page.mouse.move(box.x + 60, box.y + 10, { steps: 4 });
    const place = await top(page);
    await grow(page);
    expect(await top(page)).toBe(place);
  });

  test('holds still when reasoning is opened', async () => {
    const page = await streaming();
    const delta = 'Thought.\n\n'.repeat(40);
    await page.evaluate(
      (text) =>
        fixture.backend.push({ type: 'reasoning-start', id: 'r' }, { type: 'reasoning-delta', id: 'r', delta: text }),
      delta,
    );
    const toggle = page.getByRole('button', { name: 'Thinking' });
    await toggle.hover();
    await settle(page);
    const before = await toggle.boundingBox();
    await toggle.click();
    await settle(page);
    expect(await toggle.boundingBox()).toEqual(before);
  });

  test('nothing moves when a reply ends', async () => {
    const page = await streaming();
    const before = await page.getByText('And more.').first().boundingBox();
    await page.evaluate(() => fixture.backend.end());
    await page.getByRole('button', { name: 'Send' }).waitFor();
    await settle(page);
    expect(await page.getByText('And more.').first().boundingBox()).toEqual(before);
  });

  test('opens 10,000 messages at the end, and adds older ones without moving the page', async () => {
    const { page } = await pages.open({ history: 10_000 });
    await settle(page);
    expect(await distanceToEnd(page)).toBe(0);
    expect(await page.getByRole('article').count()).toBeLessThan(80);

    for (let round = 0; round < 8; round++) {
      const count = await page.getByRole('article').count();
      const first = (await page.getByRole('article').first().elementHandle())!;
      const before = await first.evaluate((element) => {
        element.closest('.tc-viewport')!.scrollTop = 0;
        return element.getBoundingClientRect().top;
      });
      await expect.poll(() => page.getByRole('article').count()).toBeGreaterThan(count);
      await settle(page);
      expect(Math.abs((await first.boundingBox())!.y - before)).toBeLessThan(1);
    }

    await send(page, 'Back at the end');
    await settle(page);
    expect(await page.getByRole('article').count()).toBeLessThan(80);
    expect(await distanceToEnd(page)).toBe(0);
  });

  test('the composer grows with its text, and the newest message stays in view', async () => {
    const { page } = await pages.open({ history: 40 });
    const input = page.getByRole('textbox');
    const oneLine = (await input.boundingBox())!.height;
    await input.fill('a\nb\nc\nd');
    await settle(page);
    expect((await input.boundingBox())!.height).toBeGreaterThan(oneLine * 2);
    expect(await distanceToEnd(page)).toBe(0);
  });

  const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

  test('on a phone Return adds a line, and Send keeps the keyboard up', async () => {
    const { page } = await pages.open({ history: 0 }, { ...phone, after: ':root { --tc-font-size: 13px }' });
    const input = page.getByRole('textbox');
    await input.tap();
    await page.keyboard.type('one\ntwo');
    await page.getByRole('button', { name: 'Send' }).tap();

    expect(await page.getByRole('article', { name: 'You' }).textContent()).toBe('one\ntwo');
    expect(
      await input.evaluate((field) => [field === document.activeElement, getComputedStyle(field).fontSize]),
    ).toEqual([true, '16px']);
  });

  test.each([0, 340])('fits the part of the page that a keyboard leaves, from %ipx down', async (offsetTop) => {
    const { page } = await pages.open({ history: 2 }, phone);
    await page.getByRole('textbox').tap();
    // Chromium cannot show a keyboard here, so the page is told what a phone would tell it.
    await page.evaluate((value) => {
      Object.defineProperties(visualViewport, { height: { value: 400 }, offsetTop: { value } });
      visualViewport!.dispatchEvent(new Event('resize'));
    }, offsetTop);

    const bottom = await page.getByRole('textbox').evaluate((element) => element.getBoundingClientRect().bottom);
    expect(bottom).toBeLessThan(offsetTop + 400);
    const answer = await page.getByText('Answer 1').evaluate((element) => element.getBoundingClientRect().top);
    expect(answer).toBeGreaterThan(offsetTop);
  });
});
