import {
  getToolCallInfo,
  infoChunk,
  mayHaveRun,
  toolCallsOf,
  type AnyToolUIPart,
  type OutputAnswer,
  type ToolOutcome,
} from '#core';
import type { Draft } from '../draft.js';
import { endCalls, endingOf, outlivesTurn } from '../open-calls.js';
import { liveRun } from '../thread.js';
import { outputChunk, recordAnswers, toolsOfMessage } from './answers.js';
import type { Circumstances, Command } from './command.js';
import { resultOfCall } from './later-calls.js';
import { scheduleAdvance } from './queue.js';

/** Whether a call was waiting for the browser's output when it was cut short. */
function wasAwaitingOutput(part: AnyToolUIPart): boolean {
  // A call has a digest once its input has been accepted.
  const { answeredBy, outcome, schemaDigest } = getToolCallInfo(part);
  const wasCutShort = outcome === 'unknown' || outcome === 'stopped';
  return answeredBy === 'browser' && schemaDigest !== undefined && wasCutShort && mayHaveRun(part);
}

/** Keeps what browser tools and the person had come up with by the time of the stop. */
async function keepOutputs(
  draft: Draft,
  messageId: string,
  answers: OutputAnswer[],
  circumstances: Circumstances,
): Promise<void> {
  for (const part of toolCallsOf(draft.find(messageId)?.message)) {
    const answer = answers.find(({ toolCallId }) => toolCallId === part.toolCallId);
    if (!answer || !wasAwaitingOutput(part)) continue;
    const tools = toolsOfMessage(draft, messageId, circumstances);
    const chunk = await outputChunk(part, answer, tools).catch(() => undefined);
    if (chunk) draft.apply(messageId, [resultOfCall(part, chunk)]);
  }
}

/** Cancels the named run, or else the latest, and ends the calls that it left open. */
export async function stop(
  draft: Draft,
  { runId, answers }: Command<'stop'>,
  circumstances: Circumstances,
): Promise<void> {
  const { run } = draft.state;
  if (!run || ![run.id, ...(run.formerIds ?? [])].includes(runId ?? run.id)) return;
  if (liveRun(draft)) {
    // An output that does not fit must not keep the run from stopping.
    for (const answer of answers) await recordAnswers(draft, [answer], circumstances).catch(() => {});
    if (!run.isStopRequested) draft.state.run = { ...run, isStopRequested: true };
    return;
  }

  const outcomeOf = (part: AnyToolUIPart, messageId: string): ToolOutcome | undefined =>
    messageId === run.messageId && !outlivesTurn(draft, part) ? endingOf(draft, part, 'stopped') : undefined;
  if (endCalls(draft, outcomeOf)) {
    draft.apply(run.messageId, [infoChunk({ end: 'stopped' })]);
    scheduleAdvance(draft);
  }
  await keepOutputs(draft, run.messageId, answers, circumstances);
}

export function lateResults(draft: Draft, { messageId, results }: Command<'lateResults'>): void {
  // A retry copies a reply's calls to its next version.
  for (const id of new Set([messageId, draft.row.headId ?? messageId])) {
    const chunks = toolCallsOf(draft.build(id)?.snapshot()).flatMap((part) => {
      const result = results.findLast(({ toolCallId }) => toolCallId === part.toolCallId);
      const isNews = result && getToolCallInfo(part).outcome === 'unknown' && !getToolCallInfo(result).outcome;
      return isNews ? [resultOfCall(part, result)] : [];
    });
    draft.apply(id, chunks);
  }
}
