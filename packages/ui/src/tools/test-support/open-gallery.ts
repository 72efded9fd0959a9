import type { Page } from 'playwright-core';
import { bundle, type Files } from '../../test-support/browser.js';
import type { ChatPage, ChatPages, PageOptions } from '../../test-support/chat-page.js';

const STYLES = `
  html { color-scheme: light dark }
  body { margin: 0 }
  .gallery { display: grid; grid-template-columns: minmax(0, 46rem); justify-content: center; gap: 1.5rem;
    padding: 1rem; background: var(--_background); color: var(--_text); font-family: var(--_font) }
  .weather { margin: 0; padding: 1rem; border-radius: 0.75rem; background: var(--_surface) }`;

let built: Promise<Files> | undefined;

/** Opens a page that shows every scene of the gallery. */
export async function openGallery(pages: ChatPages, options: PageOptions = {}): Promise<ChatPage> {
  const files = await (built ??= bundle(new URL('gallery-page.tsx', import.meta.url), '/gallery/'));
  const opened = await pages.open({ history: 0 }, { ...options, before: STYLES });
  for (const [path, body] of files) {
    await opened.page.route(`**${path}`, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: String(body) }),
    );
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
