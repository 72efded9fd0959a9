import { join } from 'node:path';
import { toNodeHandler } from 'toolchat/node';
import { pace, type Pacer } from '../../../../apps/demo/src/test-support/pacer.js';
import { NO_KEYS } from '../../../../apps/demo/src/test-support/start-demo.js';
import { listen, type Site } from '../../../../test/listen.js';

/** Runs first in each page. WebDriver has no way to read the console, and the tab's storage outlasts a reload. */
function watch(): void {
  // Firefox and WebKit fail the requests of a page that is being left.
  let isLeaving = false;
  addEventListener('beforeunload', () => (isLeaving = true));
  function note(problem: unknown): void {
    if (!isLeaving) {
      sessionStorage.setItem('problems', `${sessionStorage.getItem('problems') ?? ''}${String(problem)}\n`);
    }
  }
  console.error = note;
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', (event) => note(`${event.violatedDirective} ${event.blockedURI}`));
}

/** Runs in the page. */
export function takeProblems(): string {
  const problems = sessionStorage.getItem('problems') ?? '';
  sessionStorage.removeItem('problems');
  return problems;
}

export interface WatchedDemo extends Site {
  model: Pacer;
  /** The `cache-control` header of each GET that was answered with a stream. */
  streamRequests: Array<string | null>;
}

/** The demo's own server on a new database, with pages that record their errors. */
export async function startWatchedDemo(folder: string): Promise<WatchedDemo> {
  Object.assign(process.env, NO_KEYS, { NODE_ENV: 'production', DATABASE_FILE: join(folder, 'demo.db') });
  const { app } = await import('../../../../apps/demo/src/server/app.js');
  const model = pace((await import('../../../../apps/demo/src/server/model.js')).model);
  const streamRequests: WatchedDemo['streamRequests'] = [];

  async function watched(request: Request): Promise<Response> {
    if (new URL(request.url).pathname === '/watch.js') {
      return new Response(`(${watch.toString()})()`, { headers: { 'content-type': 'text/javascript' } });
    }
    const response = await app(request);
    const type = response.headers.get('content-type');
    if (request.method === 'GET' && type === 'text/event-stream') {
      streamRequests.push(request.headers.get('cache-control'));
    }
    if (!type?.startsWith('text/html')) return response;
    return new Response((await response.text()).replace('<head>', '<head><script src="/watch.js"></script>'), response);
  }

  return { ...(await listen(toNodeHandler(watched))), model, streamRequests };
}
