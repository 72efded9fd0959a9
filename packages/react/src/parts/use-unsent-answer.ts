import { useContext, useEffect, useSyncExternalStore } from 'react';
import { takesAnswer, type Answer, type AnyToolUIPart, type Chat } from '#core';
import { ChatContext } from '../chat-context.js';
import { readCallValue, writeCallValue } from './call-memory.js';

const subscribeToNothing = (): (() => void) => () => {};

function isFor(part: AnyToolUIPart, answer: Answer): boolean {
  const isSameCall = 'toolCallId' in answer ? answer.toolCallId === part.toolCallId : answer.id === part.approval?.id;
  return isSameCall && takesAnswer(part, answer);
}

function findUnsent(chat: Chat, part: AnyToolUIPart): Answer | undefined {
  const current = chat.getState().unsentAnswers.find((answer) => isFor(part, answer));
  const answer = current ?? (readCallValue(chat, part.toolCallId, 'unsent') as Answer | undefined);
  return answer && isFor(part, answer) ? answer : undefined;
}

/**
 * The answer or decision that the person gave to this call, if it did not reach the server. It outlives a reload,
 * so that the question can come back as it was filled in. Nothing sends it but the person.
 */
export function useUnsentAnswer(part: AnyToolUIPart): Answer | undefined {
  const chat = useContext(ChatContext) as Chat | undefined;
  const answer = useSyncExternalStore(
    chat?.subscribe ?? subscribeToNothing,
    () => chat && findUnsent(chat, part),
    () => undefined,
  );
  const { toolCallId } = part;
  useEffect(() => {
    if (chat && answer) writeCallValue(chat, toolCallId, 'unsent', answer);
  }, [chat, toolCallId, answer]);
  return answer;
}
