import { generateId } from '#core';
import { digest } from '../digest.js';

const COOKIE_NAME = 'toolchat_user';
const COOKIE_PATTERN = new RegExp(`(?:^|;\\s*)${COOKIE_NAME}=([\\w-]{22})(?:;|$)`);
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

type UserId = string | number | null | undefined;

/** What `anonymous()` returns. */
export interface AnonymousUsers {
  readonly type: 'anonymous';
  readonly maxRuns: number;
}

/** Gives the id of the person behind a request, or `null` for 401. */
export type UserSource = ((request: Request) => UserId | PromiseLike<UserId>) | AnonymousUsers;

/**
 * Lets anyone in. Each browser gets a cookie with its first thread, and sees only its own.
 * Cookies cost nothing to make, so `maxRuns` (default 100) caps the replies of all of them together.
 */
export function anonymous({ maxRuns = 100 }: { maxRuns?: number } = {}): AnonymousUsers {
  return { type: 'anonymous', maxRuns };
}

export interface Identity {
  user: string;
  /** To be set if the request stores anything. */
  cookie?: string;
}

export async function identify(request: Request, source: UserSource): Promise<Identity | undefined> {
  if (typeof source !== 'function') return identifyBrowser(request);
  const user: unknown = await source(request);
  if (!user && user !== 0) return undefined;
  // Any other value would turn into the same text for everyone, and so into one shared account.
  if (typeof user === 'string' || typeof user === 'number') return { user: String(user) };
  throw new TypeError(`\`user\` must return an id or null, but it returned a value of type ${typeof user}.`);
}

async function identifyBrowser({ headers, url }: Request): Promise<Identity> {
  const known = COOKIE_PATTERN.exec(headers.get('cookie') ?? '')?.[1];
  const secret = known ?? generateId();
  // The id reaches tools, logs and the page, so it must not be the secret itself.
  const user = `anonymous-${await digest(secret)}`;
  if (known) return { user };

  const isSecure = url.startsWith('https:') || headers.get('x-forwarded-proto') === 'https';
  const attributes = `Path=/; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Lax${isSecure ? '; Secure' : ''}`;
  return { user, cookie: `${COOKIE_NAME}=${secret}; ${attributes}` };
}
