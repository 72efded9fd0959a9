import type { AnyToolUIPart } from '../../call/tool-part.js';
import type { ChatError } from '../../errors.js';
import type { Feedback } from '../../message/message-info.js';
import type { UIMessage } from '../../message/ui-message.js';
import type { RequestOptions } from '../../protocol/request-options.js';
import type { FinishReason } from '../../protocol/ui-chunk.js';
import type { Answer, ThreadPage } from '../../protocol/wire.js';

/** What the person has asked for. A `regenerate` that `isRetry` goes on from the finished steps. */
export type Intent =
  | { type: 'send'; message: UIMessage; replaces?: string }
  | { type: 'regenerate'; messageId?: string; isRetry?: boolean }
  | { type: 'continue'; messageId: string };

export interface Outgoing {
  intent: Intent;
  options: RequestOptions;
}

/** What one command carries. With neither an intent nor answers, it starts the first message of the server's queue. */
export interface Delivery {
  outgoing?: Outgoing;
  answers: Answer[];
}

/** A call that the page makes itself, and that is recorded in the thread. Its `id` makes a repeat harmless. */
export interface PageAction {
  id: string;
  toolName: string;
  input: unknown;
}

/** A change to a stored thread that needs no recall, because repeating it is harmless. */
export type Change =
  | { branch: string }
  | { revokeAllowance: string }
  | { withdraw: string }
  | { cancel: string }
  | { rate: string; feedback: Feedback | null };

/**
 * - `new`: the rule for sending answers has yet to be asked.
 * - `due`: it goes with the next command.
 * - `held`: it waits for the person, or for another answer.
 * - `accepted`, `late`: the backend has taken it, or had another by then, and the thread does not show that yet.
 * - `unsent`: it failed to arrive, so its call shows as open.
 */
export type AnswerStage = 'new' | 'due' | 'held' | 'sending' | 'accepted' | 'late' | 'unsent';

export interface PendingAnswer {
  answer: Answer;
  stage: AnswerStage;
  /** It is the result of a browser tool that has run, so it may never be discarded. */
  isByTool: boolean;
}

/**
 * What this tab has done about a browser call.
 * - `wanted`: the person has approved it or pressed Run.
 * - `answered`: its result is on its way, so the claim is kept up.
 * - `passed`: this page has no code for it, or has left it to the person or to another tab.
 * - `unclaimed`: the claim did not get through, so it never ran.
 * - `over`: it began here, and must not begin again.
 */
export type CallStage = 'wanted' | 'running' | 'answered' | 'passed' | 'unclaimed' | 'over';

/** What this tab knows of the newest reply beyond its content, and of earlier calls that it is still busy with. */
export interface ReplyState {
  id?: string;
  /** This tab caused it or saw it being written. A call that came with the history never runs by itself. */
  mayRunTools?: boolean;
  /** `onFinish` has yet to hear of its end. */
  owesFinish?: boolean;
  finishReason?: FinishReason;
  calls: ReadonlyMap<string, CallStage>;
  /** The calls whose results are no longer news. */
  reported: ReadonlySet<string>;
}

/** A `notice` is an error with nothing to repeat. */
export type FailureKind = 'command' | 'read' | 'run' | 'claim' | 'stop' | 'change' | 'action' | 'notice';

export interface Failure {
  kind: FailureKind;
  error: ChatError;
  isDismissed?: boolean;
  /** What a failed `command` carried, beside any answers. */
  outgoing?: Outgoing;
  /** What Retry repeats after a failed `change`. */
  changes?: Change[];
  /** What Retry repeats after a failed `action`. */
  actions?: PageAction[];
}

/** A `quiet` load may fail unseen. Commands wait for the others, and a `retry` takes up a failed reply that it finds. */
export type Urgency = 'quiet' | 'needed' | 'retry';

/** A call of one of the app's callbacks. */
export type Callback =
  | { type: 'error'; error: ChatError }
  | { type: 'result'; part: AnyToolUIPart & { state: 'output-available' } }
  | {
      type: 'finish';
      message: UIMessage;
      finishReason: FinishReason | undefined;
      isAbort: boolean;
      isDisconnect: boolean;
      isError: boolean;
    };

/** The thread as the backend has accepted it. It has no revision until it is known to exist. */
export type Thread = Omit<ThreadPage, 'revision' | 'after' | 'changed'> & { revision?: number };

/**
 * All that a chat knows. What the backend has accepted is kept apart from what it has not, and the two are joined
 * for display. So a refusal needs no undoing, and a load of the thread loses nothing that is pending.
 */
export interface State {
  id?: string;
  /** The server keeps the thread. Otherwise the history and the queue live in this tab. */
  isRemote: boolean;
  thread: Thread;
  reply: ReplyState;
  isLoading: boolean;
  isDeleted: boolean;
  /** The chat had subscribers, and now nobody watches or awaits it. */
  isLeft: boolean;

  /** What the backend has not accepted yet, in order. */
  outbox: Outgoing[];
  answers: PendingAnswer[];
  changes: Change[];
  /** The page's actions that have had no response yet. They go side by side. */
  actions: PageAction[];
  /** This tab's messages that the server has taken, until their turn begins. */
  submitted: Outgoing[];
  /** The ids of the messages that the person took back after they may have left. */
  withdrawn: string[];
  /** The commands that failed without a refusal, and so may have arrived. */
  doubts: Array<Delivery & { commandId: string; action?: PageAction }>;
  /** The options of the current turn. */
  turnOptions: RequestOptions;

  /** The request under way. They go one at a time, which keeps them in order. */
  request?: { type: 'command'; delivery: Delivery } | { type: 'rule' | 'recall' | 'change' };
  /** The run that is being read. */
  stream?: { runId: string; isAwaitingContent: boolean };
  wantedLoad?: Urgency;
  currentLoad?: Urgency;
  /** The highest revision that the feed has told of since the last load. */
  announcedRevision: number;
  /** The live run has taken an answer, so the server may follow it with another run. */
  mayRunAgain?: boolean;
  /** The revision at which this tab last asked for the queue to move. */
  advancedAt?: number;
  /** `after` is delivered first, because the server can only stop a run that it has. */
  stop?: { stage: 'wanted' | 'sending' | 'sent'; after?: Outgoing; runId?: string; replyId?: string };

  /** At most one of each kind, oldest first. */
  failures: Failure[];
  olderError?: ChatError;
  overruled: string[];
  /** Commands in a row that carried only a program's answers. */
  rounds: number;
  /** Commands in a row that were refused as `busy`. */
  conflicts: number;
  /** After a refusal answers go singly, to find the one at fault. */
  isSendingSingly?: boolean;
  callbacks: Callback[];
}

export const EMPTY_THREAD: Thread = { messages: [], branches: {}, queue: [], allowances: [], runningCalls: [] };
