import { expect, test } from 'vitest';
import { describeDemo } from './test-support/browser-suite.js';

describeDemo('commands and mentions, by keyboard alone', (demo) => {
  test('a command leads to a mention, which is a chip after a reload and a name in the title', async () => {
    const tab = await demo.visit();
    await tab.page.waitForSelector('[aria-autocomplete]');
    for (const [typed, option] of [
      ['/we', '/weather'],
      ['sao', 'São Paulo'],
    ] as const) {
      await tab.page.keyboard.type(typed);
      await tab.page.getByRole('option', { name: option, selected: true }).waitFor();
      await tab.page.keyboard.press('Enter');
    }
    await tab.page.keyboard.press('Enter');
    await tab.gets('going by the sample data');

    await tab.page.reload();
    expect(await tab.page.locator('.tc-mention').innerText()).toBe('@São Paulo');
    expect(await tab.page.getByRole('figure').innerText()).toContain('São Paulo');
    await tab.page.locator('.tc-sidebar').getByText('What is the weather in @São Paulo').waitFor();
  });

  test('formulas and a diagram are drawn within the Content-Security-Policy', async () => {
    const tab = await demo.visit();
    await tab.send('Solve a quadratic equation');
    await tab.gets('Check your answer');
    await tab.page.getByRole('img', { name: 'Diagram' }).evaluate((image: HTMLImageElement) => image.decode());
    await expect.poll(() => tab.page.locator('math').count()).toBe(4);
    expect(await tab.violations()).toEqual([]);
  });
});
