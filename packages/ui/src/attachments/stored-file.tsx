import { useState, type ReactNode } from 'react';
import { PLAIN_BYTES, type FileUIPart } from '#core';
import { storedBytes, useChatContext, usePicture } from '#react';
import { Icon, PAGE } from '../chat/icon.js';
import { useLabels } from '../settings.js';
import { attachmentLabels } from './labels.js';
import { useUnbroken } from './use-unbroken.js';

/** Safari reads a download's URL some time after the click. */
const DOWNLOAD_START_MS = 30_000;

/** A blob URL has the page's own origin, so it gets a type that the browser never opens. */
function save(bytes: Blob, name: string): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: PLAIN_BYTES }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

/** A file that the handler stores, in a message: a picture, or a name. Either one downloads it. */
export function StoredFile({ part, name }: { part: FileUIPart; name: string }): ReactNode {
  const labels = useLabels(attachmentLabels);
  const chat = useChatContext();
  const [src, onError] = useUnbroken(usePicture(part));
  const [hasFailed, setHasFailed] = useState(false);

  function download(): void {
    setHasFailed(false);
    storedBytes(chat, part).then(
      (bytes) => save(bytes, name),
      () => setHasFailed(true),
    );
  }

  return (
    <>
      {src === null ? (
        <button type="button" className="tc-file" onClick={download}>
          <Icon path={PAGE} />
          <bdi className="tc-clipped">{name}</bdi>
        </button>
      ) : (
        <button type="button" className="tc-photo" aria-label={name} title={name} onClick={download}>
          {src && <img src={src} alt="" loading="lazy" onError={onError} />}
        </button>
      )}
      {hasFailed && (
        <span className="tc-tile-detail" data-warning="" role="alert">
          {labels.downloadFailed}
        </span>
      )}
    </>
  );
}
