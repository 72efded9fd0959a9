import { benchPath, bundle } from '../build.js';
import { listen, type Listening } from '../listen.js';
import type { Route } from '../routes/route.js';

type Files = Map<string, string | Uint8Array>;

const CONTENT_TYPES: Record<string, string> = { js: 'text/javascript', css: 'text/css' };
const built = new Map<string, Promise<Files>>();

async function buildPage(page: string): Promise<Files> {
  const { output } = await bundle({
    build: {
      write: false,
      cssCodeSplit: false,
      minify: !process.env.PROFILE,
      rolldownOptions: {
        input: benchPath(`src/pages/${page}.tsx`),
        output: { entryFileNames: 'page.js', assetFileNames: 'page[extname]' },
      },
    },
  });
  const html = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/page.css">
    <body style="margin: 0"><div id="root" style="height: 100vh"></div><script type="module" src="/page.js"></script>`;
  const files: Files = new Map(output.map((file) => [`/${file.fileName}`, 'code' in file ? file.code : file.source]));
  return files.set('/', html);
}

/** Serves a library's page, with `api` behind it. */
export async function serveSite(page: string, api: Route): Promise<Listening> {
  if (!built.has(page)) built.set(page, buildPage(page));
  const files = await built.get(page)!;
  return listen(async (request) => {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith('/api/')) return api(request);
    const headers = { 'content-type': CONTENT_TYPES[pathname.split('.').at(-1)!] ?? 'text/html' };
    return new Response(files.get(pathname) as BodyInit, { headers, status: files.has(pathname) ? 200 : 404 });
  });
}
