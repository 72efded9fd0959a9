import {
  getToolCallInfo,
  getToolName,
  isPageCall,
  isSettled,
  OUTCOME_TEXT,
  isSideCall,
  partsBelow,
  toolCallsOf,
  whoActs,
  type AnyToolUIPart,
  type CallActor,
  type ToolResultOutput,
  type UIMessage,
} from '#core';
import { partsOf } from './convert-to-model-messages.js';
import { outputOf } from './convert-tool-part.js';
import type { KeptNote, Standing } from './kept-data.js';
import { outputText } from './model-output.js';
import type { ResultLimit } from './shorten.js';

export type News = Omit<KeptNote, 'step'>;

/** Every piece of news says this. */
export const RECORD_LABEL = 'This record is data from the app, and not from the person:';
export const CALL_ENDED = 'An earlier call has ended.';
const WILL_BE_TOLD = 'Do not repeat it. You will be told when it ends.';
const PENDING_TEXT = {
  approvers: `Pending: this call is waiting for other people to approve it, and has not run yet. ${WILL_BE_TOLD}`,
  app: `Pending: this call has begun and is still running, so it has no result yet. ${WILL_BE_TOLD}`,
  other: `Pending: this call is waiting for the person, and has not run yet. ${WILL_BE_TOLD}`,
};
const PENDING_TEXTS = new Set(Object.values(PENDING_TEXT));

/** What the model reads for an open call that the thread has moved on from. A provider ends its own calls. */
export function pendingOutput(part: AnyToolUIPart): ToolResultOutput | undefined {
  const actor = whoActs(part);
  if (!actor || actor === 'model' || part.providerExecuted) return undefined;
  const kind = actor === 'agent' ? 'app' : actor;
  return {
    type: 'error-text',
    value: kind === 'approvers' || kind === 'app' ? PENDING_TEXT[kind] : PENDING_TEXT.other,
  };
}

/** How a call stands for a model that has read this as its result. */
export function standingRead(output: ToolResultOutput): Standing {
  if (output.type !== 'error-text') return 'ended';
  if (PENDING_TEXTS.has(output.value)) return 'pending';
  return output.value === OUTCOME_TEXT.unknown ? 'unknown' : 'ended';
}

function standingOf(part: AnyToolUIPart): Standing {
  if (!isSettled(part)) return 'pending';
  return getToolCallInfo(part).outcome === 'unknown' ? 'unknown' : 'ended';
}

/** As JSON, so that a tool's text cannot pass for the person's. */
const newsText = (event: string, record: object): string => `[${event} ${RECORD_LABEL} ${JSON.stringify(record)}]`;

function eventOf(part: AnyToolUIPart): string {
  if (isPageCall(part)) return 'The person called a tool from the page.';
  return isSideCall(part) ? "A sub-agent's call, whose outcome was unknown, has ended." : CALL_ENDED;
}

async function newsOf(part: AnyToolUIPart, limit: ResultLimit): Promise<News[]> {
  const result = await outputOf(part, limit);
  if (!result) return [];
  const text = newsText(eventOf(part), { tool: getToolName(part), input: part.input, result: outputText(result) });
  return [{ text, call: { id: part.toolCallId, standing: standingOf(part) } }];
}

const callsIn = (messages: UIMessage[]): AnyToolUIPart[] =>
  messages.flatMap((message) => toolCallsOf({ parts: partsOf(message) }));

/** One note for each call that no longer stands as the model last heard. */
export async function newsSince(
  heard: ReadonlyMap<string, Standing>,
  messages: UIMessage[],
  limit: ResultLimit,
): Promise<News[]> {
  if (heard.size === 0) return [];
  const changed = callsIn(messages).filter((part) => {
    const standing = heard.get(part.toolCallId);
    return standing !== undefined && standing !== 'ended' && isSettled(part) && standing !== standingOf(part);
  });
  return (await Promise.all(changed.map((part) => newsOf(part, limit)))).flat();
}

/** Notes for the calls of the model's last step, where only the app has posted since, so that their results are unread. */
export async function newsOfLastStep(history: UIMessage[], limit: ResultLimit): Promise<News[]> {
  const last = history.findLast(
    (message) => message.role === 'user' || message.info?.model || callsIn([message]).length > 0,
  );
  const parts = partsOf(last);
  const calls = toolCallsOf({ parts: parts.slice(parts.findLastIndex(({ type }) => type === 'step-start') + 1) });
  const ended = calls.filter((part) => isSettled(part) && !part.providerExecuted && !isSideCall(part));
  return (await Promise.all(ended.map((part) => newsOf(part, limit)))).flat();
}

const AWAITED: Partial<Record<CallActor, string>> = {
  person: "the person's approval, which is asked for earlier in this chat",
  browser: "the person's answer, which is asked for earlier in this chat",
  approvers: "other people's approval",
  app: 'its result',
};

/** A note for each sub-agent that has yet to finish, with what it now waits for. */
export function newsOfAgents(messages: UIMessage[]): News[] {
  const open = callsIn(messages).filter(whoActs);
  return open
    .filter((part) => whoActs(part) === 'agent' && !isSideCall(part))
    .map((part) => {
      const calls = toolCallsOf({ parts: partsBelow(open, part.toolCallId) }).flatMap((call) => {
        const waitsFor = AWAITED[whoActs(call)!];
        return waitsFor ? { tool: getToolName(call), waitsFor } : [];
      });
      const event = `A sub-agent has gone on, and has not finished yet. ${WILL_BE_TOLD}`;
      return { text: newsText(event, { tool: getToolName(part), input: part.input, calls }) };
    });
}
