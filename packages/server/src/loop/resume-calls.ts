import {
  applyChunks,
  isSameJson,
  callInfoChunk,
  compact,
  generateId,
  getToolCallInfo,
  InvalidToolApprovalSignatureError,
  InvalidToolInputError,
  NoSuchToolError,
  partsBelow,
  RunError,
  ToolError,
  type ToolApprovalRequest,
  type ToolCallPart,
} from '#core';
import { askPolicy, type Ruling } from '../approval/policy.js';
import type { SignedApprovals, SignedCall } from '../approval/signed-approvals.js';
import type { DecidedCall, PairedHistory } from '../prompt/pair-calls.js';
import { replayInfo } from '../prompt/replay-info.js';
import { addResponse, expiryOfRequest, traceApproval } from './admit-calls.js';
import { agentReport, endAbandoned } from './agent/agent-report.js';
import { Call, type CallScope, type LoopTool } from './call.js';
import { checkInput, parseInput } from './check-input.js';
import { executeCalls } from './execute-calls.js';
import { allowedToolNames } from '../prompt/step-request.js';

const ALREADY_USED =
  'This approval was already used, so the call did not run now. It may have run then. Check before repeating it.';

const ASKED_AGAIN =
  'The server cannot tell whether your earlier approval was already used. If it was, approving does this a second time.';
const NEEDS_STORE =
  'An approval came to a process that did not ask for it, so the person was asked again. ' +
  'With several processes, or across restarts, set toolApprovalStore.';

function restore(scope: CallScope, stored: ToolCallPart): Call {
  const call = new Call(scope, stored.toolCallId, stored);
  call.value = call.part.input = stored.input;
  call.part.providerMetadata = stored.providerOptions;
  call.part.toolMetadata =
    scope.loop.environment.continuedCalls?.get(stored.toolCallId)?.toolMetadata ?? call.part.toolMetadata;
  return call;
}

/** The provider answers under the id that the prompt used, which is one of these two. */
export function expectResult(call: Call): void {
  const { toolCallId, providerMetadata } = call.part;
  const { callId = toolCallId } = replayInfo({ providerOptions: providerMetadata });
  call.scope.owed.set(toolCallId, call).set(callId, call);
}

function signedFields(call: ToolCallPart, { approvalId, inputSchemaInput }: ToolApprovalRequest): SignedCall {
  const { toolCallId, toolName, input, providerExecuted } = call;
  return { approvalId, toolCallId, toolName, input, inputSchemaInput, providerExecuted };
}

/** When each approval expires. One bad signature stops them all, before any is used. */
async function verifyAll(approvals: SignedApprovals, decided: DecidedCall[]): Promise<Map<DecidedCall, number>> {
  const expiries = new Map<DecidedCall, number>();
  for (const entry of decided) {
    const { call, request, response } = entry;
    if (response.approved !== true || request.isAutomatic) continue;
    const expiresAt = await approvals.verify(signedFields(call, request), request.signature);
    if (expiresAt === undefined) {
      throw new InvalidToolApprovalSignatureError(
        request.approvalId,
        call.toolCallId,
        request.signature ? 'invalid' : 'missing',
      );
    }
    expiries.set(entry, expiresAt);
  }
  return expiries;
}

/** A request that was denied, or typed past, cannot be approved afterwards. */
async function spendRefusals(approvals: SignedApprovals, { decided, refused }: PairedHistory): Promise<void> {
  for (const { call, request } of [...refused, ...decided.filter(({ response }) => response.approved !== true)]) {
    if (!request || !approvals.mayBeLive(call.toolCallId, request.signature)) continue;
    const expiresAt = await approvals.verify(signedFields(call, request), request.signature);
    if (expiresAt !== undefined) await approvals.use(call.toolCallId, expiresAt);
  }
}

/** The value to run with, which must be the one that the person saw. */
async function approvedValue(call: Call, tool: LoopTool, { call: stored, request }: DecidedCall): Promise<unknown> {
  const approved = stored.input;
  // Only the store can vouch for an edit. Posted messages could claim one to have a transform applied twice.
  const isEdited = call.scope.loop.environment.host && replayInfo(stored).originalInput !== undefined;
  if (isEdited) return checkInput(call, tool, approved);

  const value = await checkInput(call, tool, request.inputSchemaInput ?? approved);
  if (isSameJson(value, approved)) return value;
  // A default or a refinement that differs each time, such as a timestamp, keeps its approved value.
  const reparsed = await parseInput(call, tool, approved);
  if (isSameJson(reparsed, approved)) return reparsed;
  throw new InvalidToolInputError(
    stored.toolName,
    'the tool has changed since this call was approved, so it did not run.',
  );
}

/** An edit, or a change of policy, has put the call beyond those who approved it. */
function askOthers(call: Call, { approvers, reason }: Ruling): void {
  const { loop } = call.scope;
  const { toolCallId } = call.part;
  call.isWaiting = true;
  loop.emit(
    callInfoChunk(toolCallId, { approvers, approvedBy: [], allowable: false, expiresAt: expiryOfRequest(loop) }),
  );
  call.add(
    compact({ type: 'tool-approval-request', approvalId: generateId(), toolCallId, reason, toolCall: call.part }),
  );
}

/** Checks an approved call against today's tools and policy, and settles it if it fails. */
async function recheck(call: Call, decided: DecidedCall): Promise<void> {
  const { settings } = call.scope.loop;
  const { tool, part } = call;
  try {
    if (!part.providerExecuted) {
      // `prepareStep` may have allowed more in the step that made the call.
      const allowed = settings.prepareStep
        ? Object.keys(settings.tools ?? {})
        : [...allowedToolNames({ ...settings, toolChoice: 'auto' })];
      if (!tool || !allowed.includes(part.toolName)) throw new NoSuchToolError(part.toolName, allowed);
      call.value = await approvedValue(call, tool, decided);
    }
    const judged = { toolName: part.toolName, input: call.value, options: await call.options() };
    const ruling = await askPolicy(settings.toolApproval, judged);
    const { type, reason, approvers } = ruling;
    if (approvers && !isSameJson(approvers, getToolCallInfo(part).approvers)) return askOthers(call, ruling);
    if (type !== 'denied') return;
    addResponse(call, decided.request.approvalId, false, reason);
    call.deny(reason);
  } catch (error) {
    call.fail(error);
  }
}

async function askAgain(call: Call, approvals: SignedApprovals, decided: DecidedCall): Promise<void> {
  const { loop } = call.scope;
  const { toolCallId, toolName, providerExecuted } = call.part;
  // A provider takes an answer only under the id that it gave.
  const approvalId = providerExecuted ? decided.request.approvalId : generateId();
  const request = { ...decided.request, approvalId, reason: ASKED_AGAIN };
  const signature = await approvals.sign(signedFields(decided.call, request), expiryOfRequest(loop));
  call.isWaiting = true;
  call.add({ ...request, signature, toolCall: call.part });
  traceApproval(call, request, 'requested');
  loop.report({ error: new RunError('approval_asked_again', NEEDS_STORE), toolCallId, toolName });
}

async function applyDecision(call: Call, decided: DecidedCall, expiresAt: number | undefined): Promise<void> {
  const { loop } = call.scope;
  if (decided.response.approved !== true) return call.deny(decided.response.reason);
  // An automatic approval is not signed: its call was already under way when the stream broke.
  if (loop.approvals && expiresAt === undefined) return call.abandon('unknown');
  if (expiresAt !== undefined && expiresAt <= Date.now()) return call.abandon('expired');

  await loop.unlessHalted(recheck(call, decided));
  const isBrowsers = !call.isSettled && !call.runsHere && !call.part.providerExecuted;
  const { approvals } = loop;
  if (!approvals || expiresAt === undefined || isBrowsers) return;
  const { toolCallId } = call.part;
  if (!call.isSettled && !approvals.knowsIfUsed(toolCallId, decided.request.signature)) {
    return askAgain(call, approvals, decided);
  }
  if (!(await approvals.use(toolCallId, expiresAt))) call.abandon('unknown', ALREADY_USED);
}

/** Ends the call of a sub-agent that a deploy has taken away, and what that had left open. */
function endLostAgent(call: Call): void {
  const { host, task } = call.scope.loop.environment;
  const parts = partsBelow(task?.reply.parts ?? [], call.part.toolCallId);
  const endings = endAbandoned(parts);
  for (const chunk of endings) host?.write(chunk);
  const ended = applyChunks({ id: '', role: 'assistant', parts }, endings);
  call.fail(new ToolError(agentReport('The sub-agent no longer exists, so it could not go on.', ended.parts)));
}

/** Acts on the decisions that the loop begins with. Gives whether the model can be called after that. */
export async function resumeCalls(scope: CallScope, history: PairedHistory): Promise<boolean> {
  const { loop } = scope;
  for (const stored of history.owed) expectResult(restore(scope, stored));
  const expiries = loop.approvals && (await verifyAll(loop.approvals, history.decided));
  if (loop.approvals) await spendRefusals(loop.approvals, history);

  const approved: Call[] = [];
  for (const decided of history.decided) {
    const call = restore(scope, decided.call);
    traceApproval(call, decided.request, decided.response.approved ? 'approved' : 'denied');
    await applyDecision(call, decided, expiries?.get(decided));
    if (call.isSettled) continue;
    if (call.part.providerExecuted && !call.isWaiting) expectResult(call);
    else approved.push(call);
  }
  const agents = (history.agents ?? []).map((stored) => restore(scope, stored));
  for (const call of agents) if (!call.tool?.agent) endLostAgent(call);
  const calls = [...approved, ...agents.filter((call) => !call.isSettled)];
  await executeCalls(
    loop,
    calls.filter((call) => call.runsHere && !call.isWaiting),
  );
  return calls.every((call) => call.isSettled);
}
