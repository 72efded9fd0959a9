import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../../packages/ui/src/test-support/browser.js';
import { chromiumPath } from '../../../test/requirements.js';
import { startDemoProcess, temporaryDatabase } from './test-support/demo-process.js';
import { Tab } from './test-support/tab.js';

const executablePath = chromiumPath();

/** One address for the browser, whichever process is behind it. With none, it drops each connection. */
async function startFront(): Promise<{ url: string; target: string | undefined }> {
  const front = { url: '', target: undefined as string | undefined };
  const server = createServer((socket) => {
    if (!front.target) return void socket.destroy();
    pipeline(socket, connect(Number(new URL(front.target).port), '127.0.0.1'), socket, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  front.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return front;
}

describe.skipIf(!executablePath)("the demo's own process", () => {
  test.for([
    ['SIGTERM', 0],
    ['SIGKILL', null],
  ] as const)(
    'a reply ends whole with no click after %s and a restart',
    { timeout: 180_000 },
    async ([signal, exitCode]) => {
      const database = temporaryDatabase();
      const [browser, front, first] = await Promise.all([
        launchChromium(executablePath!),
        startFront(),
        startDemoProcess(database),
      ]);
      onTestFinished(() => browser.close());
      front.target = first.url;
      const context = await browser.newContext({ baseURL: front.url });
      context.setDefaultTimeout(60_000);
      const tab = await Tab.open(context, '/');
      const texts = (): Promise<string[]> => tab.replies.locator('.tc-markdown').allTextContents();

      await tab.send('Explain server-sent events');
      await tab.sees('one ordinary');
      front.target = undefined;
      expect(await first.stop(signal)).toBe(exitCode);
      expect((await texts()).join()).not.toContain('HTML standard');
      front.target = (await startDemoProcess(database)).url;
      await tab.gets('HTML standard');
      expect(await tab.page.locator('.tc-error, .tc-ending').count()).toBe(0);

      await tab.send('Explain server-sent events');
      await tab.replies.nth(1).getByText('HTML standard').waitFor();
      await tab.gets('HTML standard');
      const [resumed, unbroken, ...others] = await texts();
      expect([resumed, others]).toEqual([unbroken, []]);
    },
  );
});
