import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { extensionOf, FileError, isOffice, isPicture, isText, parseReference, PDF } from '#core';
import {
  flag,
  useAttachments,
  usePicture,
  type Attachment,
  type AttachmentOptions,
  type UseAttachmentsResult,
} from '#react';
import { focusComposer } from '../chat/focus.js';
import { ALERT, CROSS, Icon, iconButton, PAGE, REFRESH } from '../chat/icon.js';
import { useLabels } from '../settings.js';
import { Button } from '../tools/controls.js';
import { attachmentLabels } from './labels.js';
import { useUnbroken } from './use-unbroken.js';

type ItemProps = { attachment: Attachment } & Pick<UseAttachmentsResult, 'remove' | 'retry'>;

/** The files of the draft, above its text. */
export function Tray({ options }: { options: AttachmentOptions }): ReactNode {
  const labels = useLabels(attachmentLabels);
  const { attachments, remove, retry } = useAttachments(options);
  const list = useRef<HTMLUListElement>(null);
  const failed = attachments.filter(({ status }) => status === 'error');
  const taken = attachments.filter(({ status }) => status !== 'error');

  // Failures come last, so the end of a list that scrolls is the part to see.
  useEffect(() => {
    if (list.current && attachments.length + failed.length > 0) list.current.scrollTop = list.current.scrollHeight;
  }, [attachments.length, failed.length]);

  return (
    <>
      {attachments.length > 0 && (
        <ul ref={list} className="tc-tray" aria-label={labels.attachments}>
          {taken.map((attachment) => (
            <Tile key={attachment.id} attachment={attachment} remove={remove} retry={retry} />
          ))}
          {failed.map((attachment) => (
            <FailedFile key={attachment.id} attachment={attachment} remove={remove} retry={retry} />
          ))}
        </ul>
      )}
      {failed.length > 0 && (
        <p className="tc-tray-hint">
          <span role="status">{labels.filesHoldMessage(failed.length)}</span>
          {failed.length > 1 && (
            <Button variant="quiet" onClick={leaving(() => failed.forEach(({ id }) => remove(id)))}>
              {labels.removeFailed}
            </Button>
          )}
        </p>
      )}
      <div className="tc-unseen" aria-live="polite">
        {taken.map(({ id, status, filename }) => status === 'ready' && <p key={id}>{labels.attached(filename)}</p>)}
      </div>
    </>
  );
}

/** Acts for a button that is about to go, and leaves the focus in the composer. */
function leaving(act: () => void): (event: MouseEvent) => void {
  return ({ currentTarget }) => {
    focusComposer(currentTarget);
    act();
  };
}

function Tile({ attachment, remove }: ItemProps): ReactNode {
  const { id, filename, mediaType, status, progress, file, part } = attachment;
  const labels = useLabels(attachmentLabels);
  const [src, onError] = useUnbroken(usePicture(file ?? part));
  // Only the handler reads Office files, and only those that it stores.
  const isConverted = isOffice(mediaType) && part !== undefined && parseReference(part.url) !== undefined;
  const isUnusual =
    status === 'ready' && !(isPicture(mediaType) || isText(mediaType) || mediaType === PDF || isConverted);
  const facts = [extensionOf(filename).toUpperCase(), file && labels.fileSize(file.size)].filter(Boolean).join(' · ');

  return (
    <li className="tc-tile" data-status={status}>
      <span className="tc-tile-preview">{src ? <img src={src} alt="" onError={onError} /> : <Icon path={PAGE} />}</span>
      <span className="tc-tile-text">
        <bdi className="tc-clipped" title={filename}>
          {filename}
        </bdi>
        {status === 'uploading' ? (
          <progress className="tc-progress" value={progress} aria-label={labels.uploading(filename)} />
        ) : (
          <bdi className="tc-tile-detail" data-warning={flag(isUnusual)}>
            {isUnusual ? labels.unusualFile : facts}
          </bdi>
        )}
      </span>
      <button {...iconButton(CROSS, labels.removeFile(filename))} onClick={leaving(() => remove(id))} />
    </li>
  );
}

function FailedFile({ attachment: { id, filename, error }, remove, retry }: ItemProps): ReactNode {
  const labels = useLabels(attachmentLabels);
  // The same file would be refused again, unless it was refused for want of room.
  const mayPass = !(error instanceof FileError) || error.reason === 'too_many';
  return (
    <li className="tc-file-error">
      <Icon path={ALERT} />
      <span className="tc-file-error-text" role="alert" dir="auto">
        {labels.fileError(error!, filename)}
      </span>
      {mayPass && <button {...iconButton(REFRESH, labels.retryFile(filename))} onClick={leaving(() => retry(id))} />}
      <button {...iconButton(CROSS, labels.removeFile(filename))} onClick={leaving(() => remove(id))} />
    </li>
  );
}
