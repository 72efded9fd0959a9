import type { Inspection } from '#core';
import { noThreadRefusal, refusal } from '../../refusal.js';
import type { ThreadKey } from '../../store/chat-store.js';
import { jsonResponse, type Exchange } from '../exchange.js';

/** `GET /:id/messages/:messageId/steps`: what the inspector has of a reply. The key's owner is whoever asks. */
export async function getSteps({ runtime, store }: Exchange, key: ThreadKey, messageId: string): Promise<Response> {
  if (!runtime.stepLog) {
    throw refusal('not_found', 'The inspector is off. In development, give createChatHandler `inspector: true`.');
  }
  // Another process may have deleted the thread.
  if (!(await store.readThread(key, {}))) throw noThreadRefusal(key.id);
  return jsonResponse({ steps: runtime.stepLog.stepsOf({ ...key, messageId }) } satisfies Inspection);
}
