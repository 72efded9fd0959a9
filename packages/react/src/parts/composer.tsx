import {
  forwardRef,
  useContext,
  useImperativeHandle,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
  type KeyboardEvent,
  type SyntheticEvent,
} from 'react';
import { isFinalRefusal, type UIMessage } from '#core';
import { useChatContext } from '../chat-context.js';
import { FieldContext, type InputExtension } from './composer-field.js';
import { composeHandlers, isComposing, isTouchDevice, useBrowserLayoutEffect, useIsHydrated } from './dom.js';
import {
  chatDraft,
  createDraftStore,
  DraftContext,
  EMPTY_DRAFT,
  isSendable,
  useDraft,
  useDraftStore,
  withdrawToDraft,
  withMessage,
} from './draft.js';
import { keepDraft } from './keep-draft.js';
import { failedMessageId } from './selectors.js';

/** The props of `<Composer>`. */
export interface ComposerProps extends ComponentPropsWithoutRef<'form'> {
  /** Makes this the form that edits a sent message. */
  editing?: UIMessage;
  /** Called once the message has been handed to the chat. */
  onSent?: () => void;
}

/** The form that sends the draft, or queues it during a reply. Each thread keeps its draft for the tab. */
export const Composer = /* @__PURE__ */ forwardRef<HTMLFormElement, ComposerProps>(function Composer(
  { editing, onSent, onSubmit, ...props },
  ref,
) {
  const chat = useChatContext();
  const [editDraft] = useState(() => editing && createDraftStore(withMessage(EMPTY_DRAFT, editing)));
  const store = editDraft ?? chatDraft(chat);
  const input = useRef<HTMLTextAreaElement>(null);
  const [extension, extend] = useState<InputExtension>();
  useBrowserLayoutEffect(() => (editDraft ? undefined : keepDraft(chat)), [chat, editDraft]);

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isSendable(store.get())) return;
    const { text, files, replaces } = store.get();
    store.update(EMPTY_DRAFT);
    // A refused message gives way to the next, so its words go back to the composer.
    const state = chat.getState();
    const failedId = failedMessageId(state);
    if (failedId && isFinalRefusal(state.error)) withdrawToDraft(chat, failedId);
    void chat.sendMessage({
      // Leading spaces stay: they may be the indentation of pasted code.
      text: text.trimEnd() || undefined,
      files,
      messageId: editing?.id ?? replaces,
      metadata: editing?.metadata,
    });
    onSent?.();
  }

  return (
    <DraftContext.Provider value={store}>
      <FieldContext.Provider value={{ input, extension, extend }}>
        <form {...props} ref={ref} onSubmit={composeHandlers(onSubmit, send)} />
      </FieldContext.Provider>
    </DraftContext.Provider>
  );
});

/** The props of `<ComposerInput>`. */
export interface ComposerInputProps extends Omit<ComponentPropsWithoutRef<'textarea'>, 'value' | 'defaultValue'> {
  /** Whether Enter sends. By default it does, except on a touch screen. Ctrl or Cmd with Enter always sends. */
  sendOnEnter?: boolean;
}

/** The text of the draft. The Enter that confirms an input method's candidate sends nothing. */
export const ComposerInput = /* @__PURE__ */ forwardRef<HTMLTextAreaElement, ComposerInputProps>(function ComposerInput(
  { sendOnEnter, onChange, onKeyDown, ...props },
  ref,
) {
  const store = useDraftStore();
  const text = useDraft((draft) => draft.text);
  const element = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => element.current!, []);
  const { input, extension } = useContext(FieldContext) ?? {};
  useImperativeHandle(input, () => element.current!, []);

  // What was typed into a server-rendered page is held until hydration has settled which thread this is.
  const isHydrated = useIsHydrated();
  const typedEarly = useRef('');
  useBrowserLayoutEffect(() => {
    if (isHydrated && typedEarly.current) store.update({ text: typedEarly.current });
    typedEarly.current = isHydrated ? '' : typedEarly.current || element.current!.value;
  }, [isHydrated, store]);

  function handleKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.key !== 'Enter' || event.shiftKey || isComposing(event.nativeEvent)) return;
    if (!(event.ctrlKey || event.metaKey || (sendOnEnter ?? !isTouchDevice()))) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }

  return (
    <textarea
      aria-label="Message"
      dir="auto"
      rows={1}
      {...extension?.aria}
      {...props}
      ref={element}
      value={extension?.show(text) ?? text}
      onChange={composeHandlers(onChange, ({ target: { value } }) =>
        store.update({ text: extension?.read(value) ?? value }),
      )}
      onKeyDown={composeHandlers(onKeyDown, composeHandlers(extension?.onKeyDown, handleKeyDown))}
    />
  );
});
