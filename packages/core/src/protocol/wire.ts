// The JSON that the client and the handler exchange, beside the stream itself.
import type { ToolApprovalDecision } from '../client/types.js';
import type { UIMessage } from '../message/ui-message.js';
import type { JSONSchema } from '../tool/schema.js';

/** Marks a request from toolchat's own client, and gives the version of this protocol. */
export const CLIENT_HEADER = 'x-toolchat';

/** The route that gives an opaque mark of who is asking. No thread can have this id. */
export const OWNER_PATH = '/@owner';

/** A thread, as a list shows it. Times are in milliseconds since 1970. */
export interface ThreadSummary {
  id: string;
  title: string;
  archived: boolean;
  createdAt: number;
  updatedAt: number;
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

export interface ThreadPage {
  messages: UIMessage[];
  /** Present when there are older messages. */
  cursor?: string;
  branches: Record<string, string[]>;
  /** Changes whenever the messages do, other than by a run's own stream. */
  revision: string;
  /** The latest run. */
  runId?: string;
  isRunning: boolean;
  /** Why the last run failed, if it did. */
  error?: string;
  allowances: Allowance[];
  /** The browser calls that a tab has claimed and is running. */
  runningCalls: string[];
}

export interface PageToolDefinition {
  name: string;
  description?: string;
  inputSchema: JSONSchema;
  outputSchema?: JSONSchema;
}

export type OutputAnswer = { toolCallId: string } & ({ output: unknown } | { errorText: string });

export type Answer = OutputAnswer | ToolApprovalDecision;

export type MessageIntent = { type: 'message'; message: UIMessage; replaces?: string };
export type RegenerateIntent = { type: 'regenerate'; id: string; messageId?: string };
export type Intent = MessageIntent | RegenerateIntent;

/** The body of `POST /`, beside the app's own fields. */
export interface TurnBody {
  id: string;
  /** The revision that the client has, or null for a new thread. It is refused as `stale` if the thread has moved on. */
  revision?: string | null;
  intent?: Intent;
  answers?: Answer[];
  pageTools?: PageToolDefinition[];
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
