import { errorMessage, hasCode } from '../errors.js';
import type { OutputAnswer } from '../protocol/wire.js';
import { compact, toJson } from '../json.js';
import type { UIMessage } from '../message/ui-message.js';
import type { OutgoingMessage } from './types.js';

export function userMessage(id: string, outgoing: Exclude<OutgoingMessage, string>): UIMessage {
  const { metadata } = outgoing;
  if (outgoing.parts) return compact({ id, role: 'user', metadata, parts: outgoing.parts });
  const { text, files = [] } = outgoing;
  return compact({ id, role: 'user', metadata, parts: text ? [...files, { type: 'text', text }] : files });
}

/** Whether the server will never take the message that failed with this error. */
export const isFinalRefusal = (error: unknown): boolean => hasCode(error, 'bad_request', 'too_large', 'not_found');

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
    const key = JSON.stringify(outgoing);
    if (sent.has(key)) return true;
    sent.add(key);
    queueMicrotask(() => sent.clear());
    return false;
  };
}
