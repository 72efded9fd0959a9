import { forwardRef, useEffect, useState, type ComponentPropsWithoutRef } from 'react';
import { getToolName, messageText, toolCallsOf, whoActs, type ChatState, type ReplyEnd } from '#core';
import { useChatContext, useChatState } from '../chat-context.js';
import { awaitedFromPerson, isReplying } from './selectors.js';
import { useIsSilent } from './use-is-silent.js';

/** What a screen reader is told. */
export interface AnnouncerLabels {
  announceReplying: string;
  announceReply: (text: string) => string;
  announceApproval: (toolTitles: string[]) => string;
  /** The name of a tool that has no title. */
  toolTitle: (toolName: string) => string;
  announceQuestion: string;
  /** Nothing of the reply has arrived for some seconds. */
  stillWaiting: string;
  /** How a reply ended, if not well. */
  replyEnd: Record<ReplyEnd, string>;
}

export const announcerLabels: AnnouncerLabels = {
  announceReplying: 'The assistant is replying',
  announceReply: (text) => `The assistant said: ${text}`,
  announceApproval: (toolTitles) => `Approval needed: ${toolTitles.join(', ')}`,
  toolTitle: (toolName) => toolName,
  announceQuestion: 'The assistant is waiting for your answer',
  stillWaiting: 'This is taking longer than usual',
  replyEnd: {
    stopped: 'This reply was stopped.',
    length: 'This reply was cut off at the length limit.',
    refused: 'The assistant declined to answer.',
    empty: 'The assistant gave no answer.',
    'max-steps': 'This reply reached its limit of steps before it was done.',
    failed: 'This reply failed before it was done.',
  },
};

/** Nobody can pause or review an announcement, so the rest of a long reply is left to be read in the thread. */
const MAX_SPOKEN_LENGTH = 2000;
/** After this the reply is only in the thread, so that someone browsing the page does not meet it twice. */
const CLEAR_AFTER_MS = 10_000;

function statusText(state: ChatState, labels: AnnouncerLabels): string {
  if (isReplying(state)) return labels.announceReplying;
  const awaited = awaitedFromPerson(state);
  if (awaited !== 'approval') return awaited ? labels.announceQuestion : '';
  const approvals = toolCallsOf(state.messages.at(-1)).filter((call) => whoActs(call) === 'person');
  return labels.announceApproval(approvals.map((call) => call.title ?? labels.toolTitle(getToolName(call))));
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

/** The id and text of the reply that has just ended. Of a reply that goes on after a tool, only what is new. */
function useEndedReply(): { id: string; text: string } | undefined {
  const chat = useChatContext();
  const [ended, setEnded] = useState<{ id: string; text: string }>();

  useEffect(() => {
    let before = chat.getState();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let known = before.messages.at(-1);

    const unsubscribe = chat.subscribe(() => {
      const state = chat.getState();
      const wasReplying = isReplying(before);
      before = state;
      if (isReplying(state)) {
        if (!wasReplying) setEnded(undefined);
        return;
      }
      const last = state.messages.at(-1);
      if (wasReplying && last?.role === 'assistant') {
        const text = spoken(messageText(last).slice(known?.id === last.id ? messageText(known).length : 0));
        setEnded({ id: last.id, text });
        clearTimeout(timer);
        timer = setTimeout(setEnded, CLEAR_AFTER_MS, undefined);
      }
      known = last;
    });

    return () => {
      unsubscribe();
      clearTimeout(timer);
      setEnded(undefined);
    };
  }, [chat]);

  return ended;
}

/** The props of `<Announcer>`. */
export interface AnnouncerProps extends ComponentPropsWithoutRef<'div'> {
  labels?: Partial<AnnouncerLabels>;
}

/** Tells screen readers the status, each reply and how it ended, and each approval, and never tokens. Hide it visually. */
export const Announcer = /* @__PURE__ */ forwardRef<HTMLDivElement, AnnouncerProps>(function Announcer(
  { labels: replaced, ...props },
  ref,
) {
  const labels = { ...announcerLabels, ...replaced };
  const status = useChatState((state) => statusText(state, labels));
  const isSilent = useIsSilent();
  const reply = useEndedReply();
  // The server's word on a stop can come after the stream has ended.
  const end = useChatState(({ messages }) =>
    messages.at(-1)?.id === reply?.id ? messages.at(-1)?.info?.end : undefined,
  );

  return (
    <div {...props} ref={ref}>
      <div aria-live="polite" aria-atomic="true">
        {[end && labels.replyEnd[end], reply?.text && labels.announceReply(reply.text)].filter(Boolean).join(' ')}
      </div>
      <div role="status">{isSilent ? labels.stillWaiting : status}</div>
    </div>
  );
});
