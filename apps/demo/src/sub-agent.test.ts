import { expect, test } from 'vitest';
import { describeDemo } from './test-support/browser-suite.js';

describeDemo('a sub-agent that needs an approval', (demo) => {
  test('asks under its own row, also after a reload, pays once, and folds when it is done', async () => {
    const tab = await demo.visit('/');
    const steps = tab.page.getByRole('group', { name: 'Bookkeeper' });
    await tab.send('Pay my overdue bills');
    await tab.gets('only the one from Northwind Energy is overdue');
    await tab.page.reload();
    await steps.getByRole('button', { name: 'Approve', exact: true }).waitFor();
    expect(await tab.violations()).toEqual([]);

    await tab.press(tab.button('Approve'));
    await tab.gets('The bookkeeper reports');
    await expect.poll(() => tab.balance.textContent()).toContain('4,867.50');
    expect(await steps.count()).toBe(0);
    await tab.press(tab.button('Bookkeeper'));
    await steps.getByRole('button', { name: 'Bills' }).waitFor();
  });
});
