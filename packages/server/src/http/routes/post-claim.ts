import { awaitsOutput, generateId, ownValue, toolCallsOf } from '#core';
import type { ThreadKey } from '../../store/chat-store.js';
import { asId, optional, readJsonBody } from '../read-body.js';
import { jsonResponse, refusal } from '../refusal.js';
import type { Exchange } from '../../handler/options.js';
import { readHead } from '../../run/stored-log.js';
import { updateThread } from '../../thread/open-thread.js';

/** Browsers slow the timers of a hidden tab, so a tab gets longer than a process does. */
const LEASES_PER_TAB = 3;

/** `POST /:id/calls/:callId/claim`: gives one tab the right to run a browser tool. That tab calls again to keep it. */
export async function postClaim(exchange: Exchange, key: ThreadKey, toolCallId: string): Promise<Response> {
  const body = await readJsonBody(exchange.request, exchange.limits.bodyBytes);
  const tab = optional(asId, body.tab, 'tab') ?? generateId();
  const leaseMs = exchange.leaseMs * LEASES_PER_TAB;

  await updateThread(exchange, key, async (thread) => {
    const { claims, run } = thread.state;
    const part = toolCallsOf(await readHead(exchange.store, thread)).find((call) => call.toolCallId === toolCallId);
    if (!part) throw refusal('not_found', 'The newest reply has no such call.');
    if (!awaitsOutput(part) || run?.isStopRequested) {
      throw refusal('already_answered', 'This call is not waiting for a browser to run it.');
    }
    if ((ownValue(claims, toolCallId)?.tab ?? tab) !== tab)
      throw refusal('already_claimed', 'Another tab is running this call.');

    const until = body.state === 'waiting' ? undefined : body.state === 'lost' ? 0 : Date.now() + leaseMs;
    return { state: { claims: { ...claims, [toolCallId]: { tab, until } } } };
  });
  return jsonResponse({ leaseMs });
}
