import { expect, test } from 'vitest';
import { describeDemo } from './test-support/browser-suite.js';

describeDemo(
  'around a reply',
  (demo) => {
    test.for([1280, 360])('suggestions, feedback and the inspector, at %i px', { timeout: 180_000 }, async (width) => {
      const tab = await demo.visit('/', { viewport: { width, height: 800 } });
      const { page } = tab;
      async function check(state: string): Promise<void> {
        expect.soft(await tab.violations(), state).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), state).toBe(width);
      }
      const suggestions = page.getByRole('group', { name: 'Suggested messages' });
      const pressed = page.getByRole('button', { name: 'Bad reply', pressed: true });

      await tab.send('What is the weather in Tokyo?');
      await suggestions.waitFor();
      await tab.press(tab.button('Bad reply'));
      const comment = tab.field('What went wrong? (optional)');
      await tab.type(comment, 'Too cold');
      await check('comment');

      await page.route('**/feedback', (route) => route.fulfill({ status: 503 }), { times: 1 });
      await tab.press(tab.button('Send comment'));
      await tab.button('Retry').waitFor();
      expect(await comment.inputValue()).toBe('Too cold');
      const stored = page.waitForResponse('**/feedback');
      await tab.button('Retry').click();
      await page.getByText('Thank you').waitFor();
      await stored;
      await page.reload();
      await pressed.waitFor();

      await tab.press(tab.button('Inspect'));
      const inspector = page.getByRole('dialog', { name: 'Inspector' });
      await inspector.getByRole('group', { name: 'weather' }).getByText('No approval needed').waitFor();
      await check('steps');
      await inspector.getByText('Prompt, 2 messages').click();
      await inspector.getByText('You are the assistant in a demo').waitFor();
      await check('prompt');
      await page.keyboard.press('Escape');
      await inspector.waitFor({ state: 'detached' });
      expect(await page.evaluate(() => document.activeElement?.ariaLabel)).toBe('Inspect');

      await tab.composer.fill('A draft');
      await suggestions.getByRole('button', { name: 'Chart the rainfall in Bergen' }).dblclick();
      await tab.replies.nth(1).getByRole('button', { name: 'Good reply' }).waitFor();
      expect([await tab.replies.count(), await suggestions.count()]).toEqual([2, 0]);
      expect(await tab.composer.inputValue()).toBe('A draft');
    });
  },
  /status of 503/,
);
