import { expect, test } from 'vitest';
import { describeDemo } from './test-support/browser-suite.js';
import { CSV_FILE } from './test-support/tab.js';

// The mouse is used in accessibility.test.ts, which goes through the same flows.
describeDemo('each flow, by keyboard alone', (demo) => {
  test('the weather is a card of sample data, whose button asks for a chart', async () => {
    const tab = await demo.visit();
    expect(await tab.page.getByRole('banner').innerText()).toContain('Scripted model');
    await tab.press(tab.button('What is the weather in Tokyo?'));
    await tab.gets('going by the sample data');
    expect(await tab.page.getByRole('figure').innerText()).toMatch(/Tokyo\s+Sample data\s+\d+ °C/);

    await tab.press(tab.button('Rainfall'));
    await tab.gets('wettest month in Tokyo');
    await tab.sees('For a dry visit to Tokyo');
    const bars = await tab.page
      .locator('.chart li')
      .evaluateAll((items) =>
        items.map((item) => ({ value: Number(item.lastChild!.textContent), size: item.children[1]!.clientHeight })),
      );
    const most = Math.max(...bars.map(({ value }) => value));
    expect(bars).toHaveLength(12);
    for (const { value, size } of bars) expect(size / 128).toBeCloseTo(value / most, 1);
  });

  test('No keeps the draft, and Yes deletes it', async () => {
    const tab = await demo.visit();
    await tab.press(tab.button('Delete my draft'));
    await tab.press(tab.button('No'));
    await tab.gets('I kept your draft');
    expect(await tab.drafts.innerText()).toBe('3');

    await tab.send('Please remove the draft');
    await tab.press(tab.button('Yes'), 'Space');
    await tab.gets('I deleted your draft');
    await expect.poll(() => tab.drafts.innerText()).toBe('2');
  });

  test('a transfer above 100 waits for approval, and changes only this balance', async () => {
    const tab = await demo.visit();
    await tab.send('Send 100 to Ana');
    await tab.gets('I sent $100.00 to Ana');
    await expect.poll(() => tab.balance.innerText()).toBe('$4,900.00');

    await tab.send('Send 300 to Lee');
    await tab.type(tab.field('Reason to deny (optional)'), 'Too much');
    await tab.press(tab.button('Deny'));
    await tab.gets('I did not send $300.00 to Lee');

    await tab.send('Send 250 to Sam');
    await tab.button('Approve').waitFor();
    await tab.sees('This sends $250.00 to Sam');
    await tab.page.keyboard.press('Enter');
    expect(await tab.balance.innerText()).toBe('$4,900.00');
    await tab.press(tab.button('Approve'));
    await tab.gets('I sent $250.00 to Sam, which leaves $4,650.00');
    await expect.poll(() => tab.balance.innerText()).toBe('$4,650.00');

    const stranger = await demo.visit();
    await stranger.send('Send 1 to Sam');
    await stranger.gets('which leaves $4,999.00');
  });

  test('an approval can be edited, or allow smaller transfers to the same person until that is revoked', async () => {
    const tab = await demo.visit();
    await tab.send('Send 250 to Sam');
    await tab.press(tab.button('Edit'));
    await tab.type(tab.field('Amount'), '199.99');
    await tab.press(tab.button('Approve'));
    await tab.gets('I sent $199.99 to Sam');

    await tab.send('Send 200 to Sam');
    await tab.press(tab.button('Approve and allow similar'));
    await tab.gets('I sent $200.00');
    await tab.send('Send 150 to Sam and 201 to Sam and 150 to Ana');
    await tab.button('Approve').nth(1).waitFor();
    await expect.poll(() => tab.balance.innerText()).toBe('$4,450.01');

    await tab.press(tab.page.getByRole('button', { name: /^Revoke/ }));
    await tab.page.getByRole('button', { name: /^Revoke/ }).waitFor({ state: 'detached' });
    await tab.send('Send 150 to Sam');
    await expect.poll(() => tab.button('Approve').count()).toBe(1);
    expect(await tab.balance.innerText()).toBe('$4,450.01');
  });

  test('the time comes from the browser', async () => {
    const tab = await demo.visit('/', { timezoneId: 'Pacific/Auckland' });
    await tab.press(tab.button('What time is it here?'));
    await tab.gets(/It is \d+:\d\d.* \(Pacific\/Auckland\)/);
  });

  test('a table fills in while its input streams', async () => {
    const tab = await demo.visit();
    const rows = tab.page.locator('[data-tool=showTable] tbody tr');
    demo.model.holdAt('Browse');
    await tab.press(tab.button('Plan 5 days in Rome'));
    await tab.sees('Browse');
    expect(await rows.count()).toBe(3);
    demo.model.release();
    await tab.gets('sample plan');
    expect(await rows.count()).toBe(5);
  });

  test.for(['/', '/custom'])('a booking form is checked, and its answers reach the model: %s', async (path) => {
    const tab = await demo.visit(path, { locale: 'en-US' });
    await tab.send('Book a table');
    await tab.press(tab.button('Submit'));
    await tab.sees('Fill in this field');

    await tab.type(tab.field('Name'), 'Sam');
    await tab.tabTo(tab.field('Date'));
    await tab.page.keyboard.type('05172031');
    await tab.press(tab.field('Time'), 'ArrowDown');
    await tab.type(tab.field('Guests'), '4');
    await tab.press(tab.field('Vegan'), 'Space');
    await tab.press(tab.button('Submit'));
    await tab.gets('Thank you, Sam: a table for 4 on 2031-05-17 at 18:00');
  });

  test('a long answer is markdown, and another has reasoning and sources', async () => {
    const tab = await demo.visit('/', { permissions: ['clipboard-read', 'clipboard-write'] });
    await tab.press(tab.button('Explain server-sent events'));
    await tab.gets('HTML standard');
    expect(await tab.replies.getByRole('heading').count()).toBe(6);
    expect(await tab.replies.getByRole('row').count()).toBe(4);
    await tab.press(tab.replies.getByRole('button', { name: /^Copy/ }).first());
    await expect.poll(() => tab.page.evaluate(() => navigator.clipboard.readText())).toMatch(/^id: 41\ndata:/);

    await tab.send('Why is the sky blue?');
    await tab.gets('less sensitive');
    await tab.press(tab.replies.locator('summary, button').filter({ hasText: 'Reasoning' }));
    await tab.page.getByText('inverse fourth power').waitFor();
    await tab.press(tab.replies.locator('summary, button').filter({ hasText: '2 sources' }));
    const links = tab.page.getByRole('link', { name: /Rayleigh scattering/ });
    expect(await links.first().evaluate((mark) => mark.previousSibling?.textContent)).toMatch(/long ones\.$/);
    await tab.tabTo(links.nth(1));
  });

  test('an attached file reaches the model as its text, and is still there after a reload', async () => {
    const tab = await demo.visit();
    await tab.attach([CSV_FILE]);
    await tab.send('What is this?');
    await tab.gets('I got cities.csv. It starts with city,größe.');
    await tab.page.reload();
    await tab.page.getByRole('article', { name: 'You' }).getByText('cities.csv').waitFor();
  });

  test("the popup's tools change the page, and other pages do not offer them", async () => {
    const tab = await demo.visit('/popup');
    await tab.press(tab.button('Open chat'));
    await tab.send('Add buy oat milk to my list');
    await tab.gets('I added');
    await tab.send('Mark oat milk as done');
    await tab.gets('I marked “Buy oat milk” as done');
    await tab.send('Mark feed the cat as done');
    await tab.gets('No open task matches');
    await tab.page.keyboard.press('Escape');
    await tab.composer.waitFor({ state: 'hidden' });
    expect(await tab.page.getByRole('checkbox', { name: 'Buy oat milk' }).isChecked()).toBe(true);

    await tab.page.goto('/');
    await tab.send('Add buy oat milk to my list');
    await tab.gets('Only the Popup page');
  });

  test("the popup's approvals are modal, and Escape neither decides one nor closes the chat", async () => {
    const tab = await demo.visit('/popup');
    await tab.press(tab.button('Open chat'));
    await tab.press(tab.button('Send 250 to Sam'));
    await tab.page.locator(':modal', { hasText: 'This sends $250.00 to Sam' }).waitFor();
    await tab.page.keyboard.press('Escape');
    await tab.press(tab.button('Approve'));
    await tab.gets('I sent $250.00');
  });

  test('the chat made of unstyled parts answers, approves and comes back after a reload', async () => {
    const tab = await demo.visit('/custom');
    await tab.press(tab.button('Delete my draft'));
    await tab.press(tab.button('Yes'));
    await tab.gets('I deleted your draft');
    await tab.send('Send 250 to Sam');
    await tab.button('Approve').waitFor();
    await tab.page.reload();
    await tab.press(tab.button('Approve'));
    await tab.gets('I sent $250.00');
    await expect.poll(() => tab.balance.innerText()).toBe('$4,750.00');
    expect(await tab.page.locator('[class*="tc-"]').count()).toBe(0);
  });

  test('edit and regenerate make branches, and a replaced transfer asks again', async () => {
    const tab = await demo.visit();
    await tab.send('Send 20 to Sam');
    await tab.gets('I sent $20.00');
    await tab.press(tab.button('Regenerate'));
    await tab.press(tab.button('Deny'));
    await tab.gets('I did not send');
    await tab.press(tab.button('Previous version'));
    await tab.gets('I sent $20.00');

    await tab.press(tab.button('Edit message'));
    await tab.type(tab.field('Edited text'), 'Weather in Oslo');
    await tab.press(tab.button('Save'));
    await tab.gets('in Oslo, going by');
    await tab.page.reload();
    await tab.gets('in Oslo, going by');
    await tab.press(tab.button('Previous version'));
    await tab.gets(/I sent \$20.00|I did not send/);
    expect(await tab.balance.innerText()).toBe('$4,980.00');
  });

  test('the sidebar opens, renames, searches, archives and deletes, and Back follows the URL', async () => {
    const tab = await demo.visit();
    const sidebar = tab.page.getByRole('navigation', { name: 'Chats' });
    const titles = (): Promise<string[]> => sidebar.getByRole('listitem').allInnerTexts();
    async function choose(title: string, action: string): Promise<void> {
      await tab.press(tab.button(`Options for ${title}`));
      await tab.press(tab.button(action));
    }

    await tab.send('Weather in Oslo');
    await tab.gets('in Oslo');
    await tab.press(tab.button('New chat'));
    await tab.send('Weather in Lima');
    await tab.gets('in Lima, going by');
    await expect.poll(titles).toEqual(['Weather in Lima', 'Weather in Oslo']);
    await tab.press(tab.button('Weather in Oslo'));
    await tab.sees('in Oslo');
    await tab.page.goBack();
    await tab.sees('in Lima');

    await choose('Weather in Oslo', 'Rename');
    await tab.type(tab.field('Title'), 'Norway\n');
    await tab.type(tab.field('Search chats'), 'norw');
    await expect.poll(titles).toEqual(['Norway']);
    await choose('Norway', 'Archive');
    await tab.type(tab.field('Search chats'), ' ');
    await expect.poll(titles).toEqual(['Weather in Lima']);

    await choose('Weather in Lima', 'Delete');
    await tab.press(tab.button('Delete'));
    await tab.page.getByText('How can I help?').waitFor();
    expect(tab.page.url()).toBe(`${demo.url}/`);
    await tab.press(tab.button('Archived'));
    await expect.poll(titles).toEqual(['Norway']);
  });
});
