import { useRef, type ReactNode } from 'react';
import { ownValue } from '#core';
import { NextBranchButton, PreviousBranchButton, useBranch, useBrowserLayoutEffect, useChatState } from '#react';
import { iconButton, NEXT, PREVIOUS } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import { useLabels } from '../settings.js';

/** Switching replaces the message, buttons and all. Within that one commit, this hands the focus to the new ones. */
let handover: { firstVersion: string; buttonIndex: number } | undefined;

/** The switch between the versions of a message, if it has several. */
export function Branches({ id }: { id: string }): ReactNode {
  const firstVersion = useChatState(({ branches }) => ownValue(branches, id)?.[0]);
  return firstVersion !== undefined && <Switcher firstVersion={firstVersion} />;
}

function Switcher({ firstVersion }: { firstVersion: string }): ReactNode {
  const labels = useLabels(threadLabels);
  const { number, count } = useBranch();
  const element = useRef<HTMLDivElement>(null);

  useBrowserLayoutEffect(() => {
    const buttons = [...element.current!.querySelectorAll('button')];
    if (handover?.firstVersion === firstVersion) {
      [buttons[handover.buttonIndex]!, ...buttons].find((button) => !button.disabled)?.focus();
    }
    return () => {
      const buttonIndex = buttons.findIndex((button) => button === document.activeElement);
      if (buttonIndex < 0) return;
      handover = { firstVersion, buttonIndex };
      queueMicrotask(() => (handover = undefined));
    };
  }, [firstVersion]);

  return (
    <div ref={element} className="tc-branches" role="group" aria-label={labels.version(number, count)}>
      <PreviousBranchButton {...iconButton(PREVIOUS, labels.previousVersion)} />
      <bdi>{labels.version(number, count)}</bdi>
      <NextBranchButton {...iconButton(NEXT, labels.nextVersion)} />
    </div>
  );
}
