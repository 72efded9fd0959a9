// Questions about the state, which the reducer, the effects and the snapshot share.
import { applyAnswers, isNamed, type CallName } from '../../call/answers.js';
import { whoActs } from '../../call/call-rules.js';
import { getToolCallInfo, toolCallsOf, type AnyToolUIPart } from '../../call/tool-part.js';
import type { UIMessage } from '../../message/ui-message.js';
import type { Answer } from '../../protocol/wire.js';
import type { AnswerStage, CallStage, Failure, FailureKind, Outgoing, State } from './state.js';

export const isLive = ({ thread }: State): boolean => thread.run?.isLive === true;

export const messageOf = (outgoing: Outgoing | undefined): UIMessage | undefined =>
  outgoing?.intent.type === 'send' ? outgoing.intent.message : undefined;

export function failureOf({ failures }: State, ...kinds: FailureKind[]): Failure | undefined {
  return failures.find(({ kind }) => kinds.includes(kind));
}

export const shownFailure = ({ failures }: State): Failure | undefined =>
  failures.findLast(({ isDismissed }) => !isDismissed);

/** After these the outbox waits for the person, even once the error is dismissed, or a failing request would loop. */
export const isOutboxHeld = (state: State): boolean => failureOf(state, 'command', 'run', 'claim') !== undefined;

/** Whether what the tab has is known to be behind, so that no command should be built on it. */
export const isBehind = ({ wantedLoad = 'quiet', currentLoad = 'quiet' }: State): boolean =>
  wantedLoad !== 'quiet' || currentLoad !== 'quiet';

export function answersAt({ answers }: State, ...stages: AnswerStage[]): Answer[] {
  return answers.filter(({ stage }) => stages.includes(stage)).map(({ answer }) => answer);
}

/** The answers whose calls show as answered. */
export const shownAnswers = (state: State): Answer[] =>
  answersAt(state, 'new', 'due', 'held', 'sending', 'accepted', 'late');

/** The calls of the newest reply, as the backend has them. */
export const storedCalls = ({ thread }: State): AnyToolUIPart[] => toolCallsOf(thread.messages.at(-1));

/** The newest message, with the answers given so far. */
function shownReply(state: State): UIMessage | undefined {
  const last = state.thread.messages.at(-1);
  return last && applyAnswers(last, shownAnswers(state)).message;
}

export const shownCalls = (state: State): AnyToolUIPart[] => toolCallsOf(shownReply(state));

/** A call as the backend has it. On a server it can outlive its turn; other backends may use an id again in each reply. */
export function storedCall({ thread, isRemote }: State, name: CallName): AnyToolUIPart | undefined {
  const find = (message: UIMessage | undefined) => toolCallsOf(message).findLast((part) => isNamed(part, name));
  return find(isRemote ? thread.messages.findLast(find) : thread.messages.at(-1));
}

/** The same call, with the answers given so far. */
export function shownCall(state: State, name: CallName): AnyToolUIPart | undefined {
  const part = storedCall(state, name);
  return (
    part && toolCallsOf(applyAnswers({ id: '', role: 'assistant', parts: [part] }, shownAnswers(state)).message)[0]
  );
}

/**
 * The undelivered answers that go along when the person moves on. An approval does not, since its call would run
 * after they had gone on without it, unless that call has begun in this tab already.
 */
export function answersToCarry(state: State): Answer[] {
  return answersAt(state, 'new', 'due', 'held').filter((answer) => {
    if (!('approved' in answer && answer.approved)) return true;
    const stage = state.reply.calls.get(storedCall(state, answer)?.toolCallId ?? '');
    return stage === 'running' || stage === 'answered' || stage === 'over';
  });
}

const callsAt = ({ reply }: State, wanted: CallStage): string[] =>
  [...reply.calls].filter(([, stage]) => stage === wanted).map(([toolCallId]) => toolCallId);

export const runningHere = (state: State): string[] => callsAt(state, 'running');

const isForBrowser = (part: AnyToolUIPart): boolean => whoActs(part) === 'browser' && !getToolCallInfo(part).stale;

/** Each change of the state asks for these several times, and a reply may hold hundreds of calls. */
const browserCalls = /* @__PURE__ */ new WeakMap<UIMessage, AnyToolUIPart[]>();

function browserCallsOf(message: UIMessage): AnyToolUIPart[] {
  if (!browserCalls.has(message)) browserCalls.set(message, toolCallsOf(message).filter(isForBrowser));
  return browserCalls.get(message)!;
}

/** The browser calls that this tab should start now. */
export function startableCalls(state: State): AnyToolUIPart[] {
  const { reply, thread, stop, isRemote, isLeft } = state;
  if (stop || (isLeft && isRemote)) return [];
  // Where a server keeps the thread, an approval counts only once it is there.
  const find = isRemote ? storedCall : shownCall;
  const wanted = callsAt(state, 'wanted').flatMap((toolCallId) => find(state, { toolCallId }) ?? []);
  const startsByItself = reply.mayRunTools && !thread.run?.error && !thread.run?.isStopped;
  const newest = isRemote ? thread.messages.at(-1) : shownReply(state);
  const fresh = (startsByItself && newest ? browserCallsOf(newest) : []).filter(
    // A backend that does not say who answers may yet do so itself, until its stream ends.
    (part) => !reply.calls.has(part.toolCallId) && (getToolCallInfo(part).answeredBy === 'browser' || !isLive(state)),
  );
  return [...wanted.filter(isForBrowser), ...fresh];
}

export const hasToolWork = (state: State): boolean => runningHere(state).length > 0 || startableCalls(state).length > 0;

/** The first of the outbox, if nothing comes before it. It shows in the thread, and the rest show in the queue. */
export function nextOutgoing(state: State): Outgoing | undefined {
  const { outbox, thread, request } = state;
  const [first] = outbox;
  if (!first || isLive(state) || thread.queue.length > 0 || thread.runningCalls.length > 0) return undefined;
  if (request?.type === 'command' && request.delivery.outgoing !== first) return undefined;
  const isBehindAnswers = answersAt(state, 'new', 'due').length > 0;
  return isBehindAnswers || hasToolWork(state) || failureOf(state, 'run', 'claim') ? undefined : first;
}
