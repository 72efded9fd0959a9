import { whoActs, type UIMessage, type UIMessageChunk } from '#core';
import type { ReplyResult } from '../loop/loop-host.js';
import { scheduleAdvance } from '../thread/commands/queue.js';
import type { Draft } from '../thread/draft.js';
import { endCalls, endingOf, endReply, outlivesTurn } from '../thread/open-calls.js';
import { pageStatus } from '../thread/page.js';
import type { RunState, Thread } from '../thread/thread.js';
import { pageChunk } from './follower.js';
import type { ReplyWriter } from './reply-writer.js';

const NOT_SAVED = {
  code: 'run_failed',
  message: 'The reply could not be saved, so it was stopped. Try again in a moment.',
} as const;

interface Closing {
  writer: ReplyWriter;
  result: ReplyResult;
  /** The revision at which the run began. */
  firstRevision: number;
  leaseMs: number;
}

/** The event that ends the stream of a run that is over. */
export function closingChunk({ isStopRequested, error, finishReason }: RunState): UIMessageChunk {
  if (isStopRequested) return { type: 'abort' };
  return error ? { type: 'error', errorText: error.message } : { type: 'finish', finishReason };
}

/** The loop cannot tell a Stop from an outage of the store, since both abort it. */
function trueResult(run: RunState, result: ReplyResult): ReplyResult {
  if (run.isStopRequested) return { finishReason: undefined, end: 'stopped' };
  if (result.end !== 'stopped') return result;
  return { finishReason: undefined, end: 'failed', error: NOT_SAVED };
}

/** Tells a follower how the thread stands after the run. It has `reply`, and must ask for any other change. */
function lastPage(draft: Draft, reply: UIMessage, firstRevision: number): UIMessageChunk {
  const { messages, row } = draft.thread;
  let after = firstRevision;
  for (const [id, stored] of messages) {
    const current = draft.find(id) ?? stored;
    after = Math.max(after, (current.message === reply ? stored : current).revision);
  }
  const calls = new Map(draft.openCalls().map((call) => [call.id, call]));
  const status = pageStatus({
    ...draft.thread,
    state: draft.state,
    calls,
    row: { ...row, revision: row.revision + 1 },
  });
  return pageChunk({ after, messages: [], cursor: reply.id, branches: {}, ...status });
}

/** The end of a run's stream while the store is away. The stored thread will say the same, once it can. */
export function outageChunks(thread: Thread): UIMessageChunk[] {
  const run = { ...(thread.state.run as RunState), leaseUntil: undefined, error: NOT_SAVED };
  const status = pageStatus({ ...thread, state: { ...thread.state, run } });
  const page = { ...status, after: status.revision, messages: [], cursor: run.messageId, branches: {} };
  return [pageChunk(page), closingChunk(run)];
}

/** Puts the end of a run in a draft. Gives its last events, and the number of those before them. */
export function closeRun(
  draft: Draft,
  run: RunState,
  { writer, result, firstRevision, leaseMs }: Closing,
): { chunks: UIMessageChunk[]; through: number } {
  const { finishReason, end, error } = trueResult(run, result);
  const ended: RunState = Object.assign({}, run, { leaseUntil: undefined, finishReason, error });
  draft.state.run = ended;
  writer.fill(draft, ended);
  // A server call's claim counts only if this process went on to run it.
  for (const { id, claim } of draft.openCalls()) {
    if (claim && claim.tab === undefined && claim.worker === undefined && !writer.running.has(id)) {
      draft.setClaim(id, undefined);
    }
  }

  const reply = endReply(draft, writer.builder, end);
  draft.replace(reply.message);
  endCalls(draft, (part) =>
    whoActs(part) === 'server' && !outlivesTurn(draft, part) ? endingOf(draft, part, 'stopped') : undefined,
  );
  scheduleAdvance(draft);

  const chunks = [...reply.chunks, lastPage(draft, reply.message, firstRevision), closingChunk(ended)];
  if (run.isRelayed) {
    const { through, ...rows } = writer.log.changeAfter(run.saved, chunks);
    Object.assign(draft.extras, rows);
    ended.saved = through;
    draft.state.freeEventsAt = draft.now + leaseMs;
  } else if (run.saved > 0) draft.extras.dropEvents = 'all';
  return { chunks, through: writer.log.length };
}
