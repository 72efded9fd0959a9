import { expect, test } from 'vitest';
import { describeDemo } from './test-support/browser-suite.js';

describeDemo('a document in the side panel', (demo) => {
  test('streams beside the thread, and can be opened again after a reload', async () => {
    const tab = await demo.visit();
    const panel = tab.page.getByRole('dialog', { name: 'Launch plan for the standing desk' });
    demo.model.holdAt('Week 2');
    await tab.send('Write a launch plan');
    await panel.getByRole('heading', { name: 'Schedule' }).waitFor();
    expect(await panel.textContent()).not.toContain('Risks');
    demo.model.release();
    await tab.gets('Its card opens');
    await panel.getByText('Train the support team').waitFor();
    expect(await tab.violations()).toEqual([]);

    await tab.page.reload();
    await tab.press(tab.page.getByRole('button', { name: /^Launch plan for/ }));
    await panel.getByText('Train the support team').waitFor();
  });
});
