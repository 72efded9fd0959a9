import { isPageCall, toolCallsOf, whoActs, type AnyToolUIPart, type ToolChunk, type UIMessageChunk } from '#core';
import type { Draft } from '../draft.js';
import { liveRun } from '../thread.js';
import { addNews, beginRun, currentTurn } from './begin-run.js';
import type { Circumstances, PageInput } from './command.js';

/** Ends the denied calls of a message that no loop will. */
function endDenied(draft: Draft, messageId: string, isEndedByLoop: (part: AnyToolUIPart) => boolean): void {
  const calls = toolCallsOf(draft.build(messageId)?.snapshot());
  const denied = calls.filter((part) => whoActs(part) && part.approval?.approved === false && !isEndedByLoop(part));
  draft.apply(
    messageId,
    denied.map(({ toolCallId }): ToolChunk => ({ type: 'tool-output-denied', toolCallId })),
  );
}

/** Whether all these chunks are about calls that a page made, of which the assistant says nothing until it is next asked. */
function areForPageCalls(draft: Draft, messageId: string, chunks: UIMessageChunk[]): boolean {
  const builder = draft.build(messageId);
  return chunks.every((chunk) => isPageCall(builder?.callOf(chunk) ?? { type: '' }));
}

/**
 * Applies what has come for a message's calls. With `wakes`, the assistant then goes on: in that very reply if it is the
 * newest and was waiting, and otherwise in a new one, which `advance` begins. `isNews` asks for that new reply in any case.
 */
export function deliver(
  draft: Draft,
  messageId: string,
  chunks: UIMessageChunk[],
  circumstances: Circumstances,
  options: { wakes: boolean; isNews?: boolean; page?: PageInput },
): void {
  const isForModel = (options.wakes || options.isNews === true) && !areForPageCalls(draft, messageId, chunks);
  const wakes = isForModel && options.wakes;
  const isWaiting = messageId === draft.row.headId && !draft.find(messageId)?.message.info?.end;
  if (wakes && isWaiting && !liveRun(draft)) beginRun(draft, currentTurn(draft, circumstances, options.page));
  draft.apply(messageId, chunks, wakes);

  const isLive = liveRun(draft)?.messageId === messageId;
  endDenied(draft, messageId, (part) => isLive && !isPageCall(part));
  if (isLive) {
    // The run will store the reply, but the records must keep a second answer out until then.
    const builder = draft.build(messageId);
    for (const part of chunks.flatMap((chunk) => builder?.callOf(chunk) ?? [])) draft.record(part, messageId);
    return;
  }
  // An approved browser tool has nothing to tell until it has run.
  const awaitsBrowser = draft
    .openCalls()
    .some((call) => call.messageId === messageId && call.state === 'approval-responded' && call.actor === 'browser');
  if (isForModel && !awaitsBrowser) addNews(draft, messageId);
}
