import { getToolCallInfo, getToolName, type AnyToolUIPart } from '../call/tool-part.js';
import { errorMessage } from '../errors.js';
import type { OutputAnswer } from '../protocol/wire.js';
import { compact, ownValue, toJson } from '../json.js';
import { CONTEXT_PART, type PageContext } from '../message/page-context.js';
import type { FileUIPart, UIMessage } from '../message/ui-message.js';
import type { ChatOptions, OutgoingMessage } from './types.js';

export function userMessage(id: string, outgoing: Exclude<OutgoingMessage, string>, context: PageContext): UIMessage {
  const { text, files = [] }: { text?: string; files?: FileUIPart[] } = outgoing.parts ? {} : outgoing;
  const said = outgoing.parts ?? (text ? [...files, { type: 'text', text } as const] : files);
  const data = compact(context);
  const parts = Object.keys(data).length > 0 ? [...said, { type: CONTEXT_PART, data } as const] : said;
  return compact({ id, role: 'user', metadata: outgoing.metadata, parts });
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
