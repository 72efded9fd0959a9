import { getToolCallInfo, type AnyToolUIPart } from './tool-part.js';
import { isSettled } from './tool-states.js';

/**
 * Who an open call waits for: the model to finish its input, the person or other approvers to decide on it, the
 * browser for its output, the server to run it or to pass a decision on, or the provider or the app for its result.
 * A call that a page made waits for its own `action` where the model's would wait for a run on the server.
 * A call to a sub-agent that has begun waits for that `agent`. It has no claim, and never "may have run": its calls do.
 */
export type CallActor =
  | 'model'
  | 'person'
  | 'approvers'
  | 'browser'
  | 'server'
  | 'action'
  | 'agent'
  | 'provider'
  | 'app';

/** Who must act on a call next. Nobody does once it has ended. Other backends leave every output to the browser. */
export function whoActs(part: AnyToolUIPart): CallActor | undefined {
  if (isSettled(part)) return undefined;
  if (part.state === 'input-streaming') return 'model';
  const { approvers, deferredUntil, calledBy, agent, answeredBy = 'browser' } = getToolCallInfo(part);
  if (part.state === 'approval-requested') return approvers ? 'approvers' : 'person';
  if (deferredUntil !== undefined) return 'app';
  if (agent === 'begun') return 'agent';
  if (calledBy === 'page') return 'action';
  if (!isFreeToRun(part) || part.state === 'output-available') return part.providerExecuted ? 'provider' : 'server';
  return part.providerExecuted ? 'provider' : answeredBy;
}

/** Whether its input is whole, and it has any approval that it needs. */
function isFreeToRun(part: AnyToolUIPart): boolean {
  if (part.approval) return part.approval.approved === true;
  return part.state !== 'input-streaming' && !getToolCallInfo(part).awaitsApproval;
}

/**
 * Whether a call without a result may have taken effect. Where claims are kept, `isClaimed` says whether anyone took
 * it on. Without them, and at a provider, any call that was free to begin may have.
 */
export function mayHaveRun(part: AnyToolUIPart, isClaimed = true): boolean {
  return isFreeToRun(part) && (isClaimed || part.providerExecuted === true || whoActs(part) === 'app');
}
