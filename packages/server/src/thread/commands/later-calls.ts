// Calls that go on after their turn: those that the app finishes later, and those that other people decide on.
import {
  callAfter,
  getToolCallInfo,
  settleChunks,
  whoActs,
  type AnyToolUIPart,
  type ToolChunk,
  withToolCallInfo,
} from '#core';
import { refusal } from '../../refusal.js';
import type { Draft } from '../draft.js';
import { endIdleAgents, outlivesTurn } from '../open-calls.js';
import { liveRun, type CallRecord } from '../thread.js';
import { outputChunk, toolsOfMessage } from './answers.js';
import type { Circumstances, Command } from './command.js';
import { deliver } from './deliver.js';

const isAwaited = ({ actor }: CallRecord): boolean => actor === 'approvers' || actor === 'app';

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
  const chunk: ToolChunk = { type: 'tool-output-available', toolCallId, output, preliminary: true };
  deliver(draft, messageId, [chunk], circumstances, { wakes: false });
}

/** A call's result, which takes the place of any outcome that the call had been ended with. */
export function resultOfCall(part: AnyToolUIPart, result: ToolChunk): ToolChunk {
  const { outcome, parentCallId } = getToolCallInfo(part);
  const isLate = (outcome !== undefined && parentCallId !== undefined) || undefined;
  return { ...result, toolMetadata: withToolCallInfo(part, { outcome: undefined, isLate }) } as ToolChunk;
}

/** Gives a call its result. The first one wins, and one that comes late replaces "outcome unknown". */
export async function complete(
  draft: Draft,
  { messageId, answer }: Command<'complete'>,
  circumstances: Circumstances,
): Promise<void> {
  const part = draft.build(messageId)?.call(answer.toolCallId);
  const { outcome, answeredBy, parentCallId } = getToolCallInfo(part ?? {});
  if (!part || answeredBy !== 'server') {
    throw refusal('bad_request', 'Only a call to a tool that runs on the server can be completed.');
  }
  if (outcome !== 'unknown' && !isAppsTurn(draft, part)) {
    if (whoActs(part)) throw refusal('bad_request', 'This call has not begun, so it cannot be completed.');
    throw refusal('already_answered', 'This call has ended already.');
  }

  const result = await outputChunk(part, answer, toolsOfMessage(draft, messageId, circumstances));
  const chunk = resultOfCall(part, result);
  if (outcome === 'unknown') {
    const isShown = draft.pathTo(draft.row.headId).some(({ message }) => message.id === messageId);
    return deliver(draft, messageId, [chunk], circumstances, { wakes: false, isNews: isShown });
  }
  // A run that is still in the tool's `execute` finds the result when it comes out.
  const wakes = whoActs(part) === 'app' || draft.state.run?.messageId === messageId || parentCallId !== undefined;
  deliver(draft, messageId, [chunk], circumstances, { wakes });
}

/** Whether other people have approved a call, and no run is there to act on that, as after a failure. */
function isApprovedAndIdle(draft: Draft, part: AnyToolUIPart): boolean {
  return whoActs(part) === 'server' && outlivesTurn(draft, part) && !liveRun(draft);
}

/** The person withdraws a call that they have put to approvers, or stops one that the app is working on. */
export function cancel(draft: Draft, { toolCallId }: Command<'cancel'>, circumstances: Circumstances): void {
  const call = draft.call(toolCallId);
  const part = call && draft.build(call.messageId)?.call(toolCallId);
  if (!call || !part || !(isAwaited(call) || isApprovedAndIdle(draft, part))) {
    throw refusal('already_answered', 'This call is no longer waiting. It has been decided, or has ended.');
  }
  const chunks = settleChunks(part, call.actor === 'app' ? 'unknown' : 'withdrawn');
  deliver(draft, call.messageId, chunks, circumstances, { wakes: false });
  endIdleAgents(draft);
}

/** Ends the calls that approvers or the app are at work on, before their thread is deleted. */
export function endAwaitedCalls(draft: Draft): void {
  for (const { id, messageId, actor } of draft.openCalls().filter(isAwaited)) {
    const part = draft.build(messageId)?.call(id);
    if (!part) continue;
    const chunks = settleChunks(part, actor === 'app' ? 'unknown' : 'skipped');
    draft.apply(messageId, chunks);
    // A live run has yet to take the chunks, and the record is what asks for the hook.
    draft.record(callAfter(part, chunks), messageId);
  }
  endIdleAgents(draft);
}
