import { digest } from '../../digest.js';
import { jsonResponse } from '../refusal.js';
import type { Exchange } from '../../handler/options.js';

/** `GET /@owner`: a mark by which a page can tell that what it saved is this person's. */
export async function getOwner({ user, options }: Exchange): Promise<Response> {
  // An anonymous person is their browser, and has no lasting id before their first message.
  const isAnonymous = typeof options.user !== 'function';
  return jsonResponse({ owner: isAnonymous ? 'anonymous' : await digest(['owner', user]) });
}
