import { getToolCallInfo, getToolName, whoActs, type AnyToolUIPart } from '#core';
import type { ToolUI } from '#react';
import { isNested, shorten } from './fields.js';
import type { toolLabels } from './labels.js';

export type CallStatus = keyof typeof toolLabels.toolStatus;

/** What is known about a call beside its part. */
export interface CallContext {
  ui: ToolUI | undefined;
  /** Its message is streaming. */
  live: boolean;
  /** A tab is running it. */
  running: boolean;
}

/** A page's tool comes as a dynamic call, and takes precedence over the chat's entry of the same name. */
export function uiOf(
  part: AnyToolUIPart,
  listed: ToolUI | undefined,
  pageTool: object | undefined,
): ToolUI | undefined {
  return part.type === 'dynamic-tool' && pageTool ? { ...listed, ...pageTool } : listed;
}

/** What a call needs from the person now, if anything. */
export function needOf(
  part: AnyToolUIPart,
  { ui, live, running }: CallContext,
): 'approval' | 'answer' | 'run' | undefined {
  const actor = whoActs(part);
  if (actor === 'person' && !part.approval?.isAutomatic) return 'approval';
  if (running || actor !== 'browser') return undefined;
  // Other backends don't say who answers. There, an approved call is the server's, and so is any while it streams.
  const isOurs = getToolCallInfo(part).answeredBy;
  if (ui?.execute) return live ? undefined : 'run';
  return isOurs || !(live || part.approval) ? 'answer' : undefined;
}

export function statusOf(part: AnyToolUIPart, { ui, live, running }: CallContext): CallStatus {
  const { outcome, answeredBy } = getToolCallInfo(part);
  if (outcome) return outcome;
  if (part.state === 'output-denied' || part.approval?.approved === false) return 'denied';
  if (part.state === 'output-error') return 'failed';
  if (part.state === 'input-streaming') return 'preparing';
  const actor = whoActs(part);
  if (actor === 'approvers') return 'waiting';
  if (actor === 'app' || actor === 'action') return 'running';
  if (part.state !== 'output-available') return live || running ? 'running' : 'waiting';
  if (part.preliminary) return 'running';
  if (wasPutToPerson(part)) return 'approved';
  return answeredBy === 'browser' && part.type !== 'dynamic-tool' && !ui?.execute ? 'answered' : 'done';
}

/** What a call had shown of its result when it was cut short. */
export const partialOutputOf = (part: AnyToolUIPart): unknown =>
  part.state === 'output-error' ? getToolCallInfo(part).partialOutput : undefined;

/** A call that was cut short, as it last was before that. */
export function beforeCut(part: AnyToolUIPart): AnyToolUIPart | undefined {
  if (part.state !== 'output-error') return undefined;
  const output = partialOutputOf(part);
  const open = { ...part, errorText: undefined };
  if (output !== undefined) return { ...open, state: 'output-available', output, preliminary: true } as AnyToolUIPart;
  const wasStopped = getToolCallInfo(part).outcome === 'stopped';
  return wasStopped && !part.approval ? ({ ...open, state: 'input-streaming' } as AnyToolUIPart) : undefined;
}

/** Whether a call has an MCP App, and has been allowed to run. An app's own calls open no second one. */
export function showsMcpApp(part: AnyToolUIPart): boolean {
  const { calledBy, awaitsApproval } = getToolCallInfo(part);
  if (!part.toolMetadata?.mcpApp || calledBy) return false;
  if (part.state === 'approval-responded') return part.approval.approved;
  return part.state === 'output-available' || (part.state === 'input-available' && !awaitsApproval);
}

export const wasPutToPerson = ({ approval }: AnyToolUIPart): boolean => !!approval && !approval.isAutomatic;

/** Why a call went ahead without asking, where a policy or an allowance says. */
export const whyNotAsked = ({ approval }: AnyToolUIPart): string | undefined =>
  approval?.isAutomatic && approval.approved ? approval.reason : undefined;

export const titleOf = (part: AnyToolUIPart, labels: typeof toolLabels): string =>
  part.title || labels.toolTitle(getToolName(part));

const SUMMARY_LENGTH = 120;

/** The first few words and numbers of an input, to tell one call from the next. */
export function summarize(input: unknown): string {
  const values = isNested(input) ? Object.values(input) : [input];
  const shown = values.filter((value) => value !== '' && /string|number/.test(typeof value)).slice(0, 3);
  return shown.map((value) => shorten(`${value}`, SUMMARY_LENGTH)).join(' · ');
}
