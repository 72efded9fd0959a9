// What the person has entered for an open call, kept for the tab. It is filed under the id of the call's message,
// which the next person to sign in on the tab does not have.
import { useContext, useState } from 'react';
import { isSettled, ownValue, toolCallsOf, type Chat } from '#core';
import { ChatContext } from '../chat-context.js';
import { useIsHydrated } from './dom.js';
import { readTabValue, writeTabValue } from './tab-storage.js';

interface Memory {
  key: string;
  values: Record<string, unknown>;
}

const memories = /* @__PURE__ */ new WeakMap<Chat, Map<string, Memory>>();

function memoryOf(chat: Chat, toolCallId: string): Memory | undefined {
  const { id = '', messages } = chat.getState();
  const message = messages.findLast((each) => toolCallsOf(each).some((call) => call.toolCallId === toolCallId));
  if (!message) return undefined;

  const byMessage = memories.get(chat) ?? new Map<string, Memory>();
  memories.set(chat, byMessage);
  if (!byMessage.has(message.id)) {
    const key = `calls:${id}:${message.id}`;
    byMessage.set(message.id, { key, values: JSON.parse(readTabValue(key) ?? '{}') as Memory['values'] });
  }
  return byMessage.get(message.id);
}

export function readCallValue(chat: Chat, toolCallId: string, name: string): unknown {
  return ownValue(memoryOf(chat, toolCallId)?.values, `${name}:${toolCallId}`);
}

export function writeCallValue(chat: Chat, toolCallId: string, name: string, value: unknown): void {
  const memory = memoryOf(chat, toolCallId);
  if (!memory) return;
  memory.values[`${name}:${toolCallId}`] = value;
  writeTabValue(memory.key, JSON.stringify(memory.values));
}

/** Forgets the values of each message whose calls can no longer be answered. */
export function forgetAnsweredCalls(chat: Chat): void {
  const { messages, status, isLoading } = chat.getState();
  // An answer that is still on its way may come back.
  if (status !== 'ready' || isLoading) return;
  memories.get(chat)?.forEach(({ key }, messageId, byMessage) => {
    if (!toolCallsOf(messages.findLast(({ id }) => id === messageId)).every(isSettled)) return;
    writeTabValue(key, undefined);
    byMessage.delete(messageId);
  });
}

/** State that belongs to an open call and outlives a reload. With no call or no chat, it is plain state. */
export function useCallValue<Value>(
  toolCallId: string | undefined,
  name: string,
): [Value | undefined, (value: Value | undefined) => void] {
  const chat = useContext(ChatContext) as Chat | undefined;
  const isKept = useIsHydrated() && chat !== undefined && toolCallId !== undefined;
  const [own, setOwn] = useState<{ value: Value | undefined }>();

  function set(value: Value | undefined): void {
    setOwn({ value });
    if (isKept) writeCallValue(chat, toolCallId, name, value);
  }

  if (own || !isKept) return [own?.value, set];
  return [readCallValue(chat, toolCallId, name) as Value | undefined, set];
}
