import { memo, useContext, useId, useMemo, useState, type ReactNode } from 'react';
import type { Citation } from '#core';
import { useStable } from '../chat/use-stable.js';
import { SettingsContext } from '../settings.js';
import { renderBlocks } from './blocks.js';
import { placeCitations } from './citations.js';
import {
  OptionsContext,
  ReferencesContext,
  SourcesContext,
  type Highlighter,
  type MarkdownComponents,
  type MathRenderer,
  type MermaidLoader,
} from './options.js';
import { MarkdownStream } from './parse/markdown-stream.js';

/** The props of `<Markdown>`. */
export interface MarkdownProps {
  /** The whole text so far. */
  children?: string;
  /** More text is on its way, so syntax that is half open at its end does not show. */
  streaming?: boolean;
  /** The text was cut off, as by Stop. What is half open at its end stays closed, and no words are held back. */
  isCut?: boolean;
  className?: string;
  /** Origins whose images load without a click. `'self'` stands for relative URLs. */
  imageOrigins?: string[];
  /** `false` leaves formulas as their TeX, and a renderer replaces Temml. */
  math?: boolean | MathRenderer;
  /** Draws `mermaid` blocks as diagrams: pass `() => import('mermaid')`. */
  mermaid?: MermaidLoader;
  /** `false` leaves code plain, and a function replaces the built-in highlighter. */
  highlight?: boolean | Highlighter;
  components?: MarkdownComponents;
  /** Each gets a numbered link at its `endIndex`. */
  citations?: readonly Citation[];
}

const NO_CITATIONS: Citation[] = [];

/** Markdown, as models write it, as React elements. When the text grows, only what is new is parsed and drawn. */
export const Markdown = memo(function Markdown(props: MarkdownProps): ReactNode {
  const {
    children: text = '',
    streaming = false,
    className,
    math = true,
    highlight = true,
    citations = NO_CITATIONS,
  } = props;
  const isCut = Boolean(props.isCut) && !streaming;
  const id = useId();
  const components = useStable(props.components ?? {});
  // An inline loader is a new function on each render, and loads the same module.
  const [firstLoader, setFirstLoader] = useState(() => props.mermaid);
  if (props.mermaid && !firstLoader) setFirstLoader(() => props.mermaid);
  const mermaid = props.mermaid && firstLoader;
  const options = useMemo(
    () => ({ id, components, math, mermaid, highlight }),
    [id, components, math, mermaid, highlight],
  );

  const outer = useContext(SettingsContext);
  const imageOrigins = useStable(props.imageOrigins ?? outer.imageOrigins ?? []);
  const settings = useMemo(() => ({ ...outer, imageOrigins }), [outer, imageOrigins]);

  const { sources, offsets } = useMemo(() => placeCitations(citations), [citations]);
  const markOffsets = useStable(offsets);
  // Only a cache: `read` gives the same for the same text, whichever renders React starts or throws away.
  const stream = useMemo(() => new MarkdownStream(markOffsets), [markOffsets]);
  const { blocks, references } = stream.read(text, streaming ? 'growing' : isCut ? 'cut' : 'whole');

  return (
    <div className={className ? `tc tc-markdown ${className}` : 'tc tc-markdown'}>
      <SettingsContext.Provider value={settings}>
        <OptionsContext.Provider value={options}>
          <ReferencesContext.Provider value={references}>
            <SourcesContext.Provider value={sources}>{renderBlocks(blocks, 'top')}</SourcesContext.Provider>
          </ReferencesContext.Provider>
        </OptionsContext.Provider>
      </SettingsContext.Provider>
    </div>
  );
});
