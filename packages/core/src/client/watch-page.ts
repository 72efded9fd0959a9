import { getToolCallInfo } from '../call/tool-part.js';
import { isSettled } from '../call/tool-states.js';
import type { Conversation } from './conversation.js';
import type { Turn } from './turn.js';

const FIRST_POLL_MS = 1000;
const LONGEST_POLL_MS = 15_000;
const POLLS_FOR_LATE_RESULT = 8;

/** Carries the id of a thread that has changed to the other chats and thread lists of this site. */
export const CHANGE_CHANNEL = 'toolchat';

/** Looks again, less and less often, while a call's result may turn up without any stream to bring it. */
function pollOpenCalls(conversation: Conversation, turn: Turn): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let awaited = '';
  let polls = 0;

  turn.onIdle = () => {
    clearTimeout(timer);
    const { calls, runningElsewhere } = conversation;
    const running = calls.filter((part) => !isSettled(part) && runningElsewhere.includes(part.toolCallId));
    const unknown = calls.filter((part) => getToolCallInfo(part).outcome === 'unknown');
    const ids = [...running, ...unknown].map((part) => part.toolCallId).join();
    if (ids !== awaited) polls = 0;
    awaited = ids;
    if (!ids || !turn.requests.handler || (running.length === 0 && polls >= POLLS_FOR_LATE_RESULT)) return;
    const poll = (): void => {
      polls++;
      void turn.sync();
    };
    timer = setTimeout(poll, Math.min(FIRST_POLL_MS * 2 ** polls, LONGEST_POLL_MS));
  };

  return () => {
    turn.onIdle = undefined;
    clearTimeout(timer);
  };
}

/** Keeps a chat in step with other tabs, and catches up after sleep or a lost network. Returns its undoing. */
export function watchPage(conversation: Conversation, turn: Turn): (() => void) | undefined {
  if (typeof document === 'undefined') return undefined;

  const stopPolling = pollOpenCalls(conversation, turn);
  const channel = new BroadcastChannel(CHANGE_CHANNEL);
  const catchUp = (): void => {
    if (turn.requests.handler && !document.hidden) void turn.sync();
  };
  const listeners: Array<[EventTarget, string, () => void]> = [
    [document, 'visibilitychange', catchUp],
    [window, 'focus', catchUp],
    [window, 'online', catchUp],
    [window, 'pagehide', () => turn.calls.reportLost()],
  ];

  channel.onmessage = ({ data }) => {
    if (data === conversation.id && turn.requests.handler) void turn.sync();
  };
  turn.requests.onAccepted = () => turn.requests.handler && channel.postMessage(conversation.id);
  for (const [target, type, listener] of listeners) target.addEventListener(type, listener);

  return () => {
    stopPolling();
    turn.requests.onAccepted = undefined;
    channel.close();
    for (const [target, type, listener] of listeners) target.removeEventListener(type, listener);
  };
}
