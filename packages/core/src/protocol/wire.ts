// The JSON that the client and the handler exchange, beside the stream itself.
import type { AnyToolUIPart } from '../call/tool-part.js';
import type { ChatErrorCode } from '../errors.js';
import type { UIMessage } from '../message/ui-message.js';
import type { JSONSchema } from '../tool/schema.js';
import type { FinishReason } from './ui-chunk.js';

/** Marks a request from toolchat's own client. Its value is the version of this protocol. */
export const CLIENT_HEADER = 'x-toolchat';
export const PROTOCOL_VERSION = '2';

/** The route that gives an opaque mark of who is asking. No thread can have this id. */
export const OWNER_PATH = '/@owner';
/** The route that tells a page which of the person's threads change. */
export const FEED_PATH = '/@feed';
/** Heartbeats are all that an idle feed costs, so they come just often enough for a proxy that waits 30 seconds. */
export const FEED_HEARTBEAT_MS = 25_000;

/** A reply is being written in the thread, or a call in it waits for its owner, or neither. */
export type ThreadStatus = 'running' | 'waiting' | 'idle';

/** A thread, as a list shows it. Times are in milliseconds since 1970. */
export interface ThreadSummary {
  id: string;
  title: string;
  archived: boolean;
  pinned: boolean;
  status: ThreadStatus;
  createdAt: number;
  updatedAt: number;
  /** In the results of a search: a message that it found, on any branch, and a line of its text. */
  match?: { messageId: string; snippet: string };
}

export interface ThreadList {
  threads: ThreadSummary[];
  /** Present when there are more. */
  cursor?: string;
}

/** An approval that also covers similar calls for the rest of a thread. */
export interface Allowance {
  id: string;
  toolName: string;
  /** The input that was approved. */
  input: unknown;
  by: string;
  at: number;
}

/** A thread's latest run. */
export interface RunSummary {
  id: string;
  /** The reply that it writes. */
  messageId: string;
  isLive: boolean;
  isStopped?: boolean;
  finishReason?: FinishReason;
  /** Why it failed, for as long as its reply is the newest message. */
  error?: { code: ChatErrorCode; message: string };
}

/**
 * The end of a thread's current branch, and all else that a tab shows of the thread. A follower cuts its own copy
 * after the message `cursor`, and adds `messages`.
 */
export interface ThreadPage {
  /** Rises with each change, across runs, other than by a live run's own stream. */
  revision: number;
  /**
   * Present when the page holds only what has changed since this revision. A follower that is behind it, or that
   * lacks the message `cursor`, cannot use it and asks again.
   */
  after?: number;
  messages: UIMessage[];
  /** The message before the first of `messages`. Present when there is one. */
  cursor?: string;
  /** With `after`: messages before `cursor`, or on other branches, that have changed too. */
  changed?: UIMessage[];
  /** The ids of all versions, for each message at the end of the branch that has several. Others stay as they were. */
  branches: Record<string, string[]>;
  run?: RunSummary;
  queue: UIMessage[];
  allowances: Allowance[];
  /** The browser calls that a tab has claimed and is running. */
  runningCalls: string[];
}

/** Carries a page in a run's stream: first in the response to a command, and last before the closing chunk. */
export interface PageChunk {
  type: 'data-toolchat-page';
  transient: true;
  data: ThreadPage;
}

/**
 * An event of the feed. After `ready` anything may have changed, so the page looks again. With `pollMs` the feed
 * ends there, and the page looks again at that interval. A `thread` event without a revision is a deletion.
 */
export type FeedEvent = { type: 'ready'; pollMs?: number } | { type: 'thread'; id: string; revision?: number };

export interface PageToolDefinition {
  name: string;
  description?: string;
  inputSchema: JSONSchema;
  outputSchema?: JSONSchema;
  /** The tool changes nothing, so repeating a call needs no approval. */
  readOnly?: boolean;
}

/** The person's decision on an approval request. */
export interface ToolApprovalDecision {
  /** The part's `approval.id`. */
  id: string;
  approved: boolean;
  reason?: string;
  /** A changed input, for an `editable` tool. */
  input?: unknown;
  /** Also allow similar calls in this thread, for a tool with `allowSimilar`. */
  allowSimilar?: boolean;
}

export type OutputAnswer = { toolCallId: string } & ({ output: unknown } | { errorText: string });
/** What the person or a browser tool gives to a call: an output, an error or a decision. */
export type Answer = OutputAnswer | ToolApprovalDecision;

/**
 * What a tab posts. The `id` makes a repeat harmless. `answers` that go with a message or a regenerate are recorded
 * before the open calls are skipped, but an approval among them is ignored.
 */
export type PostedCommand = { id: string } & (
  | { type: 'send'; message: UIMessage; replaces?: string; answers?: Answer[] }
  /** On a reply that failed, it goes on from the finished steps. */
  | { type: 'regenerate'; messageId?: string; answers?: Answer[] }
  /** Taken during a run too. It is refused as `already_answered` if no call waits for any of them. */
  | { type: 'answer'; answers: Answer[] }
  /** Carries on a reply that ended by `length` or `max-steps`. */
  | { type: 'continue'; messageId: string }
  /** Starts the first queued message now, unless a reply or a browser tool is running, or the last reply failed. */
  | { type: 'advance' }
);

/**
 * The body of `POST /`, beside the app's own fields. The response is the stream of the run that the command began,
 * which opens with a page; or else, as JSON, a page alone.
 */
export interface CommandBody {
  id: string;
  command: PostedCommand;
  /** The revision that the tab has. If there is one, a thread that has been deleted is not made again. */
  revision?: number;
  pageTools?: PageToolDefinition[];
}

/** The body of `POST /:id/calls` and `POST /:id/query`, beside the app's own fields. An action's `id` makes a repeat harmless. */
export interface PageCallBody {
  command: { id?: string; toolName: string; input: unknown };
  revision?: number;
}

/** The response to an action: its call as it stands, which may be waiting or still running, and what has changed. */
export interface ActionResult {
  part: AnyToolUIPart | undefined;
  page: ThreadPage;
}

/** In characters of JSON, for all that one call's card keeps. */
export const MAX_STATE_LENGTH = 16_000;

/** The body of `POST /:id/recall`. Those of these commands that have not arrived will be refused if they do. */
export interface RecallBody {
  commandIds: string[];
}

export interface RecallResult {
  arrived: string[];
}

/** The body of a claim. `waiting` gives up the lease but keeps the claim; `lost` says that the tab is closing. */
export interface ClaimBody {
  tab: string;
  state: 'running' | 'waiting' | 'lost';
}

/** The body of a stop. `answers` are outputs that the tab has but has not delivered, so that they are not lost. */
export interface StopBody {
  runId?: string;
  answers?: OutputAnswer[];
}
