import { useEffect, useState } from 'react';
import { isSettled, toolCallsOf, type ChatState } from '#core';
import { useChatContext } from '../chat-context.js';
import { isReplying } from './selectors.js';

const SILENCE_MS = 10_000;

/** A tool that runs has its own sign of life, and may rightly take long. */
function awaitsModel(state: ChatState): boolean {
  const isWritten = (call: Parameters<typeof isSettled>[0]): boolean =>
    isSettled(call) || call.state === 'input-streaming';
  return isReplying(state) && toolCallsOf(state.messages.at(-1)).every(isWritten);
}

/** Whether a reply is due and nothing of it has arrived for ten seconds. */
export function useIsSilent(): boolean {
  const chat = useChatContext();
  const [isSilent, setIsSilent] = useState(false);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let hasFired = false;
    let heard: unknown;

    function fire(): void {
      hasFired = awaitsModel(chat.getState());
      setIsSilent(hasFired);
    }
    function stop(): void {
      clearTimeout(timer);
      // React may render again even for the same value, and this runs for each delta.
      if (hasFired) setIsSilent(false);
      hasFired = false;
    }
    function listen(): void {
      const state = chat.getState();
      const latest = isReplying(state) ? state.messages.at(-1) : undefined;
      if (latest === heard) return;
      heard = latest;
      stop();
      if (latest) timer = setTimeout(fire, SILENCE_MS);
    }

    const unsubscribe = chat.subscribe(listen);
    listen();
    return () => {
      unsubscribe();
      stop();
    };
  }, [chat]);

  return isSilent;
}
