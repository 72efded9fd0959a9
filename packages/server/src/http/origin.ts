import { refusal } from '../refusal.js';

function isOwnOrigin({ headers, url }: Request, origin: string): boolean {
  // The browser's own verdict holds behind any proxy. It is absent on plain HTTP, other than on localhost.
  const site = headers.get('sec-fetch-site');
  if (site) return site === 'same-origin';
  const hosts = [headers.get('x-forwarded-host'), headers.get('host'), new URL(url).host];
  return URL.canParse(origin) && hosts.includes(new URL(origin).host);
}

/** Refuses a browser's request from another site, and gives the CORS headers for a listed one. */
export function checkOrigin(request: Request, listed: readonly string[] = []): Record<string, string> {
  const origin = request.headers.get('origin');
  if (origin === null) return {};
  if (listed.includes(origin)) {
    return {
      'access-control-allow-origin': origin,
      'access-control-allow-credentials': 'true',
      'access-control-allow-methods': 'GET, POST, PATCH, DELETE',
      'access-control-allow-headers': request.headers.get('access-control-request-headers') ?? '',
      'access-control-expose-headers': 'retry-after',
      'access-control-max-age': '600',
      vary: 'origin',
    };
  }
  if (isOwnOrigin(request, origin)) return {};
  throw refusal(
    'forbidden_origin',
    `Requests from ${origin} are refused. If the site is yours, add it to \`origins\`.`,
  );
}
