import type { BrowserContext, Locator, Page } from 'playwright-core';
import { violations } from '../../../../packages/ui/src/test-support/browser.js';

const MAX_TAB_PRESSES = 60;

export const CSV_FILE = {
  name: 'cities.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from('city,größe\nKöln,405\n') as Buffer,
};

/** One browser tab on the demo, and the things that a person does there. */
export class Tab {
  constructor(readonly page: Page) {}

  static async open(context: BrowserContext, path: string): Promise<Tab> {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(path);
    await tab.balance.waitFor();
    return tab;
  }

  /** The same visitor's second tab, at the same address. */
  async duplicate(): Promise<Tab> {
    await this.page.waitForURL(/thread=/);
    return Tab.open(this.page.context(), this.page.url());
  }

  /** Does what a browser does to a tab that another covers. Under Playwright every tab is visible. */
  async setHidden(isHidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  }

  get composer(): Locator {
    return this.page.getByRole('textbox', { name: 'Message', exact: true });
  }

  get balance(): Locator {
    return this.page.getByRole('status', { name: 'Balance' });
  }

  get drafts(): Locator {
    return this.page.getByRole('status', { name: 'Drafts' });
  }

  get replies(): Locator {
    return this.page.getByRole('article', { name: 'Assistant' });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  /** Picks files by keyboard, and waits for their uploads. */
  async attach(files: Array<typeof CSV_FILE>): Promise<void> {
    const opened = this.page.waitForEvent('filechooser');
    await this.press(this.page.getByRole('button', { name: /^Attach/ }));
    await (await opened).setFiles(files);
    for (const { name } of files) await this.button(`Remove ${name}`).waitFor();
    await this.page.getByRole('progressbar').first().waitFor({ state: 'detached' });
  }

  /** Waits until a reply says this. */
  async sees(text: string | RegExp): Promise<void> {
    await this.replies.filter({ hasText: text }).first().waitFor();
  }

  /** Waits until a reply says this, and has ended. */
  async gets(text: string | RegExp): Promise<void> {
    await this.sees(text);
    await this.button('Stop').waitFor({ state: 'hidden' });
  }

  /** Presses Tab, or Shift+Tab for a control that comes earlier, until the control has the focus. */
  async tabTo(control: Locator): Promise<void> {
    for (let presses = 0; presses < MAX_TAB_PRESSES; presses++) {
      const key = await control.evaluate((target) => {
        if (target === document.activeElement) return undefined;
        const isEarlier = target.compareDocumentPosition(document.activeElement!) & Node.DOCUMENT_POSITION_FOLLOWING;
        return isEarlier ? 'Shift+Tab' : 'Tab';
      });
      if (!key) return;
      await this.page.keyboard.press(key);
    }
    throw new Error(`The keyboard cannot reach ${control.toString()}.`);
  }

  /** Uses a control with no mouse. */
  async press(control: Locator, key = 'Enter'): Promise<void> {
    await this.tabTo(control);
    await this.page.keyboard.press(key);
  }

  /** Replaces a field's text with no mouse. */
  async type(field: Locator, text: string): Promise<void> {
    await this.press(field, 'ControlOrMeta+A');
    await this.page.keyboard.type(text);
  }

  /** Sends a message with no mouse. */
  async send(text: string): Promise<void> {
    await this.tabTo(this.composer);
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press('Enter');
  }

  /** What axe finds in the page as it is now, in the light theme and in the dark one. */
  async violations(): Promise<string[]> {
    const found: string[] = [];
    for (const colorScheme of ['light', 'dark'] as const) {
      await this.page.emulateMedia({ colorScheme });
      found.push(...(await violations(this.page, 'html')).map((violation) => `${colorScheme} ${violation}`));
    }
    return found;
  }
}
