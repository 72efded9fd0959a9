import { readRequest } from '../approval/requests.js';
import { isSpent, withRetries } from '../thread/outbox.js';
import type { HookCall, Thread } from '../thread/thread.js';
import type { Runtime } from './runtime.js';

type HookThread = Pick<Thread, 'row' | 'turn'>;

/** Calls one of the app's hooks about a thread, if it has that hook. */
export async function callHook(
  { options, store }: Runtime,
  { row, turn }: HookThread,
  { about, session = turn?.session ?? { id: row.owner } }: HookCall,
): Promise<unknown> {
  const origin = { user: row.owner, session, threadId: row.id };
  switch (about.hook) {
    case 'onCallCancelled':
      return options.onCallCancelled?.({
        ...origin,
        toolCallId: about.toolCallId,
        toolName: about.toolName,
        reason: about.reason,
      });
    case 'onFeedback':
      return options.onFeedback?.({ ...origin, messageId: about.messageId, feedback: about.feedback });
    case 'onApprovalRequested':
    case 'onApprovalDecided': {
      const approval = options[about.hook] && (await readRequest(store, about.requestId));
      return approval && options[about.hook]?.({ ...origin, approval });
    }
    case 'action':
      return undefined;
  }
}

/** Calls the hooks of a thread that is being deleted. One that throws has no outbox to wait in, so this process keeps it. */
export async function callLastHooks(runtime: Runtime, { row, turn }: HookThread, calls: HookCall[]): Promise<void> {
  async function tryOne(call: HookCall): Promise<void> {
    try {
      await callHook(runtime, { row, turn }, call);
    } catch (error) {
      runtime.report(error, { user: row.owner, session: turn?.session, threadId: row.id });
      if (!isSpent(call)) runtime.lastHooks.set(call, { row, turn });
    }
  }
  await Promise.all(calls.map(tryOne));
}

export function retryLastHooks(runtime: Runtime): void {
  const now = Date.now();
  for (const [call, thread] of runtime.lastHooks) {
    if (call.retryAt > now) continue;
    runtime.lastHooks.delete(call);
    runtime.inBackground(callLastHooks(runtime, thread, withRetries([call], now)));
  }
}
