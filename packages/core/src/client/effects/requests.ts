import { asChatError, ChatError } from '../../errors.js';
import { generateId } from '../../id.js';
import { inTime } from '../../protocol/request.js';
import type { Answer, PageToolDefinition } from '../../protocol/wire.js';
import { announceInPage } from '../feed/page-events.js';
import { dueRequest, isStopDue, type DueRequest } from '../state/plan.js';
import { withPending } from '../state/pending.js';
import { messageOf, shownAnswers } from '../state/select.js';
import type { Change, Delivery, Outgoing } from '../state/state.js';
import type { EffectContext } from '../store.js';
import { checkArrival } from './check-arrival.js';
import type { Streams } from './streams.js';

const STOP_TIMEOUT_MS = 5000;

/** Returns a function that makes the requests which the state calls for. */
export function requestEffects(
  { getState, getOptions, getBackend, dispatch }: EffectContext,
  streams: Streams,
  describePageTools: () => Promise<PageToolDefinition[]>,
): () => void {
  const tried = new WeakSet<Outgoing>();
  let sending: { delivery: Delivery; controller: AbortController } | undefined;
  let stopTimer: ReturnType<typeof setTimeout> | undefined;

  /** A recall fences an id for good, so only the first try can use the message's own. */
  function commandIdFor({ outgoing }: Delivery): string {
    const messageId = outgoing && !tried.has(outgoing) ? messageOf(outgoing)?.id : undefined;
    if (outgoing) tried.add(outgoing);
    return messageId ?? generateId();
  }

  async function send(delivery: Delivery): Promise<void> {
    const id = commandIdFor(delivery);
    const controller = new AbortController();
    sending = { delivery, controller };
    const threadId = getState().id ?? generateId();
    dispatch({ type: 'set', fields: { id: threadId } });
    try {
      const { submitted, turnOptions } = getState();
      const next = delivery.outgoing ?? (delivery.answers.length === 0 ? submitted[0] : undefined);
      const command = { ...delivery, id, options: next?.options ?? turnOptions, pageTools: await describePageTools() };
      const response = await getBackend().send(command, controller.signal);
      await streams.receive(response, controller, (arrival) => {
        sending = undefined;
        return { type: 'accepted', ...arrival };
      });
      if (getState().isRemote) announceInPage({ type: 'thread', id: threadId, revision: response.page?.revision ?? 0 });
    } catch (error) {
      if (controller.signal.aborted) return;
      sending = undefined;
      controller.abort();
      await findOutIfArrived(id, asChatError(error));
    }
  }

  async function findOutIfArrived(id: string, error: ChatError): Promise<void> {
    const arrival = await checkArrival(getBackend(), id, error);
    if (arrival === 'arrived') dispatch({ type: 'accepted' });
    else dispatch({ type: 'not-accepted', error, doubtedId: arrival === 'unknown' ? id : undefined });
  }

  async function askRule(answers: Answer[]): Promise<void> {
    try {
      const state = getState();
      const messages = withPending(state.thread.messages, shownAnswers(state), undefined);
      const isDue = await inTime(
        getOptions().sendAutomaticallyWhen?.({ messages }) ?? getBackend().isReadyForAnswers(),
      );
      dispatch({ type: 'ruled', answers, isDue });
    } catch (error) {
      dispatch({ type: 'ruled', answers, isDue: false, error: asChatError(error) });
    }
  }

  async function recall(delivery: Delivery | undefined): Promise<void> {
    try {
      const asked = getState().doubts.map(({ commandId }) => commandId);
      const arrived = await getBackend().remote?.recall(asked);
      dispatch({ type: 'recalled', asked, arrived: arrived ?? [] });
    } catch (error) {
      dispatch({ type: 'recall-failed', error: asChatError(error), delivery });
    }
  }

  async function makeChange(change: Change): Promise<void> {
    try {
      const controller = new AbortController();
      const response = (await getBackend().remote?.change(change, controller.signal)) ?? {};
      await streams.receive(response, controller, (arrival) => ({ type: 'changed', change, ...arrival }));
    } catch (error) {
      dispatch({ type: 'change-failed', change, error: asChatError(error) });
    }
  }

  function start(due: DueRequest): Promise<void> {
    dispatch({ type: 'requested', request: due });
    if (due.type === 'command') return send(due.delivery);
    if (due.type === 'rule') return askRule(due.answers);
    return due.type === 'change' ? makeChange(due.change) : recall(due.delivery);
  }

  async function stop(): Promise<void> {
    dispatch({ type: 'stopping' });
    try {
      const result = getBackend().stop();
      // A page that the tab has made itself is applied at once, before another chunk can outdate it.
      dispatch({ type: 'stopped', page: result instanceof Promise ? await result : result });
    } catch (error) {
      dispatch({ type: 'stop-failed', error: asChatError(error) });
    }
  }

  function limitStop(): void {
    if (!getState().stop) {
      clearTimeout(stopTimer);
      stopTimer = undefined;
      return;
    }
    stopTimer ??= setTimeout(() => {
      const error = new ChatError('network', 'Stop was not confirmed. The reply may still be running.');
      dispatch({ type: 'stop-failed', error });
    }, STOP_TIMEOUT_MS);
  }

  return () => {
    if (isStopDue(getState())) void stop();
    limitStop();

    const { request } = getState();
    if (sending && (request?.type !== 'command' || request.delivery !== sending.delivery)) {
      sending.controller.abort();
      sending = undefined;
    }

    const due = dueRequest(getState());
    if (due) void start(due);
  };
}
