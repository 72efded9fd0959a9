import { forwardRef, useEffect, useState, type ComponentPropsWithoutRef } from 'react';
import { awaitsOutput, getToolName, messageText, toolCallsOf, type ChatState } from '#core';
import { useChatContext, useChatState } from '../chat-context.js';
import { isReplying } from './selectors.js';

/** What a screen reader is told. */
export interface AnnouncerLabels {
  announceReplying: string;
  announceReply: (text: string) => string;
  announceApproval: (toolTitles: string[]) => string;
  /** The name of a tool that has no title. */
  toolTitle: (toolName: string) => string;
  announceQuestion: string;
}

export const announcerLabels: AnnouncerLabels = {
  announceReplying: 'The assistant is replying',
  announceReply: (text) => `The assistant said: ${text}`,
  announceApproval: (toolTitles) => `Approval needed: ${toolTitles.join(', ')}`,
  toolTitle: (toolName) => toolName,
  announceQuestion: 'The assistant is waiting for your answer',
};

/** Nobody can pause or review an announcement, so the rest of a long reply is left to be read in the thread. */
const MAX_SPOKEN_LENGTH = 2000;
/** After this the reply is only in the thread, so that someone browsing the page does not meet it twice. */
const CLEAR_AFTER_MS = 10_000;

function statusText(state: ChatState, labels: AnnouncerLabels): string {
  if (isReplying(state)) return labels.announceReplying;
  const calls = toolCallsOf(state.messages.at(-1));
  const approvals = calls.filter((call) => call.state === 'approval-requested');
  if (approvals.length > 0)
    return labels.announceApproval(approvals.map((call) => call.title ?? labels.toolTitle(getToolName(call))));
  const isAsking = calls.some((call) => awaitsOutput(call) && !state.runningCalls.includes(call.toolCallId));
  return isAsking ? labels.announceQuestion : '';
}

/** Drops the commonest markdown marks, which a screen reader would spell out. */
function spoken(markdown: string): string {
  const text = markdown
    .slice(0, MAX_SPOKEN_LENGTH)
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/^(#+ |> |```.*|[-|: ]{3,}$)|\*\*|`/gm, '')
    .trim();
  return markdown.length > MAX_SPOKEN_LENGTH ? `${text}…` : text;
}

/** The text of the reply that has just ended. Of a reply that goes on after a tool, only what is new. */
function useFinishedText(): string {
  const chat = useChatContext();
  const [text, setText] = useState('');

  useEffect(() => {
    let before = chat.getState();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let known = before.messages.at(-1);

    const unsubscribe = chat.subscribe(() => {
      const state = chat.getState();
      const wasReplying = isReplying(before);
      before = state;
      if (isReplying(state)) {
        if (!wasReplying) setText('');
        return;
      }
      const last = state.messages.at(-1);
      if (wasReplying && last?.role === 'assistant') {
        setText(spoken(messageText(last).slice(known?.id === last.id ? messageText(known).length : 0)));
        clearTimeout(timer);
        timer = setTimeout(setText, CLEAR_AFTER_MS, '');
      }
      known = last;
    });

    return () => {
      unsubscribe();
      clearTimeout(timer);
      setText('');
    };
  }, [chat]);

  return text;
}

/** The props of `<Announcer>`. */
export interface AnnouncerProps extends ComponentPropsWithoutRef<'div'> {
  labels?: Partial<AnnouncerLabels>;
}

/** Tells screen readers the status, each finished reply and each approval, and never tokens. Hide it visually. */
export const Announcer = /* @__PURE__ */ forwardRef<HTMLDivElement, AnnouncerProps>(function Announcer(
  { labels: replaced, ...props },
  ref,
) {
  const labels = { ...announcerLabels, ...replaced };
  const status = useChatState((state) => statusText(state, labels));
  const reply = useFinishedText();

  return (
    <div {...props} ref={ref}>
      <div aria-live="polite" aria-atomic="true">
        {reply && labels.announceReply(reply)}
      </div>
      <div role="status">{status}</div>
    </div>
  );
});
