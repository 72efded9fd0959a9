import { useContext } from 'react';
import { ownValue } from '#core';
import { useChatContext, useChatState } from '../chat-context.js';
import { createActionButton, type Action } from './action-button.js';
import { useMessageId } from './message-context.js';
import { isReplying } from './selectors.js';
import { ViewportContext } from './thread-viewport.js';

/** Which version of the surrounding message is shown, counted from 1, and how many there are. */
export function useBranch(): { number: number; count: number } {
  const id = useMessageId();
  const number = useChatState(({ branches }) => (ownValue(branches, id)?.indexOf(id) ?? 0) + 1);
  const count = useChatState(({ branches }) => ownValue(branches, id)?.length ?? 1);
  return { number, count };
}

function useSwitch(step: number): Action | undefined {
  const chat = useChatContext();
  const id = useMessageId();
  const viewport = useContext(ViewportContext);
  const target = useChatState((state) => {
    const versions = ownValue(state.branches, id);
    return isReplying(state) ? undefined : versions?.[versions.indexOf(id) + step];
  });
  if (target === undefined) return undefined;
  return () => {
    viewport?.holdStill();
    return chat.switchBranch(target);
  };
}

/** Shows the version before the surrounding message. */
export const PreviousBranchButton = /* @__PURE__ */ createActionButton('PreviousBranchButton', function usePrevious() {
  return useSwitch(-1);
});

/** Shows the version after the surrounding message. */
export const NextBranchButton = /* @__PURE__ */ createActionButton('NextBranchButton', function useNext() {
  return useSwitch(1);
});
