import { isPageCall, toolCallsOf, whoActs, withInfo, type AnyToolUIPart, type ReplyEnd, type UIMessage } from '#core';
import { failureOf } from '../handler/resolve-settings.js';
import { dueAgents, waitsForOthers } from '../loop/due-calls.js';
import type { LoopHost, ReplyResult } from '../loop/loop-host.js';
import { writeReply } from '../loop/write-reply.js';
import type { ReplySettings } from '../loop/reply-settings.js';
import type { Thread } from '../thread/thread.js';
import type { ReplyWriter } from './reply-writer.js';

/** What a run gives the loop to work with. */
export interface Work {
  settings: ReplySettings;
  /** The settings of the turn that an earlier message belongs to. */
  settingsOf(messageId: string): Promise<ReplySettings>;
  history: UIMessage[];
  writer: ReplyWriter;
  abortSignal: AbortSignal;
  /** The thread as it is now. */
  thread(): Thread;
  /** The host for writing the reply or, with its id, for ending the calls of an earlier message. */
  host(history: UIMessage[], earlier?: { id: string; settings: ReplySettings }): LoopHost;
  /** Stores what has been written. False means that the thread is lost. */
  save(): Promise<boolean>;
}

function decidedCalls(work: Work, message: UIMessage): string[] {
  const { calls } = work.thread();
  const isDue = (part: AnyToolUIPart): boolean =>
    part.state === 'approval-responded' &&
    whoActs(part) !== 'app' &&
    whoActs(part) !== 'agent' &&
    !isPageCall(part) &&
    !calls.get(part.toolCallId)?.claim;
  return toolCallsOf(message).flatMap((part) => (isDue(part) ? [part.toolCallId] : []));
}

/** The history as it is stored now. */
function currentHistory({ history, thread }: Work): UIMessage[] {
  const { messages } = thread();
  return history.map((message) => messages.get(message.id)?.message ?? message);
}

/** The messages before a summary that have calls of which the model is yet to hear the end. */
function olderMessages({ history, writer, thread }: Work): UIMessage[] {
  const { messages, calls, state } = thread();
  const ids = new Set([...(state.newsIn ?? []), ...Array.from(calls.values(), ({ messageId }) => messageId)]);
  for (const { id } of ids.size > 0 ? [...history, writer.base] : []) ids.delete(id);
  return [...ids].flatMap((id) => messages.get(id)?.message ?? []);
}

/**
 * Runs the calls that were approved, and the sub-agents that can go on, after the thread had moved on from their
 * message. Gives a result if that ends badly.
 */
export async function runEarlierCalls(work: Work): Promise<ReplyResult | undefined> {
  const { abortSignal, writer } = work;
  const { calls, messages } = work.thread();
  const open = [...calls.values()].filter(
    ({ actor, messageId }) => (actor === 'server' || actor === 'agent') && messageId !== writer.base.id,
  );
  for (const id of new Set(open.map(({ messageId }) => messageId))) {
    const reply = messages.get(id)?.message;
    if (!reply) continue;
    const decided = decidedCalls(work, reply);
    const isApproved = open.some(({ actor, messageId }) => actor === 'server' && messageId === id);
    if (!isApproved && dueAgents(reply, decided).length === 0) continue;
    const history = work.history.slice(
      0,
      Math.max(
        0,
        work.history.findIndex((message) => message.id === id),
      ),
    );
    const task = { history, reply, decidedCalls: decided, isWaiting: true, abortSignal };
    const result = await work.settingsOf(id).then(
      (settings) => writeReply(settings, task, work.host(history, { id, settings })),
      (error: unknown) => {
        // Were the reply to fail instead, every later one would too.
        const errorText = `This call did not run. ${failureOf(error).message}`;
        for (const toolCallId of decided) {
          writer.amend({ messageId: id, chunk: { type: 'tool-output-error', toolCallId, errorText } });
        }
      },
    );
    await work.save();
    if (result?.end) return result;
  }
  return undefined;
}

/** Runs the loop on the reply, until it ends or waits for somebody. */
export function runReply(work: Work, carriesOn: ReplyEnd | undefined): Promise<ReplyResult> {
  const { writer, settings, abortSignal } = work;
  writer.flush();
  writer.hasAnswer = false;
  const written = writer.builder.snapshot();
  const reply = carriesOn ? withInfo(written, { end: carriesOn }) : written;
  const history = currentHistory(work);
  const decided = decidedCalls(work, reply);
  const isWaiting = waitsForOthers(reply, decided);
  const task = { history, older: olderMessages(work), reply, decidedCalls: decided, isWaiting, abortSignal };
  return writeReply(settings, task, work.host(history));
}
