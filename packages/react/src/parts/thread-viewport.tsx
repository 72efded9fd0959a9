import {
  createContext,
  forwardRef,
  useCallback,
  useContext,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
} from 'react';
import { ChatError, type ChatState } from '#core';
import { useChatContext, useChatState } from '../chat-context.js';
import { forgetAnsweredCalls } from './call-memory.js';
import { flag, useBrowserLayoutEffect } from './dom.js';
import { HoldPlace } from './hold-place.js';
import { batchStart, earlierOf, shownVersion, trimmedFirstId, windowStart } from './message-window.js';
import { followScroll, type ScrollFollower } from './scroll-follower.js';

/** What `useThreadViewport` gives. */
export interface ThreadViewportState {
  /** The id of the oldest message in the page. */
  firstId: string | undefined;
  /** Whether there are messages before it, in memory or on the server. */
  hasOlder: boolean;
  /** Whether the person has scrolled away from the newest message. */
  isAway: boolean;
  showOlder: () => void;
  scrollToNewest: () => void;
  /** Stops following the newest message, so that the view stays where it is. */
  holdStill: () => void;
  /** Puts a message of `messages` in the page, with all that follow it. */
  drawFrom: (messageId: string) => void;
}

export const ViewportContext = createContext<ThreadViewportState | undefined>(undefined);

/** The scrolling of the surrounding `<ThreadViewport>`. */
export function useThreadViewport(): ThreadViewportState {
  const viewport = useContext(ViewportContext);
  if (!viewport) throw new ChatError('misuse', 'This part or hook must be inside <ThreadViewport>.');
  return viewport;
}

/** The message that the person has just sent or queued. */
function justSentId({ queue, messages, status }: ChatState): string | undefined {
  const last = messages.at(-1);
  return queue.at(-1)?.id ?? (status === 'submitted' && last?.role === 'user' ? last.id : undefined);
}

/**
 * The scroller of a thread; give it a height and `overflow-y: auto`. It follows a reply until the
 * person scrolls up, and brings in older messages as they near the top.
 */
export const ThreadViewport = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function ThreadViewport({ children, ...props }, ref) {
    const chat = useChatContext();
    const element = useRef<HTMLDivElement>(null);
    const follower = useRef<ScrollFollower>(undefined);
    const onMove = useRef<() => void>(undefined);
    useImperativeHandle(ref, () => element.current!, []);

    const [isAway, setIsAway] = useState(false);
    const [wantedId, setWantedId] = useState<string>();
    const firstId = useChatState(
      (state) => state.messages[windowStart(state.messages, shownVersion(state, wantedId))]?.id,
    );
    const hasHidden = useChatState(({ messages }) => messages[0]?.id !== firstId);
    const hasUnloaded = useChatState((state) => state.hasOlder && !state.isLoading);
    // After a failure only the person asks again.
    const mayLoad = useChatState((state) => !state.olderError) && hasUnloaded;
    const sentId = useChatState(justSentId);

    // Once chosen, the first message stays, so that new ones push nothing out from under a reader.
    if (wantedId !== firstId) setWantedId(firstId);

    const showOlder = useCallback(() => {
      const { messages, hasOlder } = chat.getState();
      const start = windowStart(messages, firstId);
      if (start > 0) setWantedId(messages[batchStart(messages, start)]?.id);
      else if (hasOlder) void chat.loadOlder();
    }, [chat, firstId]);

    useBrowserLayoutEffect(() => {
      let wasAway: boolean | undefined;
      const current = followScroll(element.current!, (away) => {
        // React may render again even for the same value.
        if (away !== wasAway) setIsAway(away);
        wasAway = away;
        onMove.current?.();
      });
      follower.current = current;
      current.follow();
      return current.disconnect;
    }, [chat]);

    useEffect(() => chat.subscribe(() => follower.current?.expectGrowth()), [chat]);
    useEffect(() => chat.subscribe(() => forgetAnsweredCalls(chat)), [chat]);

    useBrowserLayoutEffect(() => {
      if (!sentId) return;
      follower.current?.follow();
      setWantedId((id) => trimmedFirstId(chat.getState().messages, id));
    }, [chat, sentId]);

    useBrowserLayoutEffect(() => {
      if (!hasHidden && !mayLoad) return undefined;
      let timer: ReturnType<typeof setTimeout> | undefined;
      // A thread that is not drawn yet is short for that reason alone.
      const wantsOlder = (): unknown =>
        follower.current?.isNearStart() && element.current?.querySelector('[data-messages]');
      // Every move is checked, since a quick reader can be back at the top before it was seen that they had left.
      onMove.current = () => {
        clearTimeout(timer);
        // One batch a task. By then the last batch may have been enough.
        if (wantsOlder()) timer = setTimeout(() => wantsOlder() && showOlder());
      };
      onMove.current();
      return () => {
        onMove.current = undefined;
        clearTimeout(timer);
      };
    }, [hasHidden, mayLoad, showOlder]);

    const moves = useMemo(
      () => ({
        scrollToNewest: () => follower.current?.follow(),
        holdStill: () => follower.current?.hold(),
        drawFrom: (id: string) => setWantedId((current) => earlierOf(chat.getState().messages, current, id)),
      }),
      [chat],
    );
    const hasOlder = hasHidden || hasUnloaded;
    const state = useMemo(
      () => ({ firstId, hasOlder, isAway, showOlder, ...moves }),
      [firstId, hasOlder, isAway, showOlder, moves],
    );

    return (
      <div role="group" tabIndex={0} data-away={flag(isAway)} {...props} ref={element}>
        <div data-content="">
          <HoldPlace firstId={firstId} viewport={element}>
            <ViewportContext.Provider value={state}>{children}</ViewportContext.Provider>
          </HoldPlace>
        </div>
      </div>
    );
  },
);
