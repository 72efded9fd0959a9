import { refusal } from '../../refusal.js';
import type { Draft } from '../draft.js';
import { isRunning } from '../thread.js';
import type { Circumstances, Command } from './command.js';
import { scheduleAdvance } from './queue.js';
import { endLapsedCalls } from './recover.js';

/** Browsers slow the timers of a hidden tab, so a tab gets longer than a process does. */
export const tabLeaseMs = (leaseMs: number): number => 3 * leaseMs;

/** Gives one tab the right to run a browser tool. That tab asks again to keep it. */
export function claim(draft: Draft, { toolCallId, tab, state }: Command<'claim'>, { leaseMs }: Circumstances): void {
  const call = draft.call(toolCallId);
  if (call?.actor !== 'browser' || (draft.state.run?.isStopRequested && draft.state.run.messageId === call.messageId)) {
    throw refusal('already_answered', 'This call is not waiting for a browser to run it.');
  }
  if ((call.claim?.tab ?? tab) !== tab) throw refusal('already_claimed', 'Another tab is running this call.');

  const until = { running: draft.now + tabLeaseMs(leaseMs), waiting: undefined, lost: 0 }[state];
  draft.isQuiet = state === 'running' && isRunning(call.claim);
  draft.setClaim(toolCallId, { tab, until });
  if (state === 'lost') endLapsedCalls(draft);
  if (state === 'waiting') scheduleAdvance(draft);
}
