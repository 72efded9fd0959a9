import { useEffect, useRef, useState } from 'react';
import type { MentionOption, MentionSource } from './types.js';

const TIMEOUT_MS = 10_000;

export interface MentionSearch {
  state: 'loading' | 'done' | 'failed';
  /** While it is loading, those of the last query. */
  options: readonly MentionOption[];
}

interface Answer extends MentionSearch {
  query: string;
}

/** A name may have spaces for as long as it matches. Before any answer, it is given two words. */
function isSentence(query: string, answer: Answer | undefined): boolean {
  if (!answer) return /\s.*\s/.test(query);
  return /\s/.test(query) && answer.options.length === 0 && query.startsWith(answer.query);
}

/** Asks the source for each query. It gives nothing once the words after an `@` have turned out to be a sentence. */
export function useMentionSearch(
  source: MentionSource | undefined,
  query: string | undefined,
): MentionSearch | undefined {
  const [answer, setAnswer] = useState<Answer>();
  if (query === undefined && answer) setAnswer(undefined);
  const asked = query && isSentence(query, answer) ? undefined : query;

  const latestSource = useRef(source);
  useEffect(() => {
    latestSource.current = source;
  });

  useEffect(() => {
    if (asked === undefined) return undefined;
    const controller = new AbortController();
    const { signal } = controller;

    function settle(search: MentionSearch): void {
      clearTimeout(timer);
      if (!signal.aborted) setAnswer({ ...search, query: asked! });
    }
    const timer = setTimeout(() => {
      settle({ state: 'failed', options: [] });
      controller.abort();
    }, TIMEOUT_MS);

    async function search(): Promise<void> {
      try {
        settle({ state: 'done', options: [...((await latestSource.current?.(asked!, { signal })) ?? [])] });
      } catch (error) {
        if (!signal.aborted) console.error('toolchat: `mentions` failed.', error);
        settle({ state: 'failed', options: [] });
      }
    }
    void search();

    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [asked]);

  if (asked === undefined) return undefined;
  return answer?.query === asked ? answer : { state: 'loading', options: answer?.options ?? [] };
}
