import { expect, test } from 'vitest';
import { sampleOrders } from './server/sample-orders.js';
import { describeDemo } from './test-support/browser-suite.js';

const paidOnPageTwo = sampleOrders
  .toReversed()
  .slice(5, 10)
  .find(({ status }) => status === 'Paid')!.id;

describeDemo('cards that act', (demo) => {
  test("a double click on a card's button sends one message", async () => {
    const tab = await demo.visit();
    await tab.send('Weather in Oslo');
    await tab.gets('in Oslo, going by');
    await tab.button('Rainfall').dblclick();
    await tab.gets('wettest month');
    await tab.send('What time is it here?');
    await tab.gets('Your browser told me');
    expect(await tab.replies.count()).toBe(3);
  });

  test('a card pages, refunds once after approval, and shows the same in another tab and after a reload', async () => {
    const tab = await demo.visit('/', { viewport: { width: 360, height: 800 } });
    await tab.send('Browse the orders');
    await tab.gets('with no help from me');
    const other = await tab.duplicate();
    await tab.press(tab.button('Older'));
    await other.sees('Page 2 of 40');

    await tab.button(`Refund ${paidOnPageTwo}`).dblclick();
    await tab.button('Approve').waitFor();
    expect(await tab.page.getByText('Your action').count()).toBe(1);
    expect(await tab.violations()).toEqual([]);
    await tab.press(tab.button('Approve'));
    const refunded = new RegExp(`${paidOnPageTwo} \\w+\\$[\\d.]+Refunded`);
    await tab.sees(refunded);
    await other.sees(refunded);

    await tab.page.reload();
    await tab.sees(refunded);
    expect(await tab.replies.count()).toBe(1);
  });

  test("a layout's form shows its tool and input before anything runs", async () => {
    const tab = await demo.visit('/');
    await tab.send('Show a sales dashboard');
    await tab.gets('I typed none of the figures');
    await tab.page.getByRole('tab', { name: 'Refund' }).click();
    await tab.page.getByRole('textbox', { name: 'Order' }).fill(paidOnPageTwo);
    await tab.button('Refund the order').click();
    const dialog = tab.page.getByRole('dialog', { name: 'Run “Refund an order”?' });
    expect(await dialog.textContent()).toContain(paidOnPageTwo);
    expect(await tab.page.getByText('Your action').count()).toBe(0);
    await dialog.getByRole('button', { name: 'Run' }).click();
    await tab.button('Approve').waitFor();
    await tab.press(tab.button('Approve'));
    await tab.sees(new RegExp(`Refunded \\$[\\d.]+ for ${paidOnPageTwo}`));
  });

  test('the popup says what the page shares, and the model answers from that', async () => {
    const tab = await demo.visit('/popup');
    await tab.page.getByRole('checkbox', { name: 'Call the dentist' }).check();
    await tab.page.getByRole('button', { name: /open chat/i }).click();
    await tab.page.getByText('Sharing: 3 tasks').waitFor();
    await tab.send('What is left to do?');
    await tab.gets('Still to do: Water the plants.');
    expect(await tab.violations()).toEqual([]);
  });
});
