import {
  applyChunks,
  generateId,
  getToolCallInfo,
  isSettled,
  ownValue,
  settleOpenCalls,
  toolCallsOf,
  type AnyToolUIPart,
  type ToolChunk,
  type UIMessage,
  type UIMessageChunk,
} from '#core';
import type { Change, ThreadState, TreeMessage } from './thread.js';

type Claims = ThreadState['claims'];

function mayHaveRun(part: AnyToolUIPart, claims: Claims): boolean {
  if (part.providerExecuted) return part.state !== 'input-streaming' && part.state !== 'approval-requested';
  const claim = ownValue(claims, part.toolCallId);
  return claim !== undefined && (claim.tab === undefined || claim.until !== undefined);
}

/** The chunks that end all open calls: as unknown if they may have run, and otherwise as `outcome`. */
export function endOpenCalls(message: UIMessage, claims: Claims, outcome: 'skipped' | 'stopped'): ToolChunk[] {
  return settleOpenCalls(message, (part) => (mayHaveRun(part, claims) ? 'unknown' : outcome));
}

/** What a thread has to remember about its head's open calls. */
export function openCallState(head: UIMessage, claims: Claims): Pick<ThreadState, 'claims' | 'expiresAt'> {
  const open = toolCallsOf(head).filter((part) => !isSettled(part));
  const ids = new Set(open.map((part) => part.toolCallId));
  const requests = open.filter((part) => part.state === 'approval-requested');
  const expiries = requests.flatMap((part) => getToolCallInfo(part).expiresAt ?? []);
  return {
    claims: Object.fromEntries(Object.entries(claims).filter(([id]) => ids.has(id))),
    expiresAt: expiries.length > 0 ? Math.min(...expiries) : undefined,
  };
}

/** The change that applies chunks to the head, outside a run. */
export function changeHead(head: TreeMessage, claims: Claims, chunks: UIMessageChunk[]): Change {
  const message = applyChunks(head.message, chunks);
  return {
    messages: chunks.length > 0 ? [{ ...head, message }] : [],
    state: { ...openCallState(message, claims), revision: generateId() },
  };
}
