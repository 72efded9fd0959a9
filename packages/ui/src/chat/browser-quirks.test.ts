import { toolPart } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { button, describeInChromium } from '../test-support/chat-page.js';

describeInChromium('what only a real browser does', (pages) => {
  test.each([[['day']], [[]]])('a date that does not exist is named as that (required: %j)', async (required) => {
    const outputSchema = { type: 'object', properties: { day: { type: 'string', format: 'date' } }, required };
    const part = toolPart({ tool: 'book', state: 'input-available', input: {}, outputSchema });
    const messages = [{ id: 'reply', role: 'assistant' as const, parts: [part] }];
    const { page } = await pages.open({ history: 0, messages }, { locale: 'en-US' });
    const day = page.getByLabel('Day');
    await day.pressSequentially('02312027');
    await button(page, 'Submit').click();
    expect(await page.locator('.tc-tool-error').innerText()).toBe('Enter a date that exists.');

    await day.fill('2027-02-28');
    expect(await page.locator('.tc-tool-error').count()).toBe(0);
  });

  test('Copy works on a page that has no navigator.clipboard, as on plain HTTP', async () => {
    const { page } = await pages.open({ history: 2 });
    await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
    await button(page, 'Copy').last().click();
    await button(page, 'Copied').waitFor();
    await page.getByRole('textbox').press('ControlOrMeta+V');
    expect(await page.getByRole('textbox').inputValue()).toBe('Answer 1');
  });

  test('text that is selected with the mouse gets a Quote button beside it', async () => {
    const { page, errors } = await pages.open({ history: 4 });
    await page.getByText('Answer 1').click({ clickCount: 3, position: { x: 10, y: 10 } });
    const [text, quote] = [await page.getByText('Answer 1').boundingBox(), await button(page, 'Quote').boundingBox()];
    expect(quote!.y - text!.y).toBeGreaterThan(0);
    expect(quote!.y - text!.y).toBeLessThan(50);
    await button(page, 'Quote').click();
    await page.keyboard.type('Why?');
    expect(await page.getByRole('textbox').inputValue()).toBe('> Answer 1\n\nWhy?');
    expect(errors).toEqual([]);
  });
});
