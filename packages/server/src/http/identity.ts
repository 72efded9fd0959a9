import { generateId, isRecord, toJson, type Awaitable } from '#core';
import { digest } from '../digest.js';
import type { Session } from '../thread/thread.js';

const COOKIE_NAME = 'toolchat_user';
const COOKIE_PATTERN = new RegExp(`(?:^|;\\s*)${COOKIE_NAME}=([\\w-]{22})(?:;|$)`);
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** What `anonymous()` returns. */
export interface AnonymousUsers {
  readonly type: 'anonymous';
  readonly maxRuns: number;
}

/** Gives the person behind a request, as an id or as a session that has one; or `null` for 401. */
export type UserSource<AppSession extends Session = Session> =
  | ((request: Request) => Awaitable<AppSession | string | number | null | undefined>)
  | AnonymousUsers;

/**
 * Lets anyone in. Each browser gets a cookie with its first thread, and sees only its own.
 * Cookies cost nothing to make, so `maxRuns` (default 100) caps the replies of all of them together.
 */
export function anonymous({ maxRuns = 100 }: { maxRuns?: number } = {}): AnonymousUsers {
  return { type: 'anonymous', maxRuns };
}

export interface Identity {
  session: Session;
  /** To be set if the request stores anything. */
  cookie?: string;
}

export async function identify(request: Request, source: UserSource): Promise<Identity | undefined> {
  if (typeof source !== 'function') return identifyBrowser(request);
  const user: unknown = await source(request);
  if (!user && user !== 0) return undefined;
  return { session: toSession(user, '`user` must return') };
}

const isUserId = (id: unknown): id is string | number =>
  typeof id === 'number' || (typeof id === 'string' && id !== '');

/** A session as it is stored, from an id or an object that has one. */
export function toSession(user: unknown, subject: string): Session {
  if (isUserId(user)) return { id: String(user) };
  // Any other id would turn into the same text for everyone, and so into one shared account.
  if (!isRecord(user) || !isUserId(user.id)) {
    throw new TypeError(`${subject} an id, or an object with an \`id\`. It was a value of type ${typeof user}.`);
  }
  const { roles = [] } = user;
  if (!Array.isArray(roles) || roles.some((role) => typeof role !== 'string')) {
    throw new TypeError(`${subject} a session whose \`roles\` are a list of strings.`);
  }
  return { ...(toJson(user) as object), id: String(user.id) };
}

async function identifyBrowser({ headers, url }: Request): Promise<Identity> {
  const known = COOKIE_PATTERN.exec(headers.get('cookie') ?? '')?.[1];
  const secret = known ?? generateId();
  // The id reaches tools, logs and the page, so it must not be the secret itself.
  const session = { id: `anonymous-${await digest(secret)}` };
  if (known) return { session };

  const isSecure = url.startsWith('https:') || headers.get('x-forwarded-proto') === 'https';
  const attributes = `Path=/; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Lax${isSecure ? '; Secure' : ''}`;
  return { session, cookie: `${COOKIE_NAME}=${secret}; ${attributes}` };
}
