import {
  applyChunks,
  finishedSteps,
  generateId,
  messageText,
  partChunks,
  type MessageIntent,
  type RegenerateIntent,
  type UIMessage,
} from '#core';
import { isSameJson } from '../../loop/check-input.js';
import type { StoredMessage } from '../../store/chat-store.js';
import { digest } from '../../digest.js';
import { refusal } from '../../http/refusal.js';
import type { RunPlan } from '../../run/run.js';
import type { MessageTree } from '../../thread/branches.js';
import { endOpenCalls } from '../../thread/open-calls.js';
import { parseMessage, type Thread, type TreeMessage } from '../../thread/thread.js';
import { titleFrom } from '../../thread/title.js';
import type { Turn } from './parse-turn.js';
import type { RecordedAnswers } from './record-answers.js';

/** The stored thread, as a turn finds it. */
export interface Ground {
  thread: Thread;
  tree: MessageTree<StoredMessage>;
  head: TreeMessage | undefined;
  answers: RecordedAnswers;
}

/** A new run or, for an intent that was carried out before, the reply that it got. */
export type Plan = RunPlan | { replay: UIMessage };

const emptyReply = (id: string): UIMessage => ({ id, role: 'assistant', parts: [] });

function hasSameParts(stored: StoredMessage | undefined, message: UIMessage): stored is StoredMessage {
  return stored !== undefined && isSameJson(parseMessage(stored).message.parts, message.parts);
}

/** The messages up to `leaf`, and all others, with `changed` in place of its stored self. */
function branchesAt(
  { tree }: Ground,
  leaf: string | null,
  changed?: UIMessage,
): Pick<RunPlan, 'history' | 'otherBranches'> {
  const read = (stored: StoredMessage): UIMessage =>
    stored.id === changed?.id ? changed : parseMessage(stored).message;
  const path = new Set(tree.pathTo(leaf));
  const others = tree.links.filter((stored) => !path.has(stored));
  let parsed: UIMessage[] | undefined;
  return { history: [...path].map(read), otherBranches: () => (parsed ??= others.map(read)) };
}

/** A run that writes a new reply after `parentId`, and after `message` if there is one. The head's open calls end. */
function planReply(ground: Ground, parentId: string | null, replyId: string, message?: UIMessage): RunPlan {
  const { thread, head, answers } = ground;
  const answered = head && applyChunks(head.message, answers.chunks);
  const closed = answered && applyChunks(answered, endOpenCalls(answered, thread.state.claims, 'skipped'));
  const base = { message: emptyReply(replyId), parentId: message?.id ?? parentId };
  const messages = [
    ...(head && closed && closed !== head.message ? [{ ...head, message: closed }] : []),
    ...(message ? [{ message, parentId }] : []),
    base,
  ];

  const { history, otherBranches } = branchesAt(ground, parentId, closed);
  const fields = message && !thread.version ? { title: titleFrom(message) } : undefined;
  return {
    history: message ? [...history, message] : history,
    otherBranches,
    base,
    opening: [],
    change: { fields, messages, state: { claims: {}, expiresAt: undefined } },
  };
}

/** The AI SDK's client keeps a message's id when it is edited, so the new version is named after its content. */
const editedId = ({ id, parts }: UIMessage): Promise<string> => digest([id, parts]);

async function planMessage(ground: Ground, { message, replaces }: MessageIntent): Promise<Plan> {
  const { tree, thread } = ground;
  const isEditInPlace = replaces === message.id && tree.get(replaces) !== undefined;
  const ids = isEditInPlace ? [message.id, await editedId(message)] : [message.id];
  const versions = isEditInPlace ? tree.pathTo(thread.state.head) : tree.links;
  const sent = versions.find((stored) => ids.includes(stored.id) && hasSameParts(stored, message));
  if (sent) {
    const reply = tree.links.findLast(({ parentId }) => parentId === sent.id);
    return reply ? { replay: parseMessage(reply).message } : planReply(ground, sent.id, generateId());
  }

  // An edit of a message that never arrived is a new message.
  const replaced = tree.get(replaces);
  if (!replaced) {
    if (!tree.get(message.id)) return planReply(ground, thread.state.head, generateId(), message);
    throw refusal(
      'bad_request',
      `The id "${message.id}" belongs to another message. To edit it, send it as messageId.`,
    );
  }
  if (parseMessage(replaced).message.role !== 'user') {
    throw refusal('not_found', `There is no user message "${replaces}" to edit.`);
  }
  const id = ids.find((candidate) => !tree.get(candidate)) ?? generateId();
  return planReply(ground, replaced.parentId, generateId(), { ...message, id });
}

/** A run that goes on from the finished steps of a reply that failed. */
function planRetry(ground: Ground, failed: TreeMessage, newId: string): RunPlan {
  const kept = finishedSteps(failed.message);
  // A second version is made only if the first has words that would otherwise be lost.
  const isInPlace = messageText({ parts: failed.message.parts.slice(kept.length) }) === '';
  const plan = planReply(ground, failed.parentId, isInPlace ? failed.message.id : newId);
  const change = isInPlace ? { state: { ...plan.change.state, retryId: newId } } : plan.change;
  return { ...plan, opening: [...partChunks(kept)], change };
}

async function planRegenerate(ground: Ground, intent: RegenerateIntent, turn: Turn): Promise<Plan> {
  const { tree, thread } = ground;
  const replyId = await digest(['reply', intent.id]);
  const earlier = tree.get(replyId === thread.state.retryId ? thread.state.head : replyId);
  if (earlier) return { replay: parseMessage(earlier).message };

  let target = tree.get(intent.messageId ?? thread.state.head);
  const lastMessage = turn.history?.lastMessage;
  if (lastMessage) {
    const ids = [lastMessage.id, await editedId(lastMessage)];
    const path = tree.pathTo(thread.state.head);
    const position = path.findIndex((stored) => ids.includes(stored.id) && hasSameParts(stored, lastMessage));
    // The AI SDK's client also regenerates to resend a message that was refused.
    if (position === -1)
      return planMessage(ground, { type: 'message', message: lastMessage, replaces: lastMessage.id });
    target = path[position + 1] ?? path[position];
  }
  if (!target) throw refusal('not_found', 'There is no such message to regenerate.');

  const replaced = parseMessage(target);
  if (replaced.message.role !== 'assistant') return planReply(ground, target.id, replyId);
  const { run } = thread.state;
  const hasFailed = run?.error !== undefined && run.messageId === target.id;
  return hasFailed ? planRetry(ground, replaced, replyId) : planReply(ground, target.parentId, replyId);
}

function planContinuation(ground: Ground): RunPlan {
  const { thread, head, answers } = ground;
  if (!head || answers.chunks.length === 0) {
    throw refusal('already_answered', 'No call is waiting for this answer. It was answered, skipped or has expired.');
  }
  const allowances = [...thread.state.allowances, ...answers.allowances];
  return {
    ...branchesAt(ground, head.parentId),
    base: head,
    opening: answers.chunks,
    change: { state: { allowances } },
  };
}

/** Works out what a request does to its thread. Nothing is saved here, so a refusal leaves no trace. */
export async function planTurn(ground: Ground, turn: Turn): Promise<Plan> {
  if (turn.intent?.type === 'message') return planMessage(ground, turn.intent);
  return turn.intent ? planRegenerate(ground, turn.intent, turn) : planContinuation(ground);
}
