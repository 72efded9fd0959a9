import { createContext, useContext, type AriaAttributes, type KeyboardEvent, type RefObject } from 'react';

/** What a `<ComposerMenu>` adds to the input beside it. */
export interface InputExtension {
  /** The draft's text as the input shows it, and back. */
  show: (text: string) => string;
  read: (shown: string) => string;
  aria: AriaAttributes;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** Joins the parts inside a `<Composer>` to its input. */
export interface ComposerField {
  input: RefObject<HTMLTextAreaElement | null>;
  extension: InputExtension | undefined;
  extend: (extension: InputExtension | undefined) => void;
}

export const FieldContext = createContext<ComposerField | undefined>(undefined);

export function useComposerField(part: string): ComposerField {
  const field = useContext(FieldContext);
  if (!field) throw new Error(`<${part}> must be inside a <Composer>.`);
  return field;
}

/** Replaces a range as typing would, so that the caret ends after it and `onChange` runs. */
export function typeInto(input: HTMLTextAreaElement, text: string, start: number, end: number): void {
  input.setRangeText(text, start, end, 'end');
  input.dispatchEvent(new Event('input', { bubbles: true }));
}
