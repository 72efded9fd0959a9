import { ChatError } from '../../errors.js';
import type { ThreadPage } from '../../protocol/wire.js';
import { messageOf } from './select.js';
import type { Outgoing, State } from './state.js';
import { withFailure } from './update.js';

const beginsBranch = ({ intent }: Outgoing): boolean =>
  intent.type === 'regenerate' || (intent.type === 'send' && intent.replaces !== undefined);

function bringsOthersTurn(before: State, page: ThreadPage): boolean {
  const own = [...before.outbox, ...before.submitted].map(messageOf);
  const known = new Set([...before.thread.messages, ...own].map((message) => message?.id));
  return page.messages.some(({ id, role }) => role === 'user' && !known.has(id));
}

/**
 * An edit or a regenerate that is still here would hide a turn that somebody else has begun since it was asked for,
 * so it no longer goes by itself. A regenerate is dropped. An edit holds the person's words, and waits for them.
 */
export function withOvertakenHeld(previous: State, before: State, page: ThreadPage): State {
  const sending = previous.request?.type === 'command' ? previous.request.delivery.outgoing : undefined;
  const overtaken = previous.outbox.filter((outgoing) => outgoing !== sending && beginsBranch(outgoing));
  if (overtaken.length === 0 || !bringsOthersTurn(before, page)) return previous;

  const outbox = previous.outbox.filter((outgoing) => messageOf(outgoing) ?? !overtaken.includes(outgoing));
  const state = { ...previous, outbox };
  if (sending || !overtaken.some(messageOf)) return state;
  const error = new ChatError(
    'overtaken',
    'This chat has a newer message from elsewhere, so your edit was not sent. Retry to send it anyway.',
  );
  return withFailure(state, { kind: 'command', error, outgoing: outbox[0] });
}
