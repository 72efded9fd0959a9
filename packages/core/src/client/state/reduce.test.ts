import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyAnswers } from '../../call/answers.js';
import { toolCallsOf } from '../../call/tool-part.js';
import { isSettled } from '../../call/tool-states.js';
import { ChatError } from '../../errors.js';
import type { UIMessage } from '../../message/ui-message.js';
import type { RunSummary, ThreadPage } from '../../protocol/wire.js';
import type { ChatEvent } from './events.js';
import { withPending } from './pending.js';
import { dueRequest, isAtRest, isFollowDue, isLoadDue } from './plan.js';
import { initialState } from './opening.js';
import { reduce } from './reduce.js';
import { snapshotMaker } from './snapshot.js';
import { EMPTY_THREAD, type Delivery } from './state.js';

const error = new ChatError('network', 'Offline.');

function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || value instanceof Error || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** A thread on a server, whose every reply ends by asking for an approval. */
function modelServer() {
  let messages: UIMessage[] = [];
  let queue: UIMessage[] = [];
  let run: RunSummary | undefined;
  let revision = 1;
  const arrived: string[] = [];

  function advance(): void {
    const [message, ...rest] = queue;
    if (!message || run?.isLive) return;
    run = { id: `run ${revision}`, messageId: `reply ${revision}`, isLive: true };
    messages = [
      ...withPending(messages, [], { type: 'send', message }),
      { id: run.messageId, role: 'assistant', parts: [] },
    ];
    queue = rest;
  }

  return {
    arrived,
    page: (): ThreadPage => ({ ...EMPTY_THREAD, revision, messages, queue, run }),
    take(commandId: string, { outgoing, answers }: Delivery): void {
      arrived.push(commandId);
      revision++;
      messages = messages.map((message) => applyAnswers(message, answers).message);
      if (outgoing?.intent.type === 'send') queue = [...queue, outgoing.intent.message];
      advance();
    },
    withdraw(messageId: string): void {
      revision++;
      queue = queue.filter(({ id }) => id !== messageId);
    },
    endRun(): void {
      if (!run?.isLive) return;
      const id = `call ${++revision}`;
      const toolMetadata = { toolchat: { answeredBy: 'server' } };
      const part = {
        type: 'tool-pay',
        toolCallId: id,
        state: 'approval-requested',
        input: {},
        approval: { id },
        toolMetadata,
      } as const;
      messages = messages.with(-1, { ...messages.at(-1)!, parts: [part] });
      run = { ...run, isLive: false };
    },
  };
}

const STEPS = [
  'send',
  'approve',
  'deny',
  'retry',
  'dismiss',
  'withdraw',
  'look',
  'end run',
  'succeed',
  'succeed',
  'succeed',
  'lose request',
  'lose response',
] as const;

function play(steps: ReadonlyArray<(typeof STEPS)[number]>): void {
  const server = modelServer();
  const snapshot = snapshotMaker();
  let state = initialState('t1', true);
  let shown = snapshot(state);
  let commands = 0;
  const written: string[] = [];
  const takenBack = new Set<string>();
  /** The approvals that the person has pressed, or retried, since they were last shown as not sent. */
  const meant = new Set<string>();

  function dispatch(event: ChatEvent): void {
    const before = frozen(state);
    state = reduce(before, frozen(event));
    expect(reduce(before, event)).toEqual(state);
    shown = snapshot(state, shown);
    for (const answer of shown.unsentAnswers) if ('id' in answer) meant.delete(answer.id);

    const visible = [...shown.messages, ...shown.queue].filter(({ role }) => role === 'user').map(({ id }) => id);
    const kept = (ids: string[]): string[] => ids.filter((id) => !takenBack.has(id));
    expect(kept(visible)).toEqual(kept(written));
  }

  /** Does one thing that the state calls for. Gives false if there is none. */
  function work(fate: 'succeed' | 'lose request' | 'lose response'): boolean {
    const due = dueRequest(state);
    const isFine = fate === 'succeed';
    if (isLoadDue(state)) {
      const askedAt = state.thread.revision;
      dispatch({ type: 'loading' });
      dispatch(isFine ? { type: 'loaded', askedAt, page: server.page() } : { type: 'load-failed', error });
    } else if (due) {
      dispatch({ type: 'requested', request: due });
      if (due.type === 'rule') dispatch({ type: 'ruled', answers: due.answers, isDue: true });
      else if (due.type === 'recall') {
        dispatch(
          isFine
            ? { type: 'recalled', asked: state.doubts.map(({ commandId }) => commandId), arrived: [...server.arrived] }
            : { type: 'recall-failed', error, delivery: due.delivery },
        );
      } else if (due.type === 'change') {
        if ('withdraw' in due.change) server.withdraw(due.change.withdraw);
        dispatch({ type: 'changed', change: due.change, page: server.page() });
      } else {
        for (const answer of due.delivery.answers) {
          if (!('approved' in answer && answer.approved)) continue;
          expect([meant.has(answer.id), due.delivery.outgoing]).toEqual([true, undefined]);
        }
        const commandId = `command ${commands++}`;
        if (fate !== 'lose request') server.take(commandId, due.delivery);
        dispatch(
          isFine ? { type: 'accepted', page: server.page() } : { type: 'not-accepted', error, doubtedId: commandId },
        );
      }
    } else if (isFollowDue(state)) dispatch({ type: 'following', runId: state.thread.run!.id });
    else if (state.stream && server.page().revision !== state.thread.revision) {
      dispatch({ type: 'page', page: server.page() });
    } else return false;
    return true;
  }

  function retry(): void {
    for (const answer of shown.error ? shown.unsentAnswers : []) if ('id' in answer) meant.add(answer.id);
    dispatch({ type: 'retry' });
  }

  for (const step of steps) {
    const asking = shown.messages.flatMap(toolCallsOf).findLast((part) => part.state === 'approval-requested');
    if (step === 'send') {
      written.push(`message ${written.length}`);
      dispatch({ type: 'send', message: { id: written.at(-1)!, role: 'user', parts: [] }, options: {} });
    } else if (step === 'approve' || step === 'deny') {
      if (asking && step === 'approve') meant.add(asking.toolCallId);
      if (asking) {
        dispatch({ type: 'answer', answer: { id: asking.toolCallId, approved: step === 'approve' }, isPrompt: false });
      }
    } else if (step === 'withdraw') {
      const messageId = shown.queue.at(-1)?.id;
      if (messageId) dispatch((takenBack.add(messageId), { type: 'withdraw', messageId }));
    } else if (step === 'retry') retry();
    else if (step === 'dismiss') dispatch({ type: 'clear-error' });
    else if (step === 'look') dispatch({ type: 'outdated' });
    else if (step === 'end run') server.endRun();
    else work(step);
  }

  // Once the network is well, one Retry brings the chat to rest, in step with the server.
  retry();
  dispatch({ type: 'outdated' });
  for (let rounds = 0; work('succeed') || server.page().run?.isLive; rounds++) {
    server.endRun();
    expect(rounds).toBeLessThan(500);
  }
  expect([isAtRest(state), shown.queue, shown.messages]).toEqual([true, [], server.page().messages]);
  expect(shown.messages.slice(0, -1).flatMap(toolCallsOf).every(isSettled)).toBe(true);
}

test('whatever fails, the reducer is pure, shows each message once and in order, and sends only what was meant', () => {
  const steps = fc.array(fc.constantFrom(...STEPS), { maxLength: 60, size: 'max' });
  fc.assert(fc.property(steps, play), {
    seed: Number(process.env.REDUCER_SEED ?? 1),
    numRuns: Number(process.env.REDUCER_RUNS ?? 200),
  });
});
