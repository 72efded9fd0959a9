import { useState, type ReactNode } from 'react';
import { usesHandler } from '#core';
import { useChatContext, useMessageId, type MessageProps } from '#react';
import { iconButton, inspectorLabels, lazyModule, useLabels } from '#ui';

const BRACKETS = 'm7 6-4 4 4 4m6-8 4 4-4 4';

const dialogModule = lazyModule(() => import('./inspector-dialog.js'));

/** Opens the steps of the surrounding reply. The handler must have `inspector: true`. */
export function InspectButton(): ReactNode {
  const labels = useLabels(inspectorLabels);
  const chat = useChatContext();
  const messageId = useMessageId();
  const [isOpen, setIsOpen] = useState(false);
  const dialog = dialogModule.use(isOpen);
  if (!usesHandler(chat.getOptions())) return null;

  return (
    <>
      <button {...iconButton(BRACKETS, labels.inspect)} aria-haspopup="dialog" onClick={() => setIsOpen(true)} />
      {isOpen && dialog && <dialog.InspectorDialog messageId={messageId} onClose={() => setIsOpen(false)} />}
      {isOpen && dialog === null && <span role="alert">{labels.inspectorFailed}</span>}
    </>
  );
}

/** For `components.Actions` of `<Chat>`: the kit's buttons, and under each reply an `<InspectButton>`. */
export function InspectorActions({
  message,
  children,
}: {
  message: Pick<MessageProps['message'], 'role'>;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      {children}
      {message.role === 'assistant' && <InspectButton />}
    </>
  );
}
