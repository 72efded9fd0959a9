import type { JSX } from 'react';
import type { Target } from './parse/blocks.js';
import { safeUrl } from './safe-url.js';

/** What a URL may not hold as it is. A lone surrogate cannot be encoded, and is left to the browser. */
const NEEDS_ENCODING = /[^!#-;=?-Z_a-z~\p{Cs}]+/gu;

/** The attributes of a link that a model wrote, or nothing if its scheme is not allowed. */
export function linkProps({ url, title }: Target): JSX.IntrinsicElements['a'] | undefined {
  // Brackets in a host are an IPv6 address, and must stay.
  const host = /^https?:\/\/\[[\da-f:.]+\]/i.exec(url)?.[0] ?? '';
  const href = safeUrl(host + url.slice(host.length).replace(NEEDS_ENCODING, encodeURI));
  if (href === undefined) return undefined;
  return {
    href,
    // The destination comes first, so that no title can push it out of the tooltip.
    title: title ? `${href}\n${title}` : href,
    // A new tab keeps the chat, and a reply that is still arriving, where it is.
    target: href.startsWith('#') ? undefined : '_blank',
    rel: 'noopener noreferrer',
  };
}
