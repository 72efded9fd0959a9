import type { AnyToolUIPart } from '../call/tool-part.js';
import type { Conversation } from './conversation.js';
import { notify } from './notify.js';

type Result = Extract<AnyToolUIPart, { state: 'output-available' }>;

/** Returns a function that tells `onToolResult` about each new result of the newest reply, or only notes them. */
export function toolResultReporter(conversation: Conversation): (isSilent?: boolean) => void {
  let known = new Set<string>();
  return (isSilent) => {
    const results = conversation.calls.filter(
      (part): part is Result => part.state === 'output-available' && !part.preliminary,
    );
    if (results.length === 0) return;
    const news = isSilent ? [] : results.filter((part) => !known.has(part.toolCallId));
    known = new Set(results.map((part) => part.toolCallId));
    for (const part of news) notify(conversation.options.onToolResult, part);
  };
}
