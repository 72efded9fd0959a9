import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { toNodeHandler } from 'toolchat/node';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { listen, type Site } from '../../../../test/listen.js';
import { chromiumPath } from '../../../../test/requirements.js';
import {
  bundle,
  fileResponse,
  launchChromium,
  violations,
  watchProblems,
  type Files,
} from '../test-support/browser.js';
import type { MarkdownProps } from './markdown.js';

const executablePath = chromiumPath();
const support = (name: string): URL => new URL(`test-support/${name}`, import.meta.url);
const sample = readFileSync(support('sample.md'), 'utf8');

const modelSample = readFileSync(support('model-sample.txt'), 'utf8');

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Markdown</title>
<link rel="stylesheet" href="/kit.css"><main></main><script type="module" src="/page.js"></script>`;

describe.skipIf(!executablePath)('in Chromium, under a strict Content-Security-Policy', () => {
  let browser: Browser;
  let page: Page;
  let site: string;
  let otherSite: string;
  const servers: Site[] = [];
  const requests: string[] = [];
  const errors: string[] = [];

  async function serve(files: Files): Promise<string> {
    const server = await listen(
      toNodeHandler(async ({ url }) => {
        requests.push(url);
        return fileResponse(files, new URL(url).pathname, "default-src 'self'; img-src * data:");
      }),
    );
    servers.push(server);
    return server.url;
  }

  const show = (text: string, props: Pick<MarkdownProps, 'streaming' | 'imageOrigins' | 'math'> = {}): Promise<void> =>
    page.evaluate(([text, props]) => window.show(text, props), [text, props] as const);

  beforeAll(async () => {
    site = await serve((await bundle(support('page.tsx'))).set('/', HTML));
    otherSite = await serve(new Map());
    browser = await launchChromium(executablePath!);
  });

  afterAll(async () => {
    await browser.close();
    for (const server of servers) server.close();
  });

  beforeEach(async () => {
    requests.length = 0;
    page = await browser.newPage({
      viewport: { width: 360, height: 2000 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await watchProblems(page.context(), errors);
    await page.goto(site);
  });

  afterEach(async () => {
    await page.close();
    expect(errors.splice(0)).toEqual([]);
  });

  test.each(['light', 'dark'])('every element fits a phone and passes axe, in %s', async (scheme) => {
    await page.evaluate((value) => (document.documentElement.style.colorScheme = value), scheme);
    await show(sample);
    await page.waitForSelector('.tc-token-keyword');
    await expect.poll(() => page.locator('math').count()).toBe(2);
    expect(await page.locator('p').first().textContent()).toContain('— roughly');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.evaluate(() => (document.body.style.background = 'Canvas'));
    expect(await violations(page, 'html')).toEqual([]);
  });

  test('an image is requested only from a listed origin or on a click', async () => {
    const text = `![a](${otherSite}/a.png) ![b](${otherSite.slice('http:'.length)}/b.png) ![c](/c.png)`;
    const images = (): string[] => requests.filter((url) => url.endsWith('.png'));
    await show(text);
    await page.getByRole('button', { name: /^c / }).press('Enter');
    await expect.poll(images).toEqual([`${site}/c.png`]);

    await show(text, { imageOrigins: [otherSite] });
    await expect.poll(images).toEqual([`${site}/c.png`, `${otherSite}/a.png`]);
  });

  test('each block has its own direction, and code runs left to right', async () => {
    await page.evaluate(() => (document.dir = 'rtl'));
    await show('`npm` مرحبا\n\nHello\n\n- שלום\n\n> Hello\n\n```\nمرحبا\n```');
    const directions = await page.$$eval('.tc-markdown > *', (blocks) =>
      blocks.map((block) => getComputedStyle(block).direction),
    );
    expect(directions).toEqual(['rtl', 'ltr', 'rtl', 'ltr', 'ltr']);
  });

  test("the button copies all the code, and a selection holds only the model's text", async () => {
    const code = Array.from({ length: 250 }, (_, index) => `let a${index} = 1;`).join('\n');
    await show(`\`\`\`js\n${code}\n\`\`\``);
    await page.getByRole('button', { name: 'Copy code' }).press('Enter');
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code);

    await page.keyboard.press('Control+a');
    expect(await page.evaluate(() => String(getSelection()).trim())).toBe(code);
  });

  test('the highlighter loads on demand, keeps finished lines, and stops at its budget', async () => {
    await show('No code yet.');
    expect(requests.join()).not.toContain('highlight');

    const start = `\`\`\`js\nconst a = 1;\n/*\n${'let inComment;\n'.repeat(110)}`;
    await show(start, { streaming: true });
    const keyword = await page.waitForSelector('.tc-token-keyword');
    await show(`${start}let stillInComment;\n*/\n${'let b = 2;\n'.repeat(5000)}`, { streaming: true });
    expect(await keyword.evaluate((element) => element.isConnected)).toBe(true);
    await page.locator('.tc-md-lines').nth(1).scrollIntoViewIfNeeded();
    await page.locator('.tc-token-comment', { hasText: 'let stillInComment;' }).waitFor({ state: 'attached' });

    const last = page.locator('.tc-md-lines').last();
    await last.scrollIntoViewIfNeeded();
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    expect(await last.locator('span').count()).toBe(0);
  });

  test("a long table's columns line up, and it stays a table to a screen reader", async () => {
    await show(
      `| a | b | c |\n|-|-|-|\n${'| 1 | two words | 3 |\n'.repeat(249)}| a much longer cell than the rest | 2 | 3 |`,
    );
    const lefts = await page.$$eval('tr > :nth-child(2)', (cells) =>
      cells.map((cell) => cell.getBoundingClientRect().x),
    );
    expect(lefts).toHaveLength(251);
    expect(new Set(lefts).size).toBe(1);

    const session = await page.context().newCDPSession(page);
    const { nodes } = await session.send('Accessibility.getFullAXTree');
    expect(nodes.map((node): unknown => node.role?.value)).toEqual(
      expect.arrayContaining(['table', 'columnheader', 'cell']),
    );
  });

  test('on a phone, a table of prose scrolls with room for its words, and one of numbers fits', async () => {
    const table = (cell: string): string => `| a | b | c | d |\n|-|-|-|-|\n${`| ${cell} `.repeat(4)}|`;
    const cellWidth = async (): Promise<number> => (await page.locator('td').first().boundingBox())!.width;
    await show(table('a few short words'));
    expect(await cellWidth()).toBeGreaterThan(140);
    await show(table('12'));
    expect(await cellWidth()).toBeLessThan(360 / 4);
  });

  test('a footnote link moves the focus and leaves the URL alone', async () => {
    await show('Claim[^a].\n\n[^a]: Note.');
    await page.getByRole('link').press('Enter');
    expect(await page.evaluate(() => document.activeElement?.textContent)).toBe('aNote.');
    expect(page.url()).toBe(`${site}/`);
  });

  test('code far down a long text is highlighted when it comes into view', async () => {
    await show(`${'```js\nlet a;\n```\n'.repeat(200)}${'Text.\n\n'.repeat(100)}`);
    const far = page.locator('.tc-code').nth(190);
    await page.waitForSelector('.tc-token-keyword');
    expect(await far.locator('.tc-token-keyword').count()).toBe(0);
    await far.scrollIntoViewIfNeeded();
    await far.locator('.tc-token-keyword').waitFor();
  });

  test("an app's highlighter and code block take the place of the kit's", async () => {
    await page.evaluate(() =>
      window.show('```chart\n1,2\n```\n```ours\nhello\n```', {
        highlight: (code, language) => [[{ text: code, type: language }]],
        components: {
          codeBlock: ({ code, language, children }) => (language === 'chart' ? `Chart of ${code}` : children),
        },
      }),
    );
    await page.waitForSelector('.tc-token-ours');
    expect(await page.locator('main').textContent()).toBe('Chart of 1,2hello\n');
  });

  test('invalid math shows its source', async () => {
    await show('$\\frac{1$ and $x$');
    await page.waitForSelector('math');
    expect(await page.locator('p').textContent()).toBe('$\\frac{1$ and x');
  });

  test('Temml loads with the first formula, and never with math off', async () => {
    await show('It is $4 or $9.');
    await show('\\(x_1\\)', { math: false });
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    expect(await page.locator('p').textContent()).toBe('\\(x_1\\)');
    expect(requests.join()).not.toMatch(/temml|diagram/);

    await show('\\(x_1\\)');
    await page.waitForSelector('msub');
    await show('\\(x_1\\)', { math: false });
    expect(await page.locator('p').textContent()).toBe('\\(x_1\\)');
  });

  test.each([
    ['light', 360],
    ['dark', 360],
    ['light', 1280],
    ['dark', 1280],
  ])("a model's alerts, tags, formulas and diagrams fit and pass axe, in %s at %i px", async (scheme, width) => {
    await page.setViewportSize({ width, height: 2000 });
    await page.evaluate((value) => (document.documentElement.style.colorScheme = value), scheme);
    await page.evaluate(() => (document.body.style.background = 'Canvas'));
    await show(`# Notes\n\n${modelSample}`, { imageOrigins: ['self'] });
    await page.getByText('Why it works').press('Enter');
    for (const selector of [
      'math',
      '.tc-diagram img',
      '.tc-diagram-failed',
      '.tc-image-failed',
      '.tc-md-table-actions button',
    ]) {
      await page.waitForSelector(selector);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await violations(page, 'html')).toEqual([]);
  });

  test('a diagram waits for its end, requests nothing, follows the theme and keeps its source', async () => {
    const source = `graph TD\nA["<img src='${otherSite}/a.png'>"]-->B\nC@{ img: "${otherSite}/b.png" }\nclick B "${otherSite}"`;
    await show(`\`\`\`mermaid\n${source}`, { streaming: true });
    expect(await page.locator('pre').isVisible()).toBe(true);

    await show(`\`\`\`mermaid\n${source}\n\`\`\``);
    const picture = page.getByRole('img', { name: 'Diagram' });
    await picture.evaluate((image: HTMLImageElement) => image.decode());
    await picture.click();
    const light = await picture.getAttribute('src');
    await page.evaluate(() => (document.documentElement.style.colorScheme = 'dark'));
    await expect.poll(() => picture.getAttribute('src')).not.toBe(light);

    await page.getByText('Source').press('Enter');
    expect((await page.locator('pre').innerText()).trim()).toBe(source);
    expect(requests.filter((url) => url.startsWith(otherSite))).toEqual([]);
  });

  test('a table is copied and downloaded, and no cell runs as a formula', async () => {
    await show('| a | b |\n|-|-|\n', { streaming: true });
    await page.getByRole('button', { name: 'Copy table' }).waitFor();
    await show('| a | b |\n|-|-|\n| =1+1 | -5 |\n| **@x** | "é", 10<sup>3</sup><br>z |\n| -2+3 | a;=b |\n| c |');
    await page.getByRole('button', { name: 'Copy table' }).press('Enter');
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `a\tb\r\n'=1+1\t-5\r\n'@x\t"""é"", 10^3\nz"\r\n'-2+3\ta;=b\r\nc\t`,
    );

    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download as CSV' }).press('Enter');
    expect(readFileSync(await (await download).path(), 'utf8')).toBe(
      `\uFEFFa,b\r\n'=1+1,-5\r\n'@x,"""é"", 10^3\nz"\r\n'-2+3,a;'=b\r\nc,`,
    );
  });

  test('Arabic that starts with a Latin word runs right to left, and English that starts with Arabic does not', async () => {
    const arabic = 'React هي مكتبة رائعة';
    await show(`${arabic}\n\n- ${arabic}\n\n| ${arabic} |\n|-|\n\n> ${arabic}\n\nسلام is the word for peace`);
    const startsAtRight = await page.$$eval('p, li, th', (elements) =>
      elements.map((element) => {
        const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode() as Text;
        const [first = 0, last = 0] = [0, text.length - 1].map((offset) => {
          const range = new Range();
          range.setStart(text, offset);
          range.setEnd(text, offset + 1);
          return range.getBoundingClientRect().x;
        });
        return first > last;
      }),
    );
    expect(startsAtRight).toEqual([true, true, true, true, false]);
  });

  test('an image that fails becomes a link to it, which keeps the focus', async () => {
    await show(`![Chart](${otherSite}/gone.png)`);
    await page.getByRole('button').press('Enter');
    const link = page.getByRole('link', { name: 'Chart The image did not load' });
    expect(await link.getAttribute('href')).toBe(`${otherSite}/gone.png`);
    expect(await link.evaluate((element) => element === document.activeElement)).toBe(true);
  });

  test("so does one that the page's policy blocks", async () => {
    await page.evaluate(() => {
      const policy = { httpEquiv: 'Content-Security-Policy', content: "img-src 'self'" };
      document.head.append(Object.assign(document.createElement('meta'), policy));
    });
    await show(`![Chart](${otherSite}/a.png)`, { imageOrigins: [otherSite] });
    await page.getByRole('link', { name: 'Chart The image did not load' }).waitFor();
    expect(errors.splice(0).join()).toContain('img-src');
  });
});
