import {
  getToolName,
  isToolUIPart,
  messageText,
  ownValue,
  type AnyToolUIPart,
  type FileUIPart,
  type UIMessage,
} from '#core';
import { callNotes, messageIdOf, messageNotes } from './notes.js';
import type { AgentMessage, AssistantMessage, Content, ContentPart, ToolMessage } from './protocol.js';

const MEDIA_KINDS = ['image', 'audio', 'video'] as const;

function filePart({ url, mediaType: mimeType, filename }: FileUIPart): ContentPart {
  const header = /^data:[^,]*;base64,/.exec(url)?.[0];
  return {
    type: MEDIA_KINDS.find((kind) => mimeType.startsWith(`${kind}/`)) ?? 'document',
    source: header
      ? { type: 'data', value: url.slice(header.length), mimeType }
      : { type: 'url', value: url, mimeType },
    metadata: filename === undefined ? undefined : { filename },
  };
}

function userContent(message: UIMessage): Content {
  if (!message.parts.some(({ type }) => type === 'file')) return messageText(message);
  return message.parts.flatMap((part): ContentPart[] => {
    if (part.type === 'file') return [filePart(part)];
    return part.type === 'text' ? [{ type: 'text', text: part.text }] : [];
  });
}

/** Nothing for a call that is the agent's to finish. */
function toolMessage(part: AnyToolUIPart): ToolMessage | undefined {
  const { result } = callNotes(part);
  if (result) return result;
  const message = { id: `${part.toolCallId}-result`, role: 'tool', toolCallId: part.toolCallId } as const;
  // Many agents pass only `content` to their model, so an error goes there too.
  const failure = (error: string): ToolMessage => ({ ...message, content: error, error });

  if (part.state === 'output-error') return failure(part.errorText);
  if (part.state === 'output-denied') return failure(`This call was denied. ${part.approval.reason ?? ''}`.trim());
  if (part.state !== 'output-available') return undefined;
  return { ...message, content: typeof part.output === 'string' ? part.output : JSON.stringify(part.output ?? null) };
}

/** Splits a reply into the agent's own messages, with their ids: agents that keep a thread match on those. */
function replyMessages(reply: UIMessage): AgentMessage[] {
  const encrypted = (id: string): string | undefined => ownValue(messageNotes(reply).encrypted, id);
  const groups: AgentMessage[][] = [];
  const inStep = new Map<string, [AssistantMessage, ...ToolMessage[]]>();

  function groupFor(id: string): [AssistantMessage, ...ToolMessage[]] {
    let group = inStep.get(id);
    if (!group) {
      group = [{ id, role: 'assistant', encryptedValue: encrypted(id) }];
      inStep.set(id, group);
      groups.push(group);
    }
    return group;
  }

  for (const [position, part] of reply.parts.entries()) {
    if (part.type === 'step-start') inStep.clear();
    else if (part.type === 'text' || part.type === 'reasoning') {
      const id = messageIdOf(part) ?? `${reply.id}-${position}`;
      if (part.type === 'reasoning') {
        groups.push([{ id, role: 'reasoning', content: part.text, encryptedValue: encrypted(id) }]);
      } else {
        const [message] = groupFor(id);
        message.content = (message.content ?? '') + part.text;
      }
    } else if (isToolUIPart(part) && !callNotes(part).isInterrupt) {
      const id = part.toolCallId;
      const group = groupFor(callNotes(part).messageId ?? id);
      const call = { name: getToolName(part), arguments: JSON.stringify(part.input ?? {}) };
      (group[0].toolCalls ??= []).push({ id, type: 'function', function: call, encryptedValue: encrypted(id) });
      const result = toolMessage(part);
      if (result) group.push(result);
    }
  }
  return groups.flat();
}

export function toAgentMessages(messages: UIMessage[]): AgentMessage[] {
  return messages.flatMap((message): AgentMessage[] => {
    const { id, role } = message;
    if (role === 'assistant') return replyMessages(message);
    return [
      role === 'user' ? { id, role, content: userContent(message) } : { id, role, content: messageText(message) },
    ];
  });
}
