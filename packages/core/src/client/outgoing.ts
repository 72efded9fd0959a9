import { getToolCallInfo, getToolName, type AnyToolUIPart } from '../call/tool-part.js';
import { errorMessage } from '../errors.js';
import type { OutputAnswer } from '../protocol/wire.js';
import { compact, ownValue, toJson } from '../json.js';
import type { UIMessage } from '../message/ui-message.js';
import type { ChatOptions, OutgoingMessage } from './types.js';

export function userMessage(id: string, outgoing: Exclude<OutgoingMessage, string>): UIMessage {
  const { metadata } = outgoing;
  if (outgoing.parts) return compact({ id, role: 'user', metadata, parts: outgoing.parts });
  const { text, files = [] } = outgoing;
  return compact({ id, role: 'user', metadata, parts: text ? [...files, { type: 'text', text }] : files });
}

/** An output as it will be stored. One that JSON cannot hold fails its call, and nothing else. */
export function outputAnswer(toolCallId: string, output: unknown): OutputAnswer {
  try {
    return { toolCallId, output: toJson(output) };
  } catch (error) {
    return { toolCallId, errorText: `The tool ran, but its output is not JSON: ${errorMessage(error)}` };
  }
}

/** Spots a message that is sent twice in one tick, as an effect under StrictMode does. */
export function repeatDetector(): (outgoing: OutgoingMessage) => boolean {
  const sent = new Set<string>();
  return (outgoing) => {
    let key: string;
    try {
      key = JSON.stringify(outgoing);
    } catch {
      // The request will fail, and say why.
      return false;
    }
    if (sent.has(key)) return true;
    sent.add(key);
    queueMicrotask(() => sent.clear());
    return false;
  };
}

/** Whether a call is the browser's to answer, and this page has neither code nor a form to answer it with. */
export function lacksCodeFor(part: AnyToolUIPart, { tools, pageTools, onToolCall }: ChatOptions): boolean {
  const { answeredBy, outputSchema } = getToolCallInfo(part);
  const toolName = getToolName(part);
  const tool = ownValue(tools, toolName);
  const hasCode = (tool && (tool.execute !== undefined || 'render' in tool)) || pageTools?.current?.has(toolName);
  return answeredBy === 'browser' && !hasCode && !onToolCall && !outputSchema;
}
