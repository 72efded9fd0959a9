// A thread's records. Their JSON is part of the stored format.
import type {
  Allowance,
  CallActor,
  Feedback,
  FinishReason,
  PageToolDefinition,
  ReplyEnd,
  RunSummary,
  ToolOutcome,
  ToolState,
  UIMessage,
  UIMessageChunk,
} from '#core';
import type { StoredThread } from '../store/chat-store.js';

/** Who is signed in: an id, and whatever else the app's `user` option gives. It is stored, so it holds no secret. */
export interface Session {
  id: string;
  /** Shown to other people, such as approvers. */
  name?: string;
  roles?: string[];
}

/** What the app's options are told for every run that follows from one message. */
export interface Turn {
  session: Session;
  body: Record<string, unknown>;
  pageTools?: PageToolDefinition[];
  /** By message id, the bodies of earlier turns whose calls are still open, where they differ from this one's. */
  earlierBodies?: Record<string, Turn['body']>;
  /** Present when the app's code gave `session`, and no request of the person's: the same for their sessions. */
  earlierSessions?: Record<string, Session>;
}

/** The turn as the calls of one message are to see it. */
export const turnOfMessage = (turn: Turn, messageId: string): Turn => ({
  ...turn,
  session: turn.earlierSessions?.[messageId] ?? turn.session,
  body: turn.earlierBodies?.[messageId] ?? turn.body,
});

export interface RunState {
  id: string;
  /** The reply that the run writes. */
  messageId: string;
  /** The command that began it, by which a repeat is known. */
  commandId: string;
  /** How many parts the reply had when the run began. */
  from: number;
  /** The ending that the person asked the run to go past. */
  carriesOn?: ReplyEnd;
  /** How often its work has been taken up after a crash. */
  recoveries: number;
  /** The runs whose work it has taken over, by which a tab may still name it. */
  formerIds?: string[];
  /** The number of its last stored event. */
  saved: number;
  /** How many of its changes to earlier messages are stored. */
  amended?: number;
  /** Present while the run is live. Once it passes, the run's process is taken for dead. */
  leaseUntil?: number;
  /** No process is at work on it: its own has shut down in good order, or none has had room for it. */
  isHandedOver?: boolean;
  isStopRequested?: boolean;
  /** Another process relays its events, so they are saved more often, and kept a while after its end. */
  isRelayed?: boolean;
  /** It was ended by recovery, and not by its own process. */
  hasLapsed?: boolean;
  finishReason?: FinishReason;
  error?: RunSummary['error'];
  /** The last of the posts that have followed its failure. */
  lastPostId?: string;
}

/** A change to the reply that a run is writing. Only that run may write it, so the change waits here for the run. */
export interface Delivery {
  id: string;
  chunks: UIMessageChunk[];
  /** It answers a call, so the loop may be able to go on. */
  isAnswer?: boolean;
}

/** A call to one of the app's hooks, which is made until it has worked. */
export interface HookCall {
  id: string;
  about:
    | { hook: 'onApprovalRequested' | 'onApprovalDecided'; requestId: string }
    | { hook: 'onCallCancelled'; toolCallId: string; toolName: string; reason: 'stopped' | 'deadline' }
    | { hook: 'onFeedback'; messageId: string; feedback: Feedback | null }
    /** Not the app's, but just as due after a crash: runs a page's call that has been approved. */
    | { hook: 'action'; toolCallId: string };
  /** The session of the call that it is about, if that is not the turn's. */
  session?: Session;
  tries: number;
  retryAt: number;
}

export interface ThreadState {
  /** That of the handler which the owner last set to work here. Other handlers on the store leave the work to it. */
  basePath?: string;
  /** The latest run. */
  run?: RunState;
  deliveries: Delivery[];
  outbox?: HookCall[];
  allowances: Allowance[];
  /** The ids of the latest commands that were carried out, and of those that were recalled before they arrived. */
  done: string[];
  recalled: string[];
  /** Where the person last was on the branches that they have left, latest first. */
  formerHeads: string[];
  /** When to try the next thing that waits: a queued message, or a reply about an earlier call. */
  advanceAt?: number;
  /** A call in an earlier message has moved on, and the assistant has yet to say so. */
  hasNews?: boolean;
  /** The earlier messages whose calls moved on last, which are read with the thread even if a summary stands for them. */
  newsIn?: string[];
  /** When to drop the events of a run that is over. */
  freeEventsAt?: number;
  /** Some call's outcome is unknown, or some message has been replaced. Until then no call can be a repeat. */
  mayRepeat?: boolean;
}

/** The right to run a call. */
export interface Claim {
  /** The tab that holds it, for a browser tool. */
  tab?: string;
  /** The action that holds it, for a page's call. Without this or `tab`, the live run does. */
  worker?: string;
  /** When a running tab or action is taken for dead. Absent when the tab only waits for the person. */
  until?: number;
}

export interface CallRecord {
  id: string;
  messageId: string;
  toolName: string;
  /** The call whose sub-agent made this one. */
  parentCallId?: string;
  state: ToolState;
  /** Who must act on it. Absent once it has ended. */
  actor?: CallActor;
  outcome?: ToolOutcome;
  claim?: Claim;
  /** When it ends if nobody has acted. */
  deadline?: number;
  /** Changes whenever the record of its request for approval has to. */
  request?: string;
}

/** A message that waits for the running reply: the person's, or one that the app posts as the assistant. */
export interface Queued {
  message: UIMessage;
  replaces?: string;
  turn: Turn;
}

/** A message with its place in the tree. */
export interface TreeMessage {
  message: UIMessage;
  parentId: string | null;
  revision: number;
  /** The ids of all its versions, if it has several. */
  versions?: string[];
}

export type NumberedChunk = [number: number, chunk: UIMessageChunk];

/** As much of a thread as has been read. One that is not stored yet has no version. */
export interface Thread {
  row: Omit<StoredThread, 'state'>;
  state: ThreadState;
  messages: Map<string, TreeMessage>;
  /** Every open call, and perhaps others. */
  calls: Map<string, CallRecord>;
  turn: Turn | undefined;
  queue: Queued[];
  events: NumberedChunk[];
}

export function liveRun(thread: { state: ThreadState } | undefined): RunState | undefined {
  const run = thread?.state.run;
  return run?.leaseUntil === undefined ? undefined : run;
}

/** The error of the latest run, for as long as nothing but posts has followed its reply. */
export function standingError({ state: { run }, row }: Pick<Thread, 'state' | 'row'>): RunState['error'] {
  return (run?.lastPostId ?? run?.messageId) === row.headId ? run?.error : undefined;
}

/** Whether a process or a tab is running a call, or was when it was last heard of. */
export const isRunning = (claim: Claim | undefined): boolean =>
  claim !== undefined && (claim.tab === undefined || claim.until !== undefined);
