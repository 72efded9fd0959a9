import { asChatError } from '../../errors.js';
import { inTime } from '../../protocol/request.js';
import type { ThreadPage } from '../../protocol/wire.js';
import type { BackendResponse, RunStream } from '../backend.js';
import type { Arrival, ChatEvent } from '../state/events.js';
import { isFollowDue } from '../state/plan.js';
import { continuesStream } from '../state/reduce-page.js';
import type { EffectContext } from '../store.js';
import { readRun } from './read-run.js';

/** How long a page that has overtaken a stream waits for that stream's last chunks. */
const OVERTAKE_MS = 1000;

export interface Streams {
  /** Keeps a connection open for the run that the state follows, and for no other. */
  sync: () => void;
  /** Hands a response to the reducer, and reads its stream if the state then follows that run. */
  receive: (
    response: BackendResponse,
    controller: AbortController,
    toEvent: (arrival: Arrival) => ChatEvent,
  ) => Promise<void>;
}

export function createStreams(context: EffectContext): Streams {
  const { getState, getBackend, dispatch } = context;
  let current: { runId: string; controller: AbortController; done: Promise<void> } | undefined;

  function read(runId: string, stream: RunStream, controller: AbortController): void {
    const end = (error?: unknown): void => {
      if (current?.controller !== controller) return;
      current = undefined;
      dispatch({ type: 'stream-ended', runId, error: error === undefined ? undefined : asChatError(error) });
      controller.abort();
    };
    current?.controller.abort();
    current = { runId, controller, done: readRun(context, runId, stream, controller.signal).then(() => end(), end) };
  }

  /** Transient data is only in the stream, so a stream whose run has ended gets a moment to say the rest. */
  const isOvertaking = (page: ThreadPage): boolean => getState().isRemote && !continuesStream(getState(), page);

  return {
    sync() {
      const state = getState();
      if (current && current.runId !== state.stream?.runId) {
        current.controller.abort();
        current = undefined;
      }
      const { run } = state.thread;
      const remote = isFollowDue(state) && getBackend().remote;
      if (!run || !remote) return;
      const controller = new AbortController();
      dispatch({ type: 'following', runId: run.id });
      read(run.id, remote.follow(run, controller.signal), controller);
    },

    async receive({ page, stream }, controller, toEvent) {
      if (current && page && isOvertaking(page)) await inTime(current.done, OVERTAKE_MS).catch(() => {});
      if (controller.signal.aborted) return;
      dispatch(toEvent({ page, hasStream: stream !== undefined }));
      const runId = page?.run?.id;
      if (stream && runId !== undefined && getState().stream?.runId === runId) read(runId, stream, controller);
      else if (stream) controller.abort();
    },
  };
}
