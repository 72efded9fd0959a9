import { typeInto } from './composer-field.js';
import type { DraftStore } from './draft.js';

/** The part of the Web Speech API that is used, which TypeScript's DOM types leave out. */
interface Recognition {
  lang: string;
  continuous: boolean;
  interimResults: boolean;
  onresult: ((event: { results: ArrayLike<ArrayLike<{ transcript: string }>> }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start: () => void;
  stop: () => void;
  abort: () => void;
}

export function recognitionClass(): (new () => Recognition) | undefined {
  const browser = globalThis as { [Name in 'SpeechRecognition' | 'webkitSpeechRecognition']?: new () => Recognition };
  return browser.SpeechRecognition ?? browser.webkitSpeechRecognition;
}

export interface Dictation {
  /** Stops listening. What has been said is still written. */
  stop: () => void;
  /** Stops listening and writing. */
  cancel: () => void;
}

interface DictateOptions {
  language: string | undefined;
  onEnd: (error?: string) => void;
}

const NEEDS_NO_SPACE = /[\s\p{sc=Han}\p{sc=Thai}\u3001-\u30FF\uFF01-\uFF65]|^$/u;

/** Writes speech at the input's caret, and corrects it as the browser hears more. */
export function dictate(input: HTMLTextAreaElement, draft: DraftStore, { language, onEnd }: DictateOptions): Dictation {
  const recognition = new (recognitionClass()!)();
  const start = input.selectionEnd;
  const [spaceBefore, spaceAfter] = [start - 1, start].map((index) =>
    NEEDS_NO_SPACE.test(input.value.charAt(index)) ? '' : ' ',
  );
  let written = '';
  let isWriting = false;
  let draftText = draft.get().text;

  function end(error?: string): void {
    recognition.onresult = recognition.onerror = recognition.onend = null;
    recognition.abort();
    unsubscribe();
    onEnd(error);
  }

  // Once the person types or sends, a late correction would overwrite their words or start the next message.
  const unsubscribe = draft.subscribe(() => {
    if (isWriting) draftText = draft.get().text;
    else if (draft.get().text !== draftText) end();
  });

  recognition.onresult = ({ results }) => {
    const speech = Array.from(results, (result) => result[0]?.transcript ?? '')
      .join('')
      .trim();
    const text = speech && `${spaceBefore}${speech}${spaceAfter}`;
    isWriting = true;
    typeInto(input, text, start, start + written.length);
    isWriting = false;
    written = text;
  };
  recognition.onerror = ({ error }) => end(error === 'aborted' ? undefined : error);
  recognition.onend = () => end();
  recognition.lang = language ?? input.closest('[lang]')?.getAttribute('lang') ?? navigator.language;
  recognition.continuous = true;
  recognition.interimResults = true;
  recognition.start();

  return { stop: () => recognition.stop(), cancel: () => end() };
}
