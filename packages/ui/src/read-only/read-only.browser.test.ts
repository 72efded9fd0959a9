import { expect, test } from 'vitest';
import { violations } from '../test-support/browser.js';
import { describeInChromium } from '../test-support/chat-page.js';
import { office } from '../test-support/office.js';

describeInChromium('a read-only chat, in Chromium', (pages) => {
  test('shows a thread with a stored file, asks the handler for nothing, and passes axe', async () => {
    const app = office();
    for (const text of ['Hello', '900', 'export', 'wipe']) await app.say(text);
    const { messages } = await app.handler.threads.get({ user: 'agent', threadId: 't1' });
    messages[0]!.parts.push({
      type: 'file',
      mediaType: 'image/png',
      filename: 'parcel.png',
      url: '/api/chat/t1/files/tc-parcel',
    });
    const asked: string[] = [];
    const handler = async ({ url }: Request): Promise<Response> => new Response(String(asked.push(url)));

    const viewport = { width: 360, height: 900 };
    const { page, errors } = await pages.open({ readOnly: true, messages, timestamps: true }, { handler, viewport });
    await page.getByText('Waiting for approval from Manager.').waitFor();
    await page.getByText('parcel.png').waitFor();
    expect([await violations(page), asked, errors]).toEqual([[], [], []]);
  });

  test('says so if its code does not load', async () => {
    const { page } = await pages.open({ history: 0 });
    await page.route('**/read-only-chat-*.js', (route) => route.abort());
    await page.evaluate(() => fixture.mount({ readOnly: true, messages: [] }));
    await expect.poll(() => page.getByRole('alert').allTextContents()).toEqual([expect.stringMatching(/did not load/)]);
  });
});
