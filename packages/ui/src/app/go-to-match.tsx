import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Chat } from '#core';
import { useChatContext, useChatState, useThreadViewport } from '#react';

/** Everything after the match is drawn too, so a match further back than this leaves the thread at its end. */
const MAX_MESSAGES_BACK = 1000;

export interface Match {
  threadId: string;
  messageId: string;
}

/** Loads earlier messages until one is there. A message that is not on the branch gets its own branch shown. */
async function bringIn(chat: Chat, messageId: string, signal: AbortSignal): Promise<boolean> {
  let hasSwitched = false;
  while (!signal.aborted) {
    const { messages, hasOlder, olderError } = chat.getState();
    const index = messages.findIndex(({ id }) => id === messageId);
    if (index >= 0) return messages.length - index <= MAX_MESSAGES_BACK;
    if (olderError || messages.length >= MAX_MESSAGES_BACK) return false;

    if (hasOlder) {
      await chat.loadOlder();
      const hasGrown = chat.getState().messages[0] !== messages[0];
      if (!hasGrown) return false;
    } else {
      if (hasSwitched) return false;
      hasSwitched = true;
      await chat.switchBranch(messageId);
    }
  }
  return false;
}

/** Scrolls to the message that a search found, and marks it for a moment. */
export function GoToMatch({ match }: { match: Match }): ReactNode {
  const chat = useChatContext();
  const isReady = useChatState(({ id, isLoading }) => id === match.threadId && !isLoading);
  const { drawFrom, holdStill } = useThreadViewport();
  const anchor = useRef<HTMLSpanElement>(null);
  const [drawn, setDrawn] = useState<Match>();

  useEffect(() => {
    if (!isReady) return undefined;
    const controller = new AbortController();
    void bringIn(chat, match.messageId, controller.signal).then((isThere) => {
      if (!isThere) return;
      holdStill();
      drawFrom(match.messageId);
      setDrawn(match);
    });
    return () => controller.abort();
  }, [chat, match, isReady, drawFrom, holdStill]);

  useEffect(() => {
    const viewport = anchor.current!.closest('.tc-viewport')!;
    const messages = [...viewport.querySelectorAll<HTMLElement>('[data-message-id]')];
    const message = drawn && messages.find(({ dataset }) => dataset.messageId === drawn.messageId);
    if (!message) return undefined;
    // Not `scrollIntoView`, which would move the app's page too.
    viewport.scrollTop +=
      message.getBoundingClientRect().top - viewport.getBoundingClientRect().top - viewport.clientHeight / 5;
    message.toggleAttribute('data-match', true);
    return () => message.removeAttribute('data-match');
  }, [drawn]);

  return <span ref={anchor} hidden />;
}
