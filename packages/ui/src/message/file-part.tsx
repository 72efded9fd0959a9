import type { ReactNode } from 'react';
import { parseReference, type FileUIPart } from '#core';
import { fileViews } from '../attachments/load-views.js';
import { ALERT, Icon, PAGE } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import { SafeImage } from '../markdown/safe-image.js';
import { safeUrl } from '../markdown/safe-url.js';
import { useLabels } from '../settings.js';

/** An attachment, or a file that the model made. */
export function FilePart({ part, isUser }: { part: FileUIPart; isUser: boolean }): ReactNode {
  const labels = useLabels(threadLabels);
  const name = part.filename ?? labels.file;
  const isStored = isUser && parseReference(part.url) !== undefined;
  const views = fileViews.use(isStored);

  if (isStored && views) return <views.StoredFile part={part} name={name} />;
  if (isStored && views === undefined && part.mediaType.startsWith('image/')) return <div className="tc-photo" />;
  if (part.mediaType.startsWith('image/')) {
    return (
      <div className="tc-picture">
        <SafeImage src={part.url} alt={name} trusted={isUser} />
      </div>
    );
  }

  // Saved as plain bytes, so that the browser never opens what a model wrote as a page.
  const href = part.url.startsWith('data:')
    ? part.url.replace(/^data:[^;,]*/, 'data:application/octet-stream')
    : safeUrl(part.url);
  return (
    <a className="tc-file" href={href} download={name} target="_blank" rel="noreferrer">
      <Icon path={PAGE} />
      <bdi className="tc-clipped">{name}</bdi>
    </a>
  );
}

/** Goes under a file that the model did not get. */
export function Unread({ reason }: { reason: string }): ReactNode {
  return (
    <p className="tc-unread">
      <Icon path={ALERT} />
      <bdi>{useLabels(threadLabels).fileUnread(reason)}</bdi>
    </p>
  );
}
