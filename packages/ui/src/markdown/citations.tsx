import { useContext, type ReactNode } from 'react';
import type { Citation } from '#core';
import { useLabels } from '../settings.js';
import { markdownLabels } from './labels.js';
import { linkProps } from './link-props.js';
import { SourcesContext, type NumberedSource } from './options.js';

/** Numbers each source by its first citation, and gives the offset of each mark. One with no offset goes last. */
export function placeCitations(citations: readonly Citation[]): { sources: NumberedSource[]; offsets: number[] } {
  const numbers = new Map<string, number>();
  const places = new Map<string, NumberedSource & { offset: number }>();
  for (const { source, endIndex } of citations) {
    const key = source.sourceType === 'url' ? source.url : source.id;
    const number = numbers.get(key) ?? numbers.size + 1;
    const offset = Math.max(0, endIndex ?? Number.MAX_SAFE_INTEGER);
    numbers.set(key, number);
    places.set(`${number} ${offset}`, { number, source, offset });
  }
  const sources = [...places.values()];
  return { sources, offsets: sources.map(({ offset }) => offset) };
}

/** The number is drawn by the stylesheet, so that it stays out of copied text. */
export function CitationMark({ index }: { index: number }): ReactNode {
  const labels = useLabels(markdownLabels);
  const cited = useContext(SourcesContext)[index];
  if (!cited) return null;

  const { number, source } = cited;
  const link = source.sourceType === 'url' ? linkProps(source) : undefined;
  const shared = {
    className: 'tc-citation',
    'data-number': number,
    'aria-label': labels.citation(number, source.title ?? link?.href ?? ''),
  };
  return link ? <a {...shared} {...link} /> : <span {...shared} role="img" title={source.title} />;
}
