// What a page does to a thread's calls and replies by itself, with no model.
import {
  callInfoChunk,
  getToolCallInfo,
  getToolName,
  infoChunk,
  isPageCall,
  isSameJson,
  MAX_STATE_LENGTH,
  toolCallsOf,
  whoActs,
  type AnyToolUIPart,
} from '#core';
import { refusal } from '../../refusal.js';
import type { Draft } from '../draft.js';
import { liveRun } from '../thread.js';
import { cleanTitle } from '../title.js';
import { currentTurn, newReply } from './begin-run.js';
import type { Circumstances, Command } from './command.js';
import { deliver } from './deliver.js';
import { scheduleAdvance } from './queue.js';

/** A message is read and sent whole, so further actions go in a new one. */
const ACTIONS_PER_REPLY = 50;

/** Whether the page has made `part` with this very name and input. */
export function isTwin(part: AnyToolUIPart, toolName: string, input: unknown): boolean {
  const isSame = getToolName(part) === toolName && isSameJson(part.approval?.inputSchemaInput ?? part.input, input);
  return isPageCall(part) && isSame;
}

/** A call of the page's that is still open, and that this one would only repeat. */
export function openTwin(draft: Draft, toolName: string, input: unknown): AnyToolUIPart | undefined {
  return draft
    .openMessageIds()
    .flatMap((id) => toolCallsOf(draft.build(id)?.snapshot()))
    .find((part) => whoActs(part) !== undefined && isTwin(part, toolName, input));
}

function claimAction(draft: Draft, toolCallId: string, worker: string, { leaseMs }: Circumstances): void {
  const call = draft.call(toolCallId);
  if (call?.actor !== 'action' || (call.claim && call.claim.worker !== worker)) {
    throw refusal('already_claimed', 'This call is running already, or has ended.');
  }
  draft.setClaim(toolCallId, { worker, until: draft.now + leaseMs });
}

/** Adds a page's call to the newest reply, as far as the policy has taken it. */
export function addAction(draft: Draft, command: Command<'addAction'>, circumstances: Circumstances): void {
  const { call, chunks, worker } = command;
  const head = draft.build(draft.row.headId ?? '')?.snapshot();
  const isAdded = toolCallsOf(head).some((part) => part.toolCallId === call.toolCallId);
  if (isAdded || openTwin(draft, call.toolName, call.input)) return;

  const isFull = toolCallsOf(head).filter(isPageCall).length >= ACTIONS_PER_REPLY;
  if (isFull && liveRun(draft)) {
    throw refusal('rate_limited', `One reply can take ${ACTIONS_PER_REPLY} actions. Let it finish first.`);
  }
  if (isFull || head?.role !== 'assistant') draft.add(newReply(draft), draft.row.headId);
  draft.turn = currentTurn(draft, circumstances);
  draft.row.title ||= cleanTitle(command.title ?? call.toolName);
  draft.row.updatedAt = draft.now;
  deliver(draft, draft.row.headId as string, chunks, circumstances, { wakes: false });
  if (worker) claimAction(draft, call.toolCallId, worker, circumstances);
}

/** Stores how a page's call is getting on, and takes or renews its claim. */
export function updateAction(draft: Draft, command: Command<'updateAction'>, circumstances: Circumstances): void {
  const { toolCallId, chunks, worker } = command;
  const call = draft.call(toolCallId);
  draft.isQuiet = chunks.length === 0 && call?.claim !== undefined;
  claimAction(draft, toolCallId, worker, circumstances);
  deliver(draft, call?.messageId ?? '', chunks, circumstances, { wakes: false });
  if (draft.call(toolCallId)?.actor === 'action') return;
  draft.setClaim(toolCallId, undefined);
  scheduleAdvance(draft);
}

/** Stores one value of a card's state with its call. */
export function setCallState(draft: Draft, { messageId, toolCallId, key, value }: Command<'setCallState'>): void {
  const part = draft.build(messageId)?.call(toolCallId);
  if (!part) throw refusal('not_found', 'This thread has no such call.');
  const state = Object.fromEntries([...Object.entries(getToolCallInfo(part).cardState ?? {}), [key, value]]);
  if (JSON.stringify(state).length > MAX_STATE_LENGTH) {
    throw refusal('too_large', `The state of one call is limited to ${MAX_STATE_LENGTH} characters of JSON.`);
  }
  draft.apply(messageId, [callInfoChunk(toolCallId, { cardState: state })]);
}

export function setFeedback(draft: Draft, { messageId, feedback }: Command<'setFeedback'>): void {
  if (draft.find(messageId)?.message.role !== 'assistant') throw refusal('not_found', 'This thread has no such reply.');
  draft.apply(messageId, [infoChunk({ feedback })]);
  draft.addToOutbox({ hook: 'onFeedback', messageId, feedback });
}
