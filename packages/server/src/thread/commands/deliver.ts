import { toolCallsOf, whoActs, type ToolChunk, type UIMessageChunk } from '#core';
import type { Draft } from '../draft.js';
import { liveRun } from '../thread.js';
import { addNews, beginRun, currentTurn } from './begin-run.js';
import type { Circumstances, PageInput } from './command.js';

/** Ends the calls of a message that were denied, which needs no run. */
function endDenied(draft: Draft, messageId: string): void {
  const denied = toolCallsOf(draft.find(messageId)?.message).filter(
    (part) => whoActs(part) && part.approval?.approved === false,
  );
  draft.apply(
    messageId,
    denied.map(({ toolCallId }): ToolChunk => ({ type: 'tool-output-denied', toolCallId })),
  );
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
  { wakes, isNews = wakes, page }: { wakes: boolean; isNews?: boolean; page?: PageInput },
): void {
  const isWaiting = messageId === draft.row.headId && !draft.find(messageId)?.message.info?.end;
  if (wakes && isWaiting && !liveRun(draft)) beginRun(draft, currentTurn(draft, circumstances, page));
  draft.apply(messageId, chunks, wakes);

  if (liveRun(draft)?.messageId === messageId) {
    for (const part of toolCallsOf(draft.build(messageId)?.snapshot()))
      if (draft.call(part.toolCallId)) draft.record(part, messageId);
    return;
  }
  endDenied(draft, messageId);
  // An approved browser tool has nothing to tell until it has run.
  const awaitsBrowser = draft
    .openCalls()
    .some((call) => call.messageId === messageId && call.state === 'approval-responded' && call.actor === 'browser');
  if (isNews && !awaitsBrowser) addNews(draft, messageId);
}
