import type { DeclaredOrigins } from './manifest.js';

/** One host, or the subdomains of one. A keyword, a bare scheme or `*` would open more than the app has named. */
const SOURCE =
  /^(?:(?:https?|wss?):\/\/)?(\*\.(?=[^./:]+\.[^./:]))?((?:[a-z\d-]+\.)*[a-z\d-]+)(?::(?:\d+|\*))?(?:\/[\w./~%@+-]*)?$/i;

/** Cookies take no notice of ports or schemes, so no form of the page's own host is let through. */
function isAllowed(source: unknown, pageHostname: string): source is string {
  const [, wildcard, host] = (typeof source === 'string' && SOURCE.exec(source.toLowerCase())) || [];
  if (!host) return false;
  return wildcard ? !pageHostname.endsWith(`.${host}`) : pageHostname !== host;
}

/** The Content-Security-Policy of an app: its inline code, the origins that it declares, and nothing else. */
export function contentPolicy(declared: DeclaredOrigins, pageHostname: string): string {
  const allowed = (list: unknown): string[] =>
    Array.isArray(list) ? list.filter((source) => isAllowed(source, pageHostname)) : [];
  const resources = allowed(declared.resourceDomains);
  const media = ['data:', 'blob:', ...resources];
  const directives = {
    'default-src': [],
    'script-src': ["'unsafe-inline'", ...resources],
    'style-src': ["'unsafe-inline'", ...resources],
    'img-src': media,
    'media-src': media,
    'font-src': media,
    'connect-src': allowed(declared.connectDomains),
    'frame-src': allowed(declared.frameDomains),
    'base-uri': allowed(declared.baseUriDomains),
    'object-src': [],
    'form-action': [],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ') || "'none'"}`)
    .join('; ');
}
