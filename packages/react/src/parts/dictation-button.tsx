import { forwardRef, useEffect, useRef, useState } from 'react';
import { BaseButton, type ActionButtonProps } from './action-button.js';
import { useComposerField } from './composer-field.js';
import { dictate, recognitionClass, type Dictation } from './dictate.js';
import { isComposing, useIsHydrated } from './dom.js';
import { useDraftStore } from './draft.js';

/** The props of `<DictationButton>`. */
export interface DictationButtonProps extends ActionButtonProps {
  /** The language that is spoken, such as `en-GB`. By default it is the page's. */
  language?: string | undefined;
  /** Gets the browser's code for a failure, such as `not-allowed`, `audio-capture`, `no-speech` or `network`. */
  onFailure?: (code: string) => void;
}

/** Turns dictation on and off, and draws nothing in a browser without it. The browser may send the audio to its vendor. */
export const DictationButton = /* @__PURE__ */ forwardRef<HTMLButtonElement, DictationButtonProps>(
  function DictationButton({ language, onFailure, ...props }, ref) {
    const { input } = useComposerField('DictationButton');
    const draft = useDraftStore();
    const dictation = useRef<Dictation>(undefined);
    const [isListening, setIsListening] = useState(false);

    // The microphone never stays on in a thread that has been left.
    useEffect(() => () => dictation.current?.cancel(), [draft]);

    function stop(): void {
      setIsListening(false);
      dictation.current?.stop();
    }

    useEffect(() => {
      const form = input.current?.form;
      if (!isListening || !form) return undefined;
      function stopOnEscape(event: KeyboardEvent): void {
        if (event.key !== 'Escape' || isComposing(event)) return;
        event.preventDefault();
        event.stopPropagation();
        stop();
      }
      form.addEventListener('keydown', stopOnEscape);
      return () => form.removeEventListener('keydown', stopOnEscape);
    }, [input, isListening]);

    function start(): void {
      dictation.current?.cancel();
      if (!input.current) return;
      setIsListening(true);
      dictation.current = dictate(input.current, draft, {
        language,
        onEnd(error) {
          dictation.current = undefined;
          setIsListening(false);
          if (error) onFailure?.(error);
        },
      });
    }

    if (!useIsHydrated() || !recognitionClass()) return null;
    return <BaseButton {...props} buttonRef={ref} aria-pressed={isListening} action={isListening ? stop : start} />;
  },
);
