import { createContext, type ComponentType, type ElementType, type JSX, type ReactNode } from 'react';
import type { Citation } from '#core';
import type { InlineTag } from './parse/inlines.js';
import type { References } from './parse/markdown-stream.js';

type Tag =
  | `h${1 | 2 | 3 | 4 | 5 | 6}`
  | ('p' | 'blockquote' | 'hr' | 'ul' | 'ol' | 'li')
  | ('table' | 'tr' | 'th' | 'td')
  | ('a' | 'em' | 'strong' | 'del' | 'code')
  | InlineTag;

/** What a replacement for a block of code is given. */
export interface CodeBlockProps {
  code: string;
  /** The first word after the fence, or an empty string. */
  language: string;
  /** More of the code is on its way. */
  streaming: boolean;
  /** The kit's own block, for the languages that you leave alone. */
  children: ReactNode;
}

/** Your components in place of the kit's elements. `code` is inline code. */
export type MarkdownComponents = { [Name in Tag]?: ComponentType<JSX.IntrinsicElements[Name]> } & {
  codeBlock?: ComponentType<CodeBlockProps>;
};

/** The part of Temml that draws a formula. KaTeX has the same method. */
export interface MathRenderer {
  render: (tex: string, element: HTMLElement, options: { displayMode: boolean; throwOnError: boolean }) => void;
}

/** Loads Mermaid, version 13 or later: `() => import('mermaid')`. */
export type MermaidLoader = () => Promise<{
  render: (
    id: string,
    text: string,
    options: { config: { theme: 'default' | 'dark' } },
  ) => Promise<{ svg: string; width: number; height: number }>;
}>;

/** A run of code. One with a `type` gets the class `tc-token-<type>`. */
export interface CodeToken {
  text: string;
  type?: string;
}

/** Gives the tokens of each line of `code`, or nothing for a language that it does not know. */
export type Highlighter = (code: string, language: string) => CodeToken[][] | undefined;

export interface NumberedSource {
  number: number;
  source: Citation['source'];
}

export interface Options {
  /** Sets this text's anchors apart from those of others on the page. */
  id: string;
  components: MarkdownComponents;
  math: boolean | MathRenderer;
  mermaid: MermaidLoader | undefined;
  highlight: boolean | Highlighter;
}

export const OptionsContext = createContext<Options>({
  id: '',
  components: {},
  math: false,
  mermaid: undefined,
  highlight: false,
});

// These two change while a text streams, so each has its own context, read only by the few elements that need it.
export const ReferencesContext = createContext<References>({ find: () => undefined, streaming: false });
export const SourcesContext = createContext<NumberedSource[]>([]);

export function elementFor(tag: Tag, { components }: Options): ElementType {
  return components[tag] ?? tag;
}
