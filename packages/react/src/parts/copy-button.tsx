import { forwardRef, type ReactNode } from 'react';
import { messageText } from '#core';
import { useChatContext } from '../chat-context.js';
import { BaseButton, type ActionButtonProps } from './action-button.js';
import { useMessageId } from './message-context.js';
import { useCopy, type CopyState } from './use-copy.js';

/** The props of `<CopyButton>`. */
export interface CopyButtonProps extends Omit<ActionButtonProps, 'children'> {
  children?: ReactNode | ((state: CopyState) => ReactNode);
}

/** Copies the text of the surrounding message. For two seconds afterwards, its `data-state` is `copied` or `failed`. */
export const CopyButton = /* @__PURE__ */ forwardRef<HTMLButtonElement, CopyButtonProps>(function CopyButton(
  { children, ...props },
  ref,
) {
  const chat = useChatContext();
  const id = useMessageId();
  const { state, copy } = useCopy(() => {
    const { messages, queue } = chat.getState();
    return messageText([...messages, ...queue].find((message) => message.id === id)!);
  });
  return (
    <BaseButton {...props} buttonRef={ref} action={copy} data-state={state}>
      {typeof children === 'function' ? children(state) : children}
    </BaseButton>
  );
});
