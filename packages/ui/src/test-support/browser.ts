// What every test in Chromium needs, here and in the demo.
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { chromium, type Browser, type BrowserContext, type Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { sourceAliases } from '../../../../vite.config.js';

export type Files = Map<string, string | Uint8Array>;

export function launchChromium(executablePath: string): Promise<Browser> {
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];
  return chromium.launch({ executablePath, args });
}

/** A script as an app's production build makes it, by path: `page.js`, `kit.css` and the chunks, under `base`. */
export async function bundle(script: URL, base = '/'): Promise<Files> {
  const names = { entryFileNames: 'page.js', assetFileNames: 'kit[extname]' };
  const { output } = (await build({
    configFile: false,
    base,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: { write: false, rolldownOptions: { input: fileURLToPath(script), output: names } },
  })) as Rolldown.RolldownOutput;
  return new Map(output.map((file) => [base + file.fileName, file.type === 'chunk' ? file.code : file.source]));
}

export function fileResponse(files: Files, path: string, policy: string): Response {
  const type = path.endsWith('.js') ? 'text/javascript' : path.endsWith('.css') ? 'text/css' : 'text/html';
  const headers = { 'content-type': type, 'content-security-policy': policy };
  return new Response(files.get(path) as BodyInit | undefined, { headers });
}

/** Adds each uncaught error, console error and breach of the Content-Security-Policy to `problems`. */
export async function watchProblems(context: BrowserContext, problems: string[]): Promise<void> {
  context.on('weberror', (event) => problems.push(event.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} (${message.location().url})`);
  });
  // A breach that the page catches, such as a trial of `eval`, is not logged by itself.
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective, event.blockedURI));
  });
}

/** What axe finds under a selector, as rule and element. */
export async function violations(page: Page, selector = '#root'): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  return page.evaluate(async (within) => {
    for (const animation of document.getAnimations()) animation.cancel();
    const results = await (globalThis as unknown as { axe: typeof axe }).axe.run(within, {
      resultTypes: ['violations'],
    });
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, selector);
}
