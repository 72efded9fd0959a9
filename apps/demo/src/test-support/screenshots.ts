// Writes the manual's picture of the inbox, and every state at both widths and in both themes to screenshots/.
// Arguments name the tours to take, or `inbox` for that picture. With none, it takes them all.
import { fileURLToPath } from 'node:url';
import { chromiumPath } from '../../../../test/requirements.js';
import { startDemo, type Demo } from './start-demo.js';
import { tours } from './states.js';
import { request } from './team-tour.js';

const VIEWPORTS = [
  { width: 360, height: 740 },
  { width: 1280, height: 800 },
];

const inRepository = (path: string): string => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const isWanted = (name: string): boolean => process.argv.length === 2 || process.argv.includes(name);

async function takeStates(demo: Demo): Promise<void> {
  for (const [name, { path, walk }] of Object.entries(tours)) {
    for (const viewport of isWanted(name) ? VIEWPORTS : []) {
      const tab = await demo.visit(path, { viewport });
      async function take(state: string): Promise<void> {
        for (const colorScheme of ['light', 'dark'] as const) {
          await tab.page.emulateMedia({ colorScheme });
          const file = inRepository(`screenshots/${state}-${viewport.width}-${colorScheme}.png`);
          await tab.page.screenshot({ path: file, animations: 'disabled' });
        }
      }
      await walk(tab, take, demo);
      for (const problem of await demo.closePages()) console.error(problem);
    }
  }
}

async function takeInboxPicture(demo: Demo): Promise<void> {
  const tab = await demo.visit('/team', { viewport: { width: 1280, height: 620 }, deviceScaleFactor: 2 });
  await tab.send('Refund 4,000 on order 1077');
  await tab.gets('Waiting for 2 approvals');
  await tab.send('Export last year’s orders');
  await tab.sees(/[1-9],000 of 12,000/);
  await tab.send('Refund 900 on order 1042');
  await request(tab, '1042').click();
  await tab.button('Approve').waitFor();
  await tab.page.mouse.move(0, 0);
  await tab.page.screenshot({ path: inRepository('docs/images/inbox.png'), animations: 'disabled' });
}

const executablePath = chromiumPath();
if (!executablePath) process.exit(1);
const demo = await startDemo(executablePath);
try {
  await takeStates(demo);
  if (isWanted('inbox')) await takeInboxPicture(demo);
} finally {
  await demo.close();
}
