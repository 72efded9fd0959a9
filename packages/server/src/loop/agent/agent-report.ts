// A sub-agent that ends without an answer may still have acted, and its caller must not take it that nothing happened.
import {
  getToolCallInfo,
  getToolName,
  isSettled,
  mayHaveRun,
  settleChunks,
  toolCallsOf,
  whoActs,
  type AnyToolUIPart,
  type ToolChunk,
  type UIMessagePart,
} from '#core';
import { quoteInput } from '../../prompt/shorten.js';

const LISTED_CALLS = 50;

export const CUT_SHORT = 'The sub-agent was cut short before it had finished.';

function effectOf(part: AnyToolUIPart): string | undefined {
  const { outcome, schemaDigest, agent } = getToolCallInfo(part);
  // A deeper sub-agent's calls speak for themselves.
  if (agent) return undefined;
  if (outcome === 'unknown' || !isSettled(part)) return 'may have run';
  if (part.state === 'output-available') return 'ran';
  // A call has a digest once its input has been accepted.
  return part.state === 'output-error' && !outcome && schemaDigest ? 'failed' : undefined;
}

function describe(part: AnyToolUIPart): string[] {
  const effect = effectOf(part);
  return effect ? [`${getToolName(part)} ${quoteInput(part.input)} ${effect}`] : [];
}

/** The error text of a sub-agent's call: a line on why it has no answer, and one on which of the calls in `parts` ran. */
export function agentReport(cause: string, parts: UIMessagePart[]): string {
  const lines = toolCallsOf({ parts }).flatMap(describe);
  if (lines.length === 0) return `${cause}\nNone of its calls ran.`;
  const earlier = lines.length > LISTED_CALLS ? [`${lines.length - LISTED_CALLS} earlier calls`] : [];
  return `${cause}\nIts calls so far: ${[...earlier, ...lines.slice(-LISTED_CALLS)].join('; ')}. Do not repeat what ran.`;
}

/** The chunks that end the open calls in `parts`, which no sub-agent will go on from. */
export function endAbandoned(parts: UIMessagePart[]): ToolChunk[] {
  return toolCallsOf({ parts }).flatMap((part) => {
    if (isSettled(part)) return [];
    return settleChunks(part, mayHaveRun(part, whoActs(part) === 'browser') ? 'unknown' : 'stopped');
  });
}
