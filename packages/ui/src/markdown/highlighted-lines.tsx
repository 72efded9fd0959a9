// Loaded when a block of code first comes into view.
import { memo, useMemo, type ReactNode } from 'react';
import { defaultHighlighter } from './default-highlighter.js';
import { LineHighlighter } from './line-highlighter.js';
import type { CodeToken, Highlighter } from './options.js';

export interface HighlightedLinesProps {
  lines: readonly string[];
  /** The groups of lines before these, which may have opened a string or a comment. */
  earlier: readonly (readonly string[])[];
  language: string;
  growing: boolean;
  highlighter: Highlighter | undefined;
}

export function HighlightedLines({ lines, earlier, language, growing, highlighter }: HighlightedLinesProps): ReactNode {
  const lineHighlighter = useMemo(
    () => new LineHighlighter(highlighter ?? defaultHighlighter, language),
    [highlighter, language],
  );
  const tokens = lineHighlighter.highlight([...earlier.flat(), ...lines], growing).slice(-lines.length);
  return lines.map((line, index) => <CodeLine key={index} line={line} tokens={tokens[index]} />);
}

const CodeLine = memo(function CodeLine({
  line,
  tokens,
}: {
  line: string;
  tokens: CodeToken[] | undefined;
}): ReactNode {
  if (!tokens?.length) return `${line}\n`;
  const runs = tokens.map(({ text, type }, key) =>
    type ? (
      <span key={key} className={`tc-token-${type}`}>
        {text}
      </span>
    ) : (
      text
    ),
  );
  return [...runs, '\n'];
});
