import { toolCallsOf, whoActs, type ChatState } from '#core';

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

/** Whether this is the last reply, and a limit cut it short. */
export function canContinue(state: ChatState, messageId: string): boolean {
  const last = state.messages.at(-1);
  return (
    last?.id === messageId && !isReplying(state) && (last.info?.end === 'length' || last.info?.end === 'max-steps')
  );
}

/** Whether something failed that trying again could mend. */
export function canRetry({ error }: ChatState): boolean {
  return error?.isRetryable ?? false;
}

/** What the last reply waits for from the person, if anything. */
export function awaitedFromPerson(state: ChatState): 'approval' | 'answer' | undefined {
  if (isReplying(state)) return undefined;
  const calls = toolCallsOf(state.messages.at(-1));
  if (calls.some((call) => whoActs(call) === 'person')) return 'approval';
  return calls.some((call) => whoActs(call) === 'browser' && !state.runningCalls.includes(call.toolCallId))
    ? 'answer'
    : undefined;
}
