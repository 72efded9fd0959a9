// What this page has done itself. It needs no feed to learn that, and may have none.
import { handlerUrl, threadPath } from '../../protocol/request.js';
import type { ConnectionOptions } from '../../protocol/transport.js';
import type { FeedEvent } from '../../protocol/wire.js';

export const pageListeners = new Set<(event: FeedEvent) => void>();
const deletedUrls = new Set<string>();

export function announceInPage(event: FeedEvent): void {
  for (const listener of pageListeners) listener(event);
}

/** Notes a deletion, so that going back to the thread does not show it as a new one. */
export function rememberDeletion(connection: ConnectionOptions, id: string): void {
  deletedUrls.add(handlerUrl(connection, threadPath(id)));
}

export const wasDeletedHere = (connection: ConnectionOptions, id: string): boolean =>
  deletedUrls.has(handlerUrl(connection, threadPath(id)));
