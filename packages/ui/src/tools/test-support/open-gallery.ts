import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { sourceAliases } from '../../../../../vite.config.js';
import type { ChatPage, ChatPages, PageOptions } from '../../test-support/chat-page.js';

const STYLES = `
  html { color-scheme: light dark }
  body { margin: 0 }
  .gallery { display: grid; grid-template-columns: minmax(0, 46rem); justify-content: center; gap: 1.5rem;
    padding: 1rem; background: var(--_background); color: var(--_text); font-family: var(--_font) }
  .weather { margin: 0; padding: 1rem; border-radius: 0.75rem; background: var(--_surface) }`;

let built: Promise<Rolldown.RolldownOutput> | undefined;

/** Opens a page that shows every scene of the gallery. */
export async function openGallery(pages: ChatPages, options: PageOptions = {}): Promise<ChatPage> {
  const input = fileURLToPath(new URL('gallery-page.tsx', import.meta.url));
  built ??= build({
    configFile: false,
    base: '/gallery/',
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    oxc: { jsx: { development: false } },
    build: { write: false, rolldownOptions: { input, output: { entryFileNames: 'page.js' } } },
  }) as Promise<Rolldown.RolldownOutput>;
  const { output } = await built;

  const opened = await pages.open({ history: 0 }, { ...options, before: STYLES });
  for (const file of output) {
    if (file.type !== 'chunk') continue;
    const response = { contentType: 'text/javascript', body: file.code };
    await opened.page.route(`**/gallery/${file.fileName}`, (route) => route.fulfill(response));
  }
  await opened.page.addScriptTag({ type: 'module', url: '/gallery/page.js' });
  await opened.page.locator('form').waitFor();
  await opened.page.locator('table').first().waitFor();
  return opened;
}

/** Brings out the states that take a click: open rows, raw JSON, the edit form and a form's errors. */
export async function openEverything(page: Page): Promise<void> {
  const click = (scene: string, name: string): Promise<void> =>
    page.locator(`[data-scene=${scene}]`).getByRole('button', { name, exact: true }).first().click();

  await click('group', '3 tool calls');
  await click('group', 'Search docs');
  await click('group', 'Search orders');
  await click('streaming', 'Search orders');
  await click('approved', 'JSON');
  await click('form', 'Add to Guests');
  await click('form', 'Submit');
  await click('approvalWithOptions', 'Edit');
  await click('table', 'Total');
  await click('nested', '2 fields');
}
