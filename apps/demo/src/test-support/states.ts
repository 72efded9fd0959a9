import type { Demo } from './start-demo.js';
import { CSV_FILE, type Tab } from './tab.js';
import { walkTeam } from './team-tour.js';

interface Tour {
  path: string;
  /** Goes through the page's states, and calls `at` in each. */
  walk: (tab: Tab, at: (state: string) => Promise<void>, demo: Demo) => Promise<void>;
}

async function showSidebar(tab: Tab): Promise<void> {
  if (await tab.button('Show chats').isVisible()) await tab.button('Show chats').click();
}

/** Every state of the demo. The accessibility test and the screenshots both go through them. */
export const tours: Record<string, Tour> = {
  cards: {
    path: '/',
    async walk(tab, at, { model }) {
      await at('welcome');
      await tab.send('What is the weather in Tokyo?');
      await tab.gets('going by the sample data');
      await at('weather');
      await tab.button('Rainfall').click();
      await tab.gets('wettest month');
      await at('chart');
      model.holdAt('Browse a');
      await tab.send('Plan 5 days in Rome');
      await tab.sees('Browse a');
      await tab.send('What time is it here?');
      await tab.button('Withdraw').waitFor();
      await at('table-streaming-and-queue');
      model.release();
      await tab.gets('Your browser told me');
      await at('table-and-time');
    },
  },
  'sub-agent': {
    path: '/',
    async walk(tab, at) {
      await tab.send('Pay my overdue bills');
      await tab.gets('is overdue');
      await at('sub-agent-asking');
      await tab.button('Approve').click();
      await tab.gets('The bookkeeper reports');
      await at('sub-agent-folded');
      await tab.button('Bookkeeper').click();
      await at('sub-agent-opened');
    },
  },
  team: { path: '/team', walk: walkTeam },
  approvals: {
    path: '/',
    async walk(tab, at) {
      await tab.send('Send 250 to Sam');
      await tab.button('Approve').waitFor();
      await at('approval');
      await tab.button('Edit').click();
      await tab.field('Amount').fill('180');
      await at('approval-edit');
      await tab.button('Approve').click();
      await tab.gets('I sent $180.00');
      await tab.send('Send 120 to Sam');
      await tab.button('Approve and allow similar').click();
      await tab.gets('I sent $120.00');
      await tab.send('Send 110 to Sam');
      await tab.gets('I sent $110.00');
      await at('approved-and-allowed');
      await tab.send('Send 900 to Ana and 9000 to Lee');
      await tab.button('Approve').nth(1).waitFor();
      await at('two-approvals');
      await tab.button('Deny').first().click();
      await tab.button('Approve').last().click();
      await tab.gets('The balance is only');
      await at('denied-and-failed');
    },
  },
  questions: {
    path: '/',
    async walk(tab, at) {
      await tab.send('Delete my draft');
      await tab.button('Yes').waitFor();
      await at('question');
      await tab.button('Yes').click();
      await tab.gets('I deleted your draft');
      await at('answered');
      await tab.send('Book a table');
      await tab.button('Submit').waitFor();
      await at('form');
      await tab.button('Submit').click();
      await tab.sees('Fill in this field');
      await at('form-errors');
      await tab.send('Never mind');
      await tab.gets('I am a scripted model');
      await at('skipped');
    },
  },
  text: {
    path: '/',
    async walk(tab, at, { model }) {
      model.holdAt('factor of');
      await tab.send('Why is the sky blue?');
      await tab.sees('Thinking');
      await at('thinking');
      model.release();
      await tab.gets('less sensitive');
      await tab.replies.getByText('Reasoning', { exact: true }).click();
      await tab.replies.getByText('2 sources').click();
      await at('reasoning-and-sources');
      model.holdAt('until the browser');
      await tab.send('Explain server-sent events');
      await tab.sees('until the browser');
      await at('markdown-streaming');
      model.release();
      await tab.gets('HTML standard');
      await at('markdown');
      model.holdAt('one ordinary');
      await tab.button('Regenerate').last().click();
      await tab.page.getByText('HTML standard', { exact: true }).waitFor({ state: 'detached' });
      await tab.sees('one ordinary');
      await tab.button('Stop').click();
      await tab.gets('one ordinary');
      model.release();
      await at('stopped');
      await tab.button('Edit message').first().click();
      await tab.field('Edited text').fill('Hello');
      await at('editing');
      model.failOnce();
      await tab.button('Save').click();
      await tab.button('Retry').waitFor();
      await at('branch-and-error');
      await showSidebar(tab);
      await tab.page.getByRole('button', { name: /^Options for/ }).click();
      await at('sidebar-menu');
    },
  },
  unsent: {
    path: '/',
    async walk(tab, at, { model }) {
      const context = tab.page.context();
      model.holdAt('Browse a');
      await tab.send('Plan 5 days in Rome');
      await tab.sees('Browse a');
      await tab.button('Stop').click();
      await tab.gets('This reply was stopped.');
      model.release();
      await at('table-stopped');
      await tab.send('Send 250 to Sam');
      await tab.button('Approve').waitFor();
      await tab.gets('Sam');
      await context.setOffline(true);
      await tab.button('Approve').click();
      await tab.button('Retry').waitFor();
      await at('approval-not-sent');
      await context.setOffline(false);
      await tab.send('Delete my draft');
      await tab.button('Yes').waitFor();
      await tab.gets('Yes');
      await context.setOffline(true);
      await tab.button('Yes').click();
      await tab.button('Dismiss').click();
      await at('answer-not-sent');
      await tab.button('Edit message').last().click();
      await tab.button('Save').click();
      await tab.page.getByText('Edit message', { exact: true }).click();
      await at('edit-taken-back');
    },
  },
  sidebar: {
    path: '/',
    async walk(tab, at, { model }) {
      const options = (title: string) => tab.button(`Options for ${title}`);
      await tab.send('Weather in Oslo');
      await tab.gets('in Oslo, going by');
      await tab.button('New chat').click();
      await tab.send('Send 250 to Sam');
      await tab.button('Approve').waitFor();
      await tab.button('New chat').click();
      model.holdAt('A small server');
      await tab.send('Explain server-sent events');
      await tab.sees('A small server');
      await showSidebar(tab);
      await options('Weather in Oslo').click();
      await tab.button('Pin').click();
      await tab.page.getByRole('button', { description: 'Replying' }).waitFor();
      await at('sidebar-marks');
      model.release();
      await options('Weather in Oslo').click();
      await tab.button('Rename').click();
      await tab.field('Title').fill('A long title '.repeat(18));
      await tab.page.keyboard.press('Enter');
      await tab.page.getByRole('alert').waitFor();
      await at('title-refused');
      await tab.page.keyboard.press('Escape');
      await tab.page.getByRole('searchbox').fill('browser');
      await tab.page.locator('.tc-snippet:visible').waitFor();
      await at('search');
      await options('Explain server-sent events').click();
      await tab.button('Delete').click();
      await tab.button('Delete').click();
      await options('Explain server-sent events').waitFor({ state: 'detached' });
      if (await tab.button('Hide chats').isVisible()) await tab.button('Hide chats').click();
      await tab.page.goBack();
      await tab.page.getByText('This chat was deleted').waitFor();
      await at('deleted');
    },
  },
  files: {
    path: '/',
    async walk(tab, at) {
      const image = { name: 'page.png', mimeType: 'image/png', buffer: await tab.page.screenshot() };
      await tab.attach([image, CSV_FILE]);
      await at('attached');
      await tab.send('What is in these?');
      await tab.gets('It starts with');
      await at('files-sent');
    },
  },
  popup: {
    path: '/popup',
    async walk(tab, at) {
      await at('popup-closed');
      await tab.button('Open chat').click();
      await at('popup-open');
      await tab.button('Add buy oat milk to my list').click();
      await tab.gets('I added');
      await at('popup-in-use');
      await tab.send('Send 250 to Sam');
      await tab.button('Approve').waitFor();
      await at('popup-modal-approval');
      await tab.page.keyboard.press('Escape');
      await tab.button('Close chat').click();
      await at('popup-waiting');
    },
  },
  custom: {
    path: '/custom',
    async walk(tab, at) {
      await at('custom-empty');
      await tab.send('What is the weather in Tokyo?');
      await tab.gets('going by the sample data');
      await tab.send('Send 250 to Sam');
      await tab.button('Approve').waitFor();
      await at('custom-in-use');
      await tab.send('Book a table');
      await tab.button('Submit').waitFor();
      await at('custom-form');
    },
  },
};
