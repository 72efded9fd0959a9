import { useEffect, useState, type RefObject } from 'react';
import { useDraft } from '../draft.js';

/** An `@` or a `/`, and what has been typed between it and the caret. */
export interface Trigger {
  kind: 'mention' | 'command';
  start: number;
  query: string;
}

const MAX_QUERY_LENGTH = 40;
// An input method gives the full-width signs. Inside a word or a path, `@` is part of an address.
const COMMAND = /^[/／]([^\s/]*)$/;
const MENTION = /(?<![\w.+/@-])[@＠]((?:[^\s@＠][^\n@＠]*)?)$/;
const CARET_EVENTS = ['keyup', 'click', 'focus', 'blur'];

function triggerIn(input: HTMLTextAreaElement): Trigger | undefined {
  const { value, selectionStart: caret, selectionEnd } = input;
  if (!input.matches(':focus') || caret !== selectionEnd) return undefined;
  const before = value.slice(0, caret);
  const command = COMMAND.exec(before)?.[1];
  if (command !== undefined) return { kind: 'command', start: 0, query: command };
  const query = MENTION.exec(before)?.[1];
  if (query === undefined || query.length > MAX_QUERY_LENGTH) return undefined;
  return { kind: 'mention', start: caret - query.length - 1, query };
}

/** The trigger at the input's caret, while it has the focus. */
export function useTrigger(input: RefObject<HTMLTextAreaElement | null>): Trigger | undefined {
  const text = useDraft((draft) => draft.text);
  const [trigger, setTrigger] = useState<Trigger>();

  useEffect(() => {
    const element = input.current;
    if (!element) return undefined;
    const update = (): void => setTrigger(triggerIn(element));
    update();
    for (const type of CARET_EVENTS) element.addEventListener(type, update);
    return () => {
      for (const type of CARET_EVENTS) element.removeEventListener(type, update);
    };
  }, [input, text]);

  return trigger;
}
