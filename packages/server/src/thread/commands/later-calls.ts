// Calls that go on after their turn: those that the app finishes later, and those that other people decide on.
import { getToolCallInfo, settleChunks, whoActs, withToolCallInfo, type AnyToolUIPart, type ToolChunk } from '#core';
import { refusal } from '../../refusal.js';
import type { Draft } from '../draft.js';
import { endIdleAgents } from '../open-calls.js';
import { turnOfMessage } from '../thread.js';
import { outputChunk } from './answers.js';
import { currentTurn } from './begin-run.js';
import type { Circumstances, Command } from './command.js';
import { deliver } from './deliver.js';

/** Whether the app may report on a call. Its worker may be quicker than the `execute` that started it. */
function isAppsTurn(draft: Draft, part: AnyToolUIPart): boolean {
  const actor = whoActs(part);
  return (
    actor === 'app' || ((actor === 'server' || actor === 'action') && draft.call(part.toolCallId)?.claim !== undefined)
  );
}

export function progress(
  draft: Draft,
  { messageId, toolCallId, output }: Command<'progress'>,
  circumstances: Circumstances,
): void {
  const part = draft.build(messageId)?.call(toolCallId);
  if (!part || !isAppsTurn(draft, part)) throw refusal('already_answered', 'This call is not running.');
  deliver(draft, messageId, [{ type: 'tool-output-available', toolCallId, output, preliminary: true }], circumstances, {
    wakes: false,
  });
}

/** Gives a call its result. The first one wins, and one that comes late replaces "outcome unknown". */
export async function complete(
  draft: Draft,
  { messageId, answer }: Command<'complete'>,
  circumstances: Circumstances,
): Promise<void> {
  const part = draft.build(messageId)?.call(answer.toolCallId);
  const { outcome, answeredBy, parentCallId } = getToolCallInfo(part ?? {});
  if (!part || answeredBy !== 'server')
    throw refusal('bad_request', 'Only a call to a tool that runs on the server can be completed.');
  if (outcome !== 'unknown' && !isAppsTurn(draft, part)) {
    if (whoActs(part)) throw refusal('bad_request', 'This call has not begun, so it cannot be completed.');
    throw refusal('already_answered', 'This call has ended already.');
  }

  const turn = turnOfMessage(currentTurn(draft, circumstances), messageId);
  const result = await outputChunk(part, answer, () => circumstances.toolsFor(turn));
  const chunk = { ...result, toolMetadata: withToolCallInfo(part, { outcome: undefined }) } as ToolChunk;
  const isShown = draft.pathTo(draft.row.headId).some(({ message }) => message.id === messageId);
  // The assistant has never heard of a sub-agent's call, so that is no news to it.
  if (outcome === 'unknown')
    return deliver(draft, messageId, [chunk], circumstances, { wakes: false, isNews: isShown && !parentCallId });
  // A run that is still in the tool's `execute` finds the result when it comes out.
  const wakes = whoActs(part) === 'app' || draft.state.run?.messageId === messageId || parentCallId !== undefined;
  deliver(draft, messageId, [chunk], circumstances, { wakes });
}

/** The person withdraws a request that waits for approvers, or stops a call that the app is working on. */
export function cancel(draft: Draft, { toolCallId }: Command<'cancel'>, circumstances: Circumstances): void {
  const call = draft.call(toolCallId);
  const part = call && draft.build(call.messageId)?.call(toolCallId);
  if (!call || !part || (call.actor !== 'approvers' && call.actor !== 'app')) {
    throw refusal('already_answered', 'This call is no longer waiting. It has been decided, or has ended.');
  }
  const chunks = settleChunks(part, call.actor === 'app' ? 'unknown' : 'withdrawn');
  deliver(draft, call.messageId, chunks, circumstances, { wakes: false });
  endIdleAgents(draft);
}
