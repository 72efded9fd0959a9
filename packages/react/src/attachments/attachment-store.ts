import {
  asChatError,
  claimedType,
  discardFile,
  downloadFile,
  FileError,
  fileToUpload,
  generateId,
  parseReference,
  sendFile,
  type Chat,
  type ChatError,
  type FileUIPart,
  type UploadOptions,
} from '#core';
import { createListeners } from '../listeners.js';
import { chatDraft, type DraftStore } from '../parts/draft.js';
import { unfinishedFiles, type TakeOver } from './left-files.js';
import { rememberPicture } from './pictures.js';

const MAX_FILES = 10;

/** Which files a composer takes, and where they go. */
export interface AttachmentOptions extends UploadOptions {
  /** The files in one message. Default: 10. */
  maxFiles?: number;
}

/** A file in the composer. */
export interface Attachment {
  id: string;
  filename: string;
  mediaType: string;
  status: 'uploading' | 'ready' | 'error';
  /** From 0 to 1. It is absent until the upload reports some. */
  progress?: number;
  /** Absent for an attachment that came back with a saved draft or a withdrawn message. */
  file?: File;
  /** What the message will hold, once it is ready. */
  part?: FileUIPart;
  error?: ChatError;
}

function fromPart(part: FileUIPart): Attachment {
  return { id: generateId(), filename: part.filename ?? '', mediaType: part.mediaType, status: 'ready', part };
}

/** The attachments of one draft, in the order in which they were added. The draft holds those that are ready. */
class AttachmentStore {
  #options: AttachmentOptions = {};
  #list: Attachment[] = [];
  #uploads = new Map<string, AbortController>();
  readonly #listeners = createListeners();
  /** The draft's files, as this store last saw or left them. */
  #files: FileUIPart[] = [];
  #countedUploads = 0;

  constructor(
    private readonly chat: Chat,
    private readonly draft: DraftStore,
  ) {
    unfinishedFiles.set(draft, () => this.#leave());
  }

  setOptions(options: AttachmentOptions): void {
    this.#options = options;
  }

  get = (): Attachment[] => this.#list;

  subscribe = (listener: () => void): (() => void) => {
    const unsubscribe = this.#listeners.subscribe(listener);
    const unfollow = this.draft.subscribe(() => this.#followDraft());
    this.#followDraft();
    return () => {
      unsubscribe();
      unfollow();
    };
  };

  add = (files: Iterable<File>): void => {
    this.#followDraft();
    for (const file of files) {
      const mediaType = claimedType(file.name, file.type);
      void this.#upload({ id: generateId(), filename: file.name, mediaType, status: 'uploading', file });
    }
  };

  remove = (id: string): void => {
    this.#uploads.get(id)?.abort();
    const part = this.#list.find((attachment) => attachment.id === id)?.part;
    if (part) discardFile(this.chat.getOptions(), part);
    this.#publish(this.#list.filter((attachment) => attachment.id !== id));
  };

  retry = (id: string): void => {
    const failed = this.#list.find((attachment) => attachment.id === id && attachment.status === 'error');
    if (failed) void this.#upload(failed);
  };

  /** Uploads go on while the person is away. The chat that shows this thread next takes over what they came to. */
  #leave(): TakeOver {
    const ids = new Set(this.#list.filter(({ status }) => status !== 'ready').map(({ id }) => id));
    return (chat) => {
      if (chat === this.chat) return;
      const next = attachmentStore(chat, chatDraft(chat));
      next.setOptions(this.#options);
      for (const attachment of this.#list.filter(({ id }) => ids.has(id))) {
        this.#uploads.get(attachment.id)?.abort();
        next.#followDraft();
        if (attachment.status === 'uploading' || next.#isInOtherThread(attachment)) void next.#upload(attachment);
        else next.#put(attachment);
      }
    };
  }

  /** A new chat's draft outlives a reload, but the thread id that its files were stored under does not. */
  #isInOtherThread({ part }: Attachment): boolean {
    const reference = part && parseReference(part.url);
    return reference !== undefined && reference.threadId !== this.chat.getState().id;
  }

  /** Takes in what others have done to the draft: sent it, restored it, or put a message back in it. */
  #followDraft(): void {
    const { files } = this.draft.get();
    if (files === this.#files) return;
    this.#files = files;
    const kept = this.#list.filter(({ status, part }) => status !== 'ready' || files.includes(part!));
    const added = files.filter((part) => !kept.some((attachment) => attachment.part === part)).map(fromPart);
    this.#publish([...added, ...kept]);
    for (const attachment of added) if (this.#isInOtherThread(attachment)) void this.#upload(attachment);
  }

  async #fileOf({ file, part, filename, mediaType }: Attachment): Promise<File> {
    if (file) return file;
    const stored = await downloadFile(this.chat.getOptions(), parseReference(part!.url)!);
    return new File([stored], filename, { type: mediaType });
  }

  async #upload(attachment: Attachment): Promise<void> {
    const { id } = attachment;
    const { maxFiles = MAX_FILES } = this.#options;
    const others = this.#list.filter((other) => other.id !== id && other.status !== 'error');
    if (others.length >= maxFiles) {
      const message = `"${attachment.filename}" does not fit: a message can have ${maxFiles} files at most.`;
      return this.#put({ ...attachment, status: 'error', error: new FileError('too_many', message) });
    }

    const controller = new AbortController();
    const { signal } = controller;
    const report = (change: Partial<Attachment>): void => {
      if (signal.aborted || this.#uploads.get(id) !== controller) return;
      this.#followDraft();
      this.#put({ ...attachment, status: 'uploading', progress: undefined, error: undefined, ...change });
    };
    this.#uploads.set(id, controller);
    report({});
    // A file that is on its way cannot be saved with the draft.
    const warnOfLoss = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warnOfLoss);
    try {
      const file = await fileToUpload(await this.#fileOf(attachment), this.#options);
      const onProgress = (progress: number): void => report({ progress });
      const part = await sendFile(this.chat, file, { ...this.#options, signal, onProgress });
      rememberPicture(this.chat, part, file);
      report({ status: 'ready', progress: 1, file, filename: file.name, mediaType: part.mediaType, part });
    } catch (error) {
      report({ status: 'error', error: asChatError(error) });
    }
    removeEventListener('beforeunload', warnOfLoss);
    this.#uploads.delete(id);
  }

  #put(attachment: Attachment): void {
    const index = this.#list.findIndex(({ id }) => id === attachment.id);
    this.#publish(index < 0 ? [...this.#list, attachment] : this.#list.with(index, attachment));
  }

  #publish(list: Attachment[]): void {
    this.#list = list;
    const files = list.flatMap(({ status, part }) => (status === 'ready' && part ? [part] : []));
    if (files.length !== this.#files.length || files.some((part, index) => part !== this.#files[index])) {
      this.#files = files;
    }
    // One that failed counts too, so that the message never leaves without it unnoticed.
    const count = list.filter(({ status }) => status !== 'ready').length;
    // Only the change is applied, because an app may count uploads of its own there.
    const draft = this.draft.get();
    const uploads = draft.uploads + count - this.#countedUploads;
    this.#countedUploads = count;
    if (draft.files !== this.#files || draft.uploads !== uploads) this.draft.update({ files: this.#files, uploads });
    this.#listeners.notify();
  }
}

const stores = /* @__PURE__ */ new WeakMap<DraftStore, AttachmentStore>();

export function attachmentStore(chat: Chat, draft: DraftStore): AttachmentStore {
  if (!stores.has(draft)) stores.set(draft, new AttachmentStore(chat, draft));
  return stores.get(draft)!;
}
