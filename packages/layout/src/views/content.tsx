import type { CSSProperties, ReactNode } from 'react';
import { Markdown, useLocale } from '#ui';
import { useLayout } from '../react/context.js';
import { formatChange, formatValue } from './format.js';
import type { PropsOf } from './props.js';

export function Heading({ text, subtitle }: PropsOf<'Heading'>): ReactNode {
  return (
    <div dir="auto">
      <h2 className="tc-layout-heading">{text}</h2>
      <p className="tc-layout-note">{subtitle}</p>
    </div>
  );
}

export function Text({ text, muted }: PropsOf<'Text'>): ReactNode {
  return (
    <p className={muted ? 'tc-layout-note' : 'tc-layout-text'} dir="auto">
      {text}
    </p>
  );
}

export function MarkdownText({ text }: PropsOf<'Markdown'>): ReactNode {
  return <Markdown streaming={useLayout().isStreaming}>{text}</Markdown>;
}

export function Badge({ text, tone }: PropsOf<'Badge'>): ReactNode {
  return (
    <span className="tc-layout-badge" data-tone={tone}>
      {text}
    </span>
  );
}

export function Callout({ title, text, tone = 'info' }: PropsOf<'Callout'>): ReactNode {
  return (
    <div className="tc-layout-callout" data-tone={tone} dir="auto">
      <p className="tc-layout-title">{title}</p>
      <p className="tc-layout-text">{text}</p>
    </div>
  );
}

export function Metric({ label, value, format, change, tone, note }: PropsOf<'Metric'>): ReactNode {
  const locale = useLocale();
  const figure = formatValue(locale, value, format);
  return (
    <div className="tc-layout-metric">
      <p className="tc-layout-note">{label}</p>
      <p className="tc-layout-figure" style={{ '--_length': figure.length } as CSSProperties}>
        {figure}
      </p>
      <p className="tc-layout-note">
        {change !== undefined && (
          <bdi className="tc-layout-change" data-tone={tone}>
            {formatChange(locale, change)}{' '}
          </bdi>
        )}
        {note}
      </p>
    </div>
  );
}
