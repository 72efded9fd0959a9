import type { MessageInfo, UIMessage } from 'toolchat';
import { toolPart } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { violations } from '../test-support/browser.js';
import { button, describeInChromium, send } from '../test-support/chat-page.js';
import { textMessage } from '../test-support/manual-transport.js';

const createdAt = Date.UTC(2025, 2, 5, 14, 30);
const say = (id: string, role: UIMessage['role'], text: string, info?: MessageInfo): UIMessage => ({
  ...textMessage(id, role, text),
  info: { createdAt, ...info },
});

const messages: UIMessage[] = [
  {
    id: 'files',
    role: 'user',
    parts: [
      { type: 'file', mediaType: 'application/pdf', filename: 'scan-of-the-lease.pdf', url: '/lease.pdf' },
      { type: 'text', text: 'What does the lease say about pets?' },
    ],
    info: { createdAt, unreadFiles: { 0: 'The model refused this file.' } },
  },
  say('refused', 'assistant', '', { end: 'refused' }),
  say('again', 'user', 'Then copy the address.', { isSummarized: true }),
  {
    id: 'copy',
    role: 'assistant',
    parts: [
      toolPart({
        tool: 'copyText',
        state: 'approval-requested',
        input: { text: '12 High Street' },
        answeredBy: 'browser',
      }),
    ],
  },
  say('failed', 'assistant', 'The usual rule is', { end: 'failed' }),
  say('more', 'user', 'Go on.'),
  say('length', 'assistant', 'Most leases allow a cat, provided that **the landlord has', { end: 'length' }),
];

describeInChromium('the marks of a thread, in Chromium', (pages) => {
  test.each([
    [360, 'light'],
    [360, 'dark'],
    [1280, 'light'],
    [1280, 'dark'],
  ] as const)('axe finds nothing, and nothing overflows, at %i px in %s', async (width, colorScheme) => {
    const { page, errors } = await pages.open(
      { history: 0, messages, timestamps: true },
      { viewport: { width, height: 1250 }, colorScheme },
    );
    async function check(state: string): Promise<void> {
      expect(await violations(page), state).toEqual([]);
      expect(await page.locator('.tc-viewport').evaluate((view) => view.scrollWidth - view.clientWidth), state).toBe(0);
    }

    await page.getByText('Most leases').dblclick({ position: { x: 60, y: 10 } });
    await button(page, 'Quote').waitFor();
    await check('marks');

    await button(page, 'Edit message').first().click();
    await button(page, 'Remove scan-of-the-lease.pdf').waitFor();
    await page.clock.install();
    await send(page, 'And dogs?');
    await button(page, 'Stop').waitFor();
    await page.clock.fastForward(10_000);
    await page.locator('.tc-silence').waitFor();
    await check('editing-and-silence');
    expect(errors).toEqual([]);
  });
});
