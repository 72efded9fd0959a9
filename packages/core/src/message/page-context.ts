import { isRecord } from '../json.js';

/** What was on the person's screen when they sent a message, by name. */
export type PageContext = Record<string, unknown>;

/** The type of the part that holds it. As data, it passes through any backend. */
export const CONTEXT_PART = 'data-toolchat-context';

/** In characters of JSON, for one message. */
export const MAX_CONTEXT_LENGTH = 16_000;

/** The page context that was sent with a message. It comes from a browser, so check anything that you act on. */
export function getPageContext(message: { parts: ReadonlyArray<{ type: string }> }): PageContext {
  const part = message.parts.findLast(({ type }) => type === CONTEXT_PART);
  return part && 'data' in part && isRecord(part.data) ? part.data : {};
}
