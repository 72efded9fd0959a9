import { useEffect, useState, type ReactNode } from 'react';
import {
  asChatError,
  callHandler,
  inTime,
  readJson,
  threadPath,
  toolCallsOf,
  type ChatError,
  type Inspection,
  type UIMessage,
} from '#core';
import { useChatContext, useChatState } from '#react';
import { CROSS, iconButton, inspectorLabels, useLabels, useModal } from '#ui';
import { Step } from './step.js';

type Loaded = Partial<Inspection> & { error?: ChatError };

/** Loads a reply's steps, and again when the chat's status changes or the reply gains a part. */
function useSteps(messageId: string, reply: UIMessage | undefined): Loaded {
  const chat = useChatContext();
  const status = useChatState((state) => state.status);
  const partCount = reply?.parts.length;
  const [loaded, setLoaded] = useState<Loaded>({});

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const path = `${threadPath(chat.getState().id ?? '')}/messages${threadPath(messageId)}/steps`;
    void inTime(callHandler(chat.getOptions(), path, { signal }).then(readJson<Inspection>))
      .catch((error: unknown) => ({ error: asChatError(error) }))
      .then((result) => signal.aborted || setLoaded(result));
    return () => controller.abort();
  }, [chat, messageId, status, partCount]);
  return loaded;
}

export function InspectorDialog({ messageId, onClose }: { messageId: string; onClose: () => void }): ReactNode {
  const labels = useLabels(inspectorLabels);
  const dialog = useModal();
  const reply = useChatState(({ messages }) => messages.findLast(({ id }) => id === messageId));
  const { steps, error } = useSteps(messageId, reply);

  return (
    <dialog
      ref={dialog}
      className="tc-inspector"
      aria-label={labels.inspector}
      onClose={onClose}
      // Escape is for this dialog alone, and not for a popup around the chat.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div className="tc-inspector-bar">
        <h2 className="tc-inspector-title">{labels.inspector}</h2>
        <button {...iconButton(CROSS, labels.closeInspector)} onClick={() => dialog.current?.close()} />
      </div>
      {!steps?.length && (
        <p className="tc-inspector-note" role="status">
          {error?.message ?? (steps ? labels.noSteps : labels.inspectorLoading)}
        </p>
      )}
      {steps?.map((step, index) => (
        <Step key={step.id} step={step} number={index + 1} parts={toolCallsOf(reply)} />
      ))}
    </dialog>
  );
}
