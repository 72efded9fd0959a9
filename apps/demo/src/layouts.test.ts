import { expect, test } from 'vitest';
import { dollars } from './format.js';
import { sampleOrders } from './server/sample-orders.js';
import { describeDemo } from './test-support/browser-suite.js';
import type { Demo } from './test-support/start-demo.js';
import type { Tab } from './test-support/tab.js';

const paid = sampleOrders.filter(({ status }) => status === 'Paid');
const revenue = dollars(paid.reduce((sum, { total }) => sum + total, 0));

const layout = (tab: Tab) => tab.page.locator('.tc-layout').first();
const openTab = (tab: Tab, name: string) => tab.page.getByRole('tab', { name }).click();

async function openDashboard(demo: Demo, width = 1280): Promise<Tab> {
  const tab = await demo.visit('/', { viewport: { width, height: 800 }, locale: 'en-US' });
  await tab.send('Show a sales dashboard');
  await tab.gets('I typed none of the figures');
  return tab;
}

describeDemo('a dashboard that the model composes', (demo) => {
  test("shows the tool's figures while it streams, keeps what is typed meanwhile, and is there after a reload", async () => {
    const tab = await demo.visit('/', { locale: 'en-US' });
    demo.model.holdAt('In dollars');
    await tab.send('Show a sales dashboard');
    await layout(tab).getByText(revenue).waitFor();
    await openTab(tab, 'Target');
    await tab.page.getByRole('spinbutton').fill('5000');
    demo.model.release();
    await tab.gets('I typed none of the figures');
    expect(await tab.page.getByRole('spinbutton').inputValue()).toBe('5000');

    await tab.page.reload();
    await layout(tab).getByText(revenue).waitFor();
  });

  test('the table pages and sorts, and a chart turns into a table, all by keyboard', async () => {
    const tab = await openDashboard(demo);
    await tab.press(tab.button('Show as a table').last());
    const europe = sampleOrders.filter(({ region }) => region === 'Europe').length;
    await tab.page.getByRole('row', { name: `Europe ${europe}` }).waitFor();

    await tab.press(tab.page.getByRole('tab', { name: 'Overview' }), 'ArrowRight');
    const panel = tab.page.getByRole('tabpanel', { name: 'Orders' });
    await tab.press(panel.getByRole('button', { name: 'Next page' }));
    await panel.getByText('9–16 of 200').waitFor();
    await tab.press(panel.getByRole('button', { name: 'Total' }));
    const least = dollars(Math.min(...sampleOrders.map(({ total }) => total)));
    expect(await panel.getByRole('row').nth(1).textContent()).toContain(least);
  });

  test('a button sends its label once, and a form shows its message first', async () => {
    const tab = await openDashboard(demo);
    await tab.button('Show the refunded orders').dblclick();
    await tab.gets(/\d+ refunded orders/);
    expect(await tab.replies.count()).toBe(2);

    await openTab(tab, 'Target');
    await tab.page.getByRole('combobox').selectOption('Asia');
    await tab.page.getByRole('spinbutton').fill('5000');
    await tab.button('Set a target').click();
    const dialog = tab.page.getByRole('dialog', { name: 'Send this message?' });
    expect(await dialog.textContent()).toContain('Set a target\nRegion: Asia\nRevenue: 5000\nTell the sales team: No');
    await dialog.getByRole('button', { name: 'Send' }).click();
    await tab.gets('the target is not kept');
  });

  test.for([320, 1280])('axe finds nothing, and nothing overflows, at %i px', async (width) => {
    const tab = await openDashboard(demo, width);
    for (const name of ['Overview', 'Orders', 'Target', 'Refund']) {
      await openTab(tab, name);
      expect.soft(await tab.violations(), name).toEqual([]);
      expect.soft(await layout(tab).evaluate((element) => element.scrollWidth - element.clientWidth), name).toBe(0);
    }
  });
});
