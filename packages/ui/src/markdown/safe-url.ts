const ALLOWED_SCHEMES = new Set(['http:', 'https:', 'mailto:', 'tel:', 'sms:', 'irc:', 'ircs:', 'xmpp:']);

/** Stands for the page's own origin, which rendering cannot ask for: it also runs on the server. */
export const OWN_ORIGIN = 'https://self.invalid';

/** Reads a URL as the browser will, with its tolerance of tabs, backslashes and capitals. */
export function parseUrl(url: string): URL | undefined {
  // First without a base: with one, `https:host` would pass for a path, which it is only on an https page.
  return tryUrl(url) ?? tryUrl(url, OWN_ORIGIN);
}

/** `URL.parse`, which Safari lacks before version 18. */
export function tryUrl(url: string, base?: string): URL | undefined {
  try {
    return base ? new URL(url, base) : new URL(url);
  } catch {
    return undefined;
  }
}

/** Gives `url` if it is safe as a link's `href`: relative, or of a scheme that runs no script. */
export function safeUrl(url: string): string | undefined {
  return ALLOWED_SCHEMES.has(parseUrl(url)?.protocol ?? '') ? url : undefined;
}
