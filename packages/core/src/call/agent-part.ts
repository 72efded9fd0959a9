import type { TextUIPart, UIMessagePart } from '../message/ui-message.js';
import { getToolCallInfo, type AnyToolUIPart } from './tool-part.js';

export const AGENT_DATA = 'data-toolchat-agent';

/** A part that a sub-agent wrote, other than a call. It is wrapped so that nothing takes it for the assistant's own. */
export interface AgentPart<Part = UIMessagePart> {
  type: typeof AGENT_DATA;
  id?: string;
  data: { parentCallId: string; part: Part };
}

/** The call whose sub-agent wrote a part, if the assistant did not. */
export function parentCallOf(part: { type: string }): string | undefined {
  return (part.type === AGENT_DATA ? (part as AgentPart).data : getToolCallInfo(part as AnyToolUIPart)).parentCallId;
}

/** A sub-agent's text or reasoning after a transient chunk of the same type and id, whose data is the next delta. */
export function withAgentDelta({ data, ...wrapper }: AgentPart<TextUIPart>, delta: string): AgentPart {
  return { ...wrapper, data: { ...data, part: { ...data.part, text: data.part.text + delta } } };
}
