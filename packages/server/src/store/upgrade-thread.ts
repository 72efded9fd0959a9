import {
  getToolCallInfo,
  MessageBuilder,
  parseReference,
  toolCallsOf,
  withInfo,
  type Allowance,
  type ApprovalDecision,
  type UIMessage,
  type UIMessageChunk,
} from '#core';
import { INTERRUPTED } from '../thread/commands/recover.js';
import { Draft } from '../thread/draft.js';
import { endReply } from '../thread/open-calls.js';
import { newThread } from '../thread/read-thread.js';
import type { Claim } from '../thread/thread.js';
import { requestId } from '../thread/to-stored.js';
import type { MessageLink, StoredEvents, ThreadChange, ThreadKey } from './chat-store.js';

/** A thread's rows in stored format 1. */
export interface Format1Thread {
  thread: ThreadKey & { title: string; archived: boolean; createdAt: number; updatedAt: number; state: string };
  /** In the order in which they were first saved. */
  messages: Array<MessageLink & { json: string }>;
  events: StoredEvents[];
}

interface Format1State {
  head: string | null;
  run?: { id: string; messageId: string; leaseUntil?: number; isStopRequested?: boolean; error?: string };
  claims: Record<string, Claim>;
  allowances: Allowance[];
}

/** Position 0 holds the reply as the run found it, and each later batch an array of chunks. */
function liveReply(stored: UIMessage, events: StoredEvents[]): MessageBuilder {
  const builder = new MessageBuilder(stored);
  for (const { json } of events.filter(({ position }) => position > 0)) {
    for (const chunk of JSON.parse(json) as UIMessageChunk[]) builder.apply(chunk);
  }
  return builder;
}

function decisionsOf(messages: UIMessage[]): ThreadChange['decisions'] {
  // A retry copies a reply's calls to its next version.
  const calls = new Map(messages.flatMap(toolCallsOf).map((part) => [requestId(part), part]));
  return [...calls].flatMap(([approvalId, part]) => {
    const { decision } = getToolCallInfo(part);
    if (!decision || !part.approval) return [];
    const { approved = false, reason } = part.approval;
    const input = decision.originalInput === undefined ? undefined : part.input;
    const record: ApprovalDecision = { by: decision.by, at: decision.at, approved, reason, input };
    return { approvalId, json: JSON.stringify(record) };
  });
}

/**
 * The change that creates a format 1 thread in format 2, for a store's migration. A reply that was running is ended as
 * interrupted, since format 1 did not keep what another process would need to go on with it.
 */
export function upgradeThread({ thread, messages, events }: Format1Thread): ThreadChange {
  const { title, archived, createdAt, updatedAt } = thread;
  const { head, run, claims, allowances } = JSON.parse(thread.state) as Format1State;
  const draft = new Draft(newThread(thread, createdAt), updatedAt);
  for (const { json, parentId } of messages) draft.add(JSON.parse(json) as UIMessage, parentId);

  const isLive = run?.leaseUntil !== undefined;
  const stored = draft.find(run?.messageId)?.message;
  const builder = stored && isLive ? liveReply(stored, events) : undefined;
  if (builder) draft.replace(builder.snapshot());
  for (const [toolCallId, claim] of Object.entries(claims)) draft.setClaim(toolCallId, claim);
  if (run && stored) {
    const { id, messageId, isStopRequested } = run;
    const failure = isLive && !isStopRequested ? INTERRUPTED : run.error;
    const end = failure === undefined ? (isStopRequested ? 'stopped' : undefined) : 'failed';
    if (end) draft.replace(builder ? endReply(draft, builder, end).message : withInfo(stored, { end }));
    const error = failure === undefined ? undefined : ({ code: 'run_failed', message: failure } as const);
    draft.state.run = { id, messageId, commandId: id, from: 0, recoveries: 0, saved: 0, isStopRequested, error };
  }

  Object.assign(draft.row, { title, archived, headId: head });
  Object.assign(draft.state, { allowances, mayRepeat: true });
  const upgraded = messages.flatMap(({ id }) => draft.find(id)?.message ?? []);
  const urls = upgraded.flatMap(({ parts }) => parts.flatMap((part) => (part.type === 'file' ? [part.url] : [])));
  const change = draft.toChange(crypto.randomUUID());
  // An imported thread's requests were not made here, and their ids could be those of another thread's.
  const asked = new Set(
    upgraded
      .flatMap(toolCallsOf)
      .filter((part) => getToolCallInfo(part).expiresAt)
      .map(requestId),
  );
  return {
    ...change,
    notify: false,
    approvals: change.approvals?.filter(({ id }) => asked.has(id)),
    decisions: decisionsOf(upgraded)?.filter(({ approvalId }) => asked.has(approvalId)),
    sentFiles: urls.flatMap((url) => parseReference(url)?.fileId ?? []),
  };
}
