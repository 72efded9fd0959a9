import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useChatContext, useDraft, useDraftStore, type AttachmentOptions } from '#react';
import { iconButton, PLUS } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import { useLabels } from '../settings.js';
import { fileViews } from './load-views.js';

const DRAG_EVENTS = ['dragover', 'dragleave', 'drop'] as const;

/** The composer's ways to take a file: the picker, paste, and a drop anywhere on the chat. */
export function FileInput({ options = {} }: { options?: AttachmentOptions }): ReactNode {
  const labels = useLabels(threadLabels);
  const chat = useChatContext();
  const draft = useDraftStore();
  const views = fileViews.use(useDraft(({ files, uploads }) => files.length + uploads > 0));
  const picker = useRef<HTMLInputElement>(null);
  const [isDragging, setIsDragging] = useState(false);

  async function add(list: FileList): Promise<void> {
    const files = [...list];
    const count = (change: number): void => draft.update({ uploads: draft.get().uploads + change });
    // Until the code has loaded, this keeps the message from leaving without its files.
    count(1);
    const store = (await fileViews.load())?.attachmentStore(chat, draft);
    store?.setOptions(options);
    store?.add(files);
    count(-1);
  }

  function handleDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // A tool's own drop zone has taken it.
    const isOurs = !event.defaultPrevented && !(event.target as Element).matches('[type=file]');
    setIsDragging(isOurs && event.type === 'dragover');
    if (!isOurs) return;
    event.preventDefault();
    if (event.type === 'drop') void add(event.dataTransfer.files);
  }

  function handlePaste(event: ClipboardEvent): void {
    const { files, types } = event.clipboardData!;
    // Word and Excel put a picture of the selection beside its text.
    if (files.length === 0 || (types.includes('text/plain') && types.includes('text/html'))) return;
    event.preventDefault();
    void add(files);
  }

  useEffect(() => {
    const form = picker.current!.form!;
    const frame = form.closest('.tc-chat');
    // React's own handlers come before those on the root. In a shadow root, the document sees only the host.
    const root = form.getRootNode() as Document;
    const isInside = (node: EventTarget | null): boolean => frame?.contains(node as Node) ?? false;
    function onDrag(event: DragEvent): void {
      // Moving from one element of the chat to another is not leaving it.
      if (isInside(event.target) && !isInside(event.relatedTarget)) handleDrag(event);
    }
    form.addEventListener('paste', handlePaste);
    for (const type of DRAG_EVENTS) root.addEventListener(type, onDrag);
    return () => {
      form.removeEventListener('paste', handlePaste);
      for (const type of DRAG_EVENTS) root.removeEventListener(type, onDrag);
    };
  });

  return (
    <>
      {views && <views.Tray options={options} />}
      {views === null && (
        <p className="tc-file-error" role="alert">
          {labels.attachFailed}
        </p>
      )}
      <button
        {...iconButton(PLUS, labels.attach)}
        className="tc-icon-button tc-attach"
        onClick={() => picker.current!.click()}
      />
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept={options.accept}
        onChange={({ target }) => {
          void add(target.files!);
          target.value = '';
        }}
      />
      {isDragging && <div className="tc-drop">{labels.dropFiles}</div>}
    </>
  );
}
