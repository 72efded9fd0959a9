import { expect, test } from 'vitest';
import { layoutSamplesFolder } from '../../../../test/requirements.js';
import { firstLoad, IMPORTS } from '../budgets/bundle-size.js';
import { rendererSize } from './size.js';
import { DASHBOARD_TOKENS, descriptionTokens, SAMPLE_TOKENS } from './tokens.js';

test.skipIf(!layoutSamplesFolder())(
  "the seven public layouts take no more tokens than in OpenUI's language",
  async () => {
    expect(await SAMPLE_TOKENS.toolchat()).toBeLessThanOrEqual(await SAMPLE_TOKENS.OpenUI());
  },
);

test('references make a dashboard over 200 rows ten times shorter', async () => {
  const writtenOut = await DASHBOARD_TOKENS['With the rows written out']();
  expect(await DASHBOARD_TOKENS.toolchat()).toBeLessThanOrEqual(writtenOut / 10);
});

test("the tool's description takes at most 1,300 tokens of each prompt", () => {
  expect(descriptionTokens()).toBeLessThanOrEqual(1300);
});

test('the renderer loads at most 8,000 gzipped bytes', async () => {
  expect(await rendererSize('toolchat')).toBeLessThanOrEqual(8000);
});

test('a chat loads nothing of layouts, and the tool loads no React', async () => {
  const chat = await firstLoad(IMPORTS.toolchat.chat);
  expect(chat.modules.filter((id) => /packages\/layout\/|layout-labels|\/d3-/.test(id))).toEqual([]);
  const server = await firstLoad(`export * from 'toolchat/layout';`);
  expect(server.modules).toContainEqual(expect.stringContaining('layout-tool'));
  expect(server.modules.filter((id) => /\.tsx$|packages\/(react|ui)\/|\/d3-/.test(id))).toEqual([]);
});
