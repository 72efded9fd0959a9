import { readRequest } from '../approval/requests.js';
import type { HookCall, Thread } from '../thread/thread.js';
import type { Runtime } from './runtime.js';

/** Calls one of the app's hooks about a thread, if it has that hook. */
export async function callHook(
  { options, store }: Runtime,
  { row, turn }: Thread,
  about: HookCall['about'],
): Promise<unknown> {
  const origin = { user: row.owner, session: turn?.session ?? { id: row.owner }, threadId: row.id };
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
