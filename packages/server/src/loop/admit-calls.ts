import { isSameJson, compact, generateId, NoSuchToolError, toJson, ToolError, type ToolApprovalRequest } from '#core';
import { askPolicy, askTool, hasApprovalRule, type Ruling } from '../approval/policy.js';
import type { Call } from './call.js';
import { checkInput } from './check-input.js';
import type { Loop } from './loop.js';
import { describeSchema, schemaDigest } from './schema-digest.js';
import { DEFAULTS } from './settings.js';
import type { StreamedCall } from './streamed-call.js';
import { traced } from './telemetry.js';

/** What is to happen to a call, worked out before anyone hears of it. */
type Plan = { call: StreamedCall } & ({ error: unknown } | { ruling: Ruling; request?: ToolApprovalRequest });

/** Sets the call's input. Gives the model's own input, if that differs. */
async function acceptInput(call: StreamedCall, allowedTools: ReadonlySet<string>): Promise<unknown> {
  const { part, tool } = call;
  const given = (call.value = part.input);
  if (part.providerExecuted) return undefined;
  if (!tool || !allowedTools.has(part.toolName)) throw new NoSuchToolError(part.toolName, [...allowedTools]);
  if (call.inputError) throw call.inputError;

  await call.callbacks;
  call.value = await checkInput(call, tool, given);
  part.input = toJson(call.value);
  await tool.onInputAvailable?.({ ...(await call.options()), input: call.value });
  return isSameJson(given, part.input) ? undefined : given;
}

async function rule(loop: Loop, call: StreamedCall): Promise<Ruling> {
  const { toolCallId, toolName, input } = call.part;
  const { toolApproval } = loop.settings;
  const judged = { toolName, input: call.value, options: await call.options() };

  let ruling = await askPolicy(toolApproval, judged);
  if (ruling.type === 'not-applicable') {
    ruling = { ...ruling, ...(call.providerRequest ? { type: 'user-approval' } : await askTool(call.tool, judged)) };
  }
  const changesPage = call.tool?.isPageTool && !call.tool.readOnly;
  const isGuarded =
    ruling.type !== 'not-applicable' || changesPage || hasApprovalRule(toolApproval, toolName, call.tool);
  if (!isGuarded || ruling.type === 'denied') return ruling;

  const review = await loop.environment.host?.review({
    toolCallId,
    toolName,
    input,
    // The person's allowance never stands in for other people's approval.
    asks: ruling.type === 'user-approval' && !ruling.approvers,
  });
  if (!review) return ruling;
  return { ...ruling, type: review.type === 'ask' ? 'user-approval' : 'approved', reason: review.reason };
}

export function expiryOfRequest({ settings }: Loop): number {
  return Date.now() + Math.ceil(settings.toolApprovalLifetimeMs ?? DEFAULTS.toolApprovalLifetimeMs);
}

async function makeRequest(
  loop: Loop,
  call: StreamedCall,
  ruling: Ruling,
  inputSchemaInput: unknown,
): Promise<ToolApprovalRequest> {
  const { part, tool, providerRequest } = call;
  const { toolCallId, toolName, input, providerExecuted } = part;
  const approvalId = providerRequest?.approvalId ?? generateId();
  const descriptor = ruling.descriptor ?? providerRequest?.descriptor ?? providerRequest?.providerMetadata;
  const request = compact<ToolApprovalRequest>({
    type: 'tool-approval-request',
    approvalId,
    toolCallId,
    reason: ruling.reason ?? undefined,
    descriptor: descriptor === undefined ? undefined : toJson(descriptor),
    inputSchemaInput,
  });
  call.addInfo({ awaitsApproval: true });
  if (ruling.type !== 'user-approval') return { ...request, isAutomatic: true };

  const expiresAt = expiryOfRequest(loop);
  call.addInfo({ expiresAt, approvers: ruling.approvers });
  if (loop.approvals) {
    const signed = { approvalId, toolCallId, toolName, input, inputSchemaInput, providerExecuted };
    return { ...request, signature: await loop.approvals.sign(signed, expiresAt) };
  }
  // Edits and standing permissions need a store, so they are offered only through the handler.
  const inputSchema = tool?.editable ? await describeSchema(tool.inputSchema) : undefined;
  call.addInfo({ inputSchema, allowable: ruling.approvers ? undefined : tool?.allowSimilar && true });
  return request;
}

/** Without a store, nothing keeps a sub-agent's steps until an answer comes. */
function checkCanWait({ environment }: Loop, call: StreamedCall, ruling: Ruling): void {
  if (!environment.agent || environment.host || ruling.type === 'denied') return;
  const isBrowsers = !call.runsHere && !call.part.providerExecuted;
  if (!isBrowsers && ruling.type !== 'user-approval') return;
  const need = ruling.type === 'user-approval' ? 'approval' : "the browser's answer";
  throw new ToolError(`This call did not run. It needs ${need}, and a sub-agent can wait only with createChatHandler.`);
}

async function plan(loop: Loop, call: StreamedCall, allowedTools: ReadonlySet<string>): Promise<Plan> {
  try {
    const givenInput = await acceptInput(call, allowedTools);
    const { tool, part } = call;
    if (tool && !part.providerExecuted) {
      const outputSchema = tool.execute ? undefined : await describeSchema(tool.outputSchema);
      call.addInfo({ outputSchema, schemaDigest: await schemaDigest(tool) });
    }
    const ruling = await rule(loop, call);
    checkCanWait(loop, call, ruling);
    if (ruling.type === 'not-applicable') return { call, ruling };
    return { call, ruling, request: await makeRequest(loop, call, ruling, givenInput) };
  } catch (error) {
    return { call, error };
  }
}

export function traceApproval(call: Call, request: ToolApprovalRequest, status: string): void {
  void traced(call.scope.loop.settings.telemetry, 'toolchat.approval', async (span) =>
    span?.set({
      'gen_ai.tool.name': call.part.toolName,
      'gen_ai.tool.call.id': call.part.toolCallId,
      'toolchat.approval.id': request.approvalId,
      'toolchat.approval.status': status,
      'toolchat.approval.automatic': request.isAutomatic === true,
      'toolchat.approval.reason': request.reason,
      'toolchat.approval.descriptor': JSON.stringify(request.descriptor),
    }),
  );
}

export function addResponse(call: Call, approvalId: string, approved: boolean, reason: string | undefined): void {
  const { part: toolCall } = call;
  const { providerExecuted } = toolCall;
  call.add(compact({ type: 'tool-approval-response', approvalId, approved, reason, providerExecuted, toolCall }));
}

/** Tells everyone about a call. Gives whether it may go ahead now. */
function publish(planned: Plan): boolean {
  const { call } = planned;
  if ('error' in planned) {
    call.markInvalid();
    call.fail(planned.error);
    return false;
  }
  const { ruling, request } = planned;
  if (!call.isAnnounced) call.announce();
  if (!request) return true;

  call.add({ ...request, toolCall: call.part });
  traceApproval(call, request, request.isAutomatic ? ruling.type : 'requested');
  if (!request.isAutomatic) return false;
  addResponse(call, request.approvalId, ruling.type === 'approved', ruling.reason ?? undefined);
  if (ruling.type === 'denied') call.deny(ruling.reason ?? undefined);
  return ruling.type === 'approved';
}

/** Checks a step's calls, asks for approval where it is needed, and gives the calls that may go ahead. */
export async function admitCalls(
  loop: Loop,
  calls: StreamedCall[],
  allowedTools: ReadonlySet<string>,
): Promise<StreamedCall[]> {
  const plans = await loop.unlessHalted(Promise.all(calls.map((call) => plan(loop, call, allowedTools))));
  return plans.filter(publish).map(({ call }) => call);
}
