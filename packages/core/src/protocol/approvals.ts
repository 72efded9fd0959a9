// Requests for approval, as the handler gives them to approvers.
import type { Approvers, ToolOutcome } from '../call/tool-part.js';
import type { JSONSchema } from '../tool/schema.js';

/** The routes of the inbox. No thread can have this id. */
export const APPROVALS_PATH = '/@approvals';

/** Where a request for approval stands. It is `void` once its call was skipped, replaced or deleted. */
export type ApprovalStatus = 'pending' | 'approved' | 'denied' | 'withdrawn' | 'expired' | 'void';

/** One person's verdict on a request. */
export interface ApprovalDecision {
  by: string;
  name?: string;
  /** In milliseconds since 1970. */
  at: number;
  approved: boolean;
  reason?: string;
  /** The input, if this decision changed it. */
  input?: unknown;
}

/** A request for approval: who asked, for what and why, who decided, and how the call ended. */
export interface ApprovalRequest {
  id: string;
  status: ApprovalStatus;
  toolName: string;
  /** The tool's `title`. */
  title?: string;
  /** What will run, or did. */
  input: unknown;
  /** The model's input, if somebody has edited it. */
  originalInput?: unknown;
  /** Present when an approver may edit the input. */
  inputSchema?: JSONSchema;
  /** Counts the edits. Give it with a decision, and that is refused if the input has changed since. */
  version: number;
  /** Why approval was asked for. */
  reason?: string;
  /** Display data from the policy. It authorises nothing. */
  descriptor?: unknown;
  /** The id of the person who asked, and the `name` in their session. */
  user: string;
  userName?: string;
  /** Who may decide. Without it, the person who asked does. */
  approvers?: Approvers;
  /** The ids of those whose approval counts so far. An edit starts it again. */
  approvedBy: string[];
  /** In an inbox: present when the person who is looking is one of them. */
  isApprovedByYou?: true;
  /** Every decision, oldest first. */
  decisions: ApprovalDecision[];
  createdAt: number;
  expiresAt?: number;
  /** How the call ended, once it has. */
  ending?: 'succeeded' | 'failed' | 'denied' | ToolOutcome;
  /** Why the call failed, if the server has worded that for people, as with a `ToolError`. */
  errorText?: string;
}

/** A page of requests, newest first. */
export interface ApprovalList<Request = ApprovalRequest> {
  approvals: Request[];
  /** Present when there are more. */
  cursor?: string;
}

/** An approver's verdict: the body of `POST /@approvals/:id`. */
export interface Verdict {
  approved: boolean;
  reason?: string;
  /** A changed input, for an `editable` tool. */
  input?: unknown;
  /** The `version` of the request as the approver saw it. */
  version?: number;
}
