import type { ReactNode } from 'react';
import { threadLabels } from '../chat/labels.js';
import type { SourcePart } from '../chat/props.js';
import { safeUrl } from '../markdown/safe-url.js';
import { useLabels } from '../settings.js';
import { Disclosure } from './disclosure.js';

/** What a reply drew on, each source once. No icon is fetched, which would tell the site who is reading. */
export function Sources({ parts }: { parts: SourcePart[] }): ReactNode {
  const labels = useLabels(threadLabels);
  const sources = new Map(parts.map((part) => [part.type === 'source-url' ? part.url : part.sourceId, part]));

  return (
    <Disclosure className="tc-sources" label={labels.sources(sources.size)}>
      <ul className="tc-source-list">
        {[...sources].map(([key, part]) => (
          <li key={key}>
            <Source part={part} />
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}

/** A relative address has none. */
function hostOf(href: string): string | undefined {
  try {
    return new URL(href).host;
  } catch {
    return undefined;
  }
}

function Source({ part }: { part: SourcePart }): ReactNode {
  const href = part.type === 'source-url' ? safeUrl(part.url) : undefined;
  const place = part.type === 'source-url' ? href && hostOf(href) : part.filename;
  const content = (
    <>
      <bdi className="tc-clipped">{part.title || (part.type === 'source-url' && part.url)}</bdi>{' '}
      <bdi className="tc-clipped tc-detail">{place}</bdi>
    </>
  );

  if (!href) return <span className="tc-source">{content}</span>;
  return (
    <a className="tc-source" href={href} title={href} target="_blank" rel="noreferrer">
      {content}
    </a>
  );
}
