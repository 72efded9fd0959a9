import { expect, test } from 'vitest';
import { describeDemo } from './test-support/browser-suite.js';
import { Tab } from './test-support/tab.js';
import { request } from './test-support/team-tour.js';

describeDemo(
  'the Team page',
  (demo) => {
    test('a refund waits through more talk and a reload, and the manager decides it by keyboard', async () => {
      const tab = await demo.visit('/team');
      await tab.send('Refund 900 on order 1042');
      await tab.gets('Waiting for approval from Manager.');
      await tab.send('Any news?');
      await tab.gets('I will say when one ends');
      await tab.page.reload();
      await tab.button('Withdraw Refund').waitFor();

      await tab.press(request(tab, '1042'));
      await tab.press(tab.button('Approve'));
      await tab.gets('I refunded $900.00 on order 1042.');
      await tab.sees('Approved by Manager.');
      await tab.page.getByText('The call succeeded').waitFor();
    });

    test("one visitor's manager never sees another's request, even by its link", async () => {
      const tab = await demo.visit('/team');
      await tab.send('Refund 900 on order 1042');
      const link = `/team${await request(tab, '1042').getAttribute('href')}`;

      const stranger = await demo.visit(link);
      await stranger.page.getByText('is not yours to decide').waitFor();
      await stranger.page.getByText('Nothing is waiting for you.').waitFor();
      expect(await request(stranger, '1042').count()).toBe(0);
      await (await Tab.open(tab.page.context(), link)).button('Approve').waitFor();
    });

    test('eight tabs over HTTP/1.1 all hear of a request, and one of them can still decide it', async () => {
      const first = await demo.visit('/team');
      const tabs = [first];
      while (tabs.length < 8) tabs.push(await Tab.open(first.page.context(), '/team'));
      await first.send('Refund 900 on order 1042');
      for (const tab of tabs) await request(tab, '1042').waitFor();
      await request(tabs[7]!, '1042').click();
      await tabs[7]!.button('Approve').click();
      await first.gets('I refunded $900.00');
    }, 180_000);

    test("the sub-agent asks for its approval here too, and spends this page's balance", async () => {
      const tab = await demo.visit('/team');
      await tab.button('Pay my overdue bills').click();
      await tab.button('Approve').click();
      await tab.gets('The bookkeeper reports');
      await expect.poll(() => tab.balance.textContent()).toBe('$4,867.50');
    });

    test('an export goes on through a reload and more talk, and the assistant says when it ends', async () => {
      const tab = await demo.visit('/team');
      await tab.send('Export last year’s orders');
      await tab.button('Stop Export orders').waitFor();
      await tab.send('Any news?');
      await tab.gets('I will say when one ends');
      await tab.page.reload();
      await tab.gets('The export has finished.');
      await tab.sees('12,000 of 12,000 rows');
    });
  },
  /status of 404/,
);
