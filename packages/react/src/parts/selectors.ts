import type { ChatState } from '#core';

export function isReplying({ status }: ChatState): boolean {
  return status === 'submitted' || status === 'streaming';
}

/** The thread's id, once the server has a message for it. */
export function startedThreadId({ id, messages, unsentId }: ChatState): string | undefined {
  return messages[0] && messages[0].id !== unsentId ? id : undefined;
}

/** The id of the message that could not be sent. */
export function failedMessageId(state: ChatState): string | undefined {
  return state.error && state.unsentId;
}
