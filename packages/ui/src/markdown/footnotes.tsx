import type { MouseEvent, ReactNode } from 'react';
import { normalizeLabel } from './parse/links.js';

interface FootnoteProps {
  /** The id of the text that the footnote is in. */
  scope: string;
  label: string;
}

function anchor({ scope, label }: FootnoteProps): string {
  return `${scope}note-${normalizeLabel(label)}`;
}

export function FootnoteLink(props: FootnoteProps): ReactNode {
  const id = anchor(props);
  // Changing the page's hash would be a navigation to an app with a hash router.
  const jump = (event: MouseEvent<HTMLElement>): void => {
    event.preventDefault();
    (event.currentTarget.getRootNode() as Document | ShadowRoot).getElementById(id)?.focus();
  };
  return (
    <sup>
      <a className="tc-footnote-link" href={`#${id}`} onClick={jump}>
        {props.label}
      </a>
    </sup>
  );
}

export function Footnote(props: FootnoteProps & { dir: string; children: ReactNode }): ReactNode {
  return (
    <div id={anchor(props)} className="tc-footnote" role="note" dir={props.dir} tabIndex={-1}>
      <span>{props.label}</span>
      <div>{props.children}</div>
    </div>
  );
}
