import { useEffect, useInsertionEffect, useRef, useState, type ReactNode } from 'react';
import { getToolCallInfo, toolCallsOf, whoActs, type AnyToolUIPart, type UIMessage } from '#core';
import { useChatContext } from '#react';
import { useLabels } from '../settings.js';
import { statusOf, titleOf } from '../tools/describe-call.js';
import { toolLabels } from '../tools/labels.js';
import { isLaterCall, useApprovalWords } from './describe-approval.js';
import { laterLabels } from './labels.js';

/** After this the news is only in the thread, so that someone browsing the page does not meet it twice. */
const CLEAR_AFTER_MS = 10_000;

/** What to say of a call as it now stands. Progress is left out, since it would never stop talking. */
function useDescribeCall(): (part: AnyToolUIPart) => string {
  const labels = { ...useLabels(toolLabels), ...useLabels(laterLabels) };
  const { standing } = useApprovalWords();

  return (part) => {
    const status = statusOf(part, { ui: undefined, live: true, running: false });
    const isWaiting = whoActs(part) === 'approvers';
    const news = [
      standing(part),
      isWaiting && getToolCallInfo(part).edit && labels.inputEdited,
      status === 'denied' && part.approval?.reason,
      !isWaiting && status !== 'denied' && labels.toolStatus[status === 'approved' ? 'done' : status],
    ];
    return labels.announceCall(titleOf(part, labels), news.filter(Boolean).join(' '));
  };
}

/** The calls that have moved on. A message that is new counts only at the end of a thread that was on screen. */
function newsBetween(before: UIMessage[], after: UIMessage[], describe: (part: AnyToolUIPart) => string): string[] {
  return after.flatMap((message, index) => {
    const calls = message === before[index] ? [] : toolCallsOf(message).filter(isLaterCall);
    if (calls.length === 0) return [];
    const earlier = before.findLast(({ id }) => id === message.id);
    if (!earlier && (before.length === 0 || index < after.length - 1)) return [];
    const known = new Map(toolCallsOf(earlier).map((part) => [part.toolCallId, part]));
    return calls.flatMap((part) => {
      const old = known.get(part.toolCallId);
      const isSame = old === part || (old && isLaterCall(old) && describe(old) === describe(part));
      return isSame ? [] : describe(part);
    });
  });
}

/** Tells screen readers what becomes of calls that wait for other people or for the app, wherever they are in the thread. */
export function LaterAnnouncer(): ReactNode {
  const chat = useChatContext();
  const describe = useDescribeCall();
  const latest = useRef(describe);
  useInsertionEffect(() => void (latest.current = describe));
  const [text, setText] = useState('');

  useEffect(() => {
    let before = chat.getState().messages;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = chat.subscribe(() => {
      const { messages } = chat.getState();
      const news = messages === before ? [] : newsBetween(before, messages, latest.current);
      before = messages;
      if (news.length === 0) return;
      setText(news.join(' '));
      clearTimeout(timer);
      timer = setTimeout(setText, CLEAR_AFTER_MS, '');
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
      setText('');
    };
  }, [chat]);

  return (
    <div className="tc-unseen" data-announces="calls" aria-live="polite" aria-atomic="true">
      {text}
    </div>
  );
}
