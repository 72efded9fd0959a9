import type { Locator } from 'playwright-core';
import type { Tab } from './tab.js';

/** A request's row in the inbox. */
export const request = (tab: Tab, order: string): Locator =>
  tab.page.getByRole('link', { name: `Refund` }).filter({ hasText: order });

const actAs = (tab: Tab, name: string): Promise<void> => tab.page.getByRole('radio', { name }).check();

async function closeRequest(tab: Tab): Promise<void> {
  if (await tab.button('All requests').isVisible()) await tab.button('All requests').click();
}

/** Goes through the states of the Team page. */
export async function walkTeam(tab: Tab, at: (state: string) => Promise<void>): Promise<void> {
  await tab.page.getByText('Nothing is waiting for you.').waitFor();
  await at('team-welcome');
  await tab.button('Refund 900 on order 1042').click();
  await tab.gets('Waiting for approval from Manager.');
  await tab.send('Refund 4,000 on order 1077');
  await tab.gets('Waiting for 2 approvals');
  await request(tab, '1077').click();
  await tab.button('Approve').scrollIntoViewIfNeeded();
  await at('team-request');

  await tab.button('Edit').click();
  await tab.field('Amount').fill('3200');
  await tab.button('Approve').click();
  await tab.sees('Approved so far by Manager.');
  await tab.button('Next request').click();
  await tab.field('Reason to deny (optional)').fill('The parcel was signed for.');
  await tab.button('Deny').click();
  await tab.gets('Order 1042 was not refunded.');
  await at('team-denied');

  await actAs(tab, 'Finance');
  await request(tab, '1077').click();
  await at('team-edited');
  await tab.button('Approve').click();
  await tab.gets('I refunded $3,200.00');
  await closeRequest(tab);
  await actAs(tab, 'Manager');
  await tab.button('Decided').click();
  await request(tab, '1042').waitFor();
  await tab.send('Export last year’s orders');
  await tab.sees(/[1-9],000 of 12,000/);
  await at('team-export-and-decided');
}
