import { createRequire } from 'node:module';
import { renderToStaticMarkup } from 'react-dom/server';
import { Markdown, type MarkdownProps } from '../markdown.js';

export interface SpecExample {
  markdown: string;
  html: string;
  section: string;
  number: number;
}

const showTabs = (text: string): string => text.replaceAll('→', '\t');

export const specExamples = (createRequire(import.meta.url)('commonmark-spec') as { tests: SpecExample[] }).tests.map(
  (example) => ({ ...example, markdown: showTabs(example.markdown), html: showTabs(example.html) }),
);

export function serverHtml(text: string, props: MarkdownProps = {}): string {
  return renderToStaticMarkup(<Markdown {...props}>{text}</Markdown>);
}

/** The server's HTML without the kit's wrappers, buttons and attributes: what the specifications write. */
export function bareHtml(text: string, props: MarkdownProps = {}): string {
  return serverHtml(text, props)
    .replace(/<button type="button" class="tc-copy.*?<\/button>|<\/?(?:div|span)\b[^>]*>/g, '')
    .replace(/ (?:dir|role|aria-label|tabindex|target|rel)="[^"]*"| class="tc-[^"]*"/g, '')
    .replace(/(href="([^"]*)") title="\2(?:\n([^"]*))?"/g, (_, href: string, _url, title?: string) =>
      title ? `${href} title="${title}"` : href,
    )
    .replaceAll('&#x27;', "'");
}
