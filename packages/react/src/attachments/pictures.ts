import {
  downloadFile,
  filePath,
  handlerUrl,
  isPicture,
  parseReference,
  toDataUrl,
  type Chat,
  type FileUIPart,
} from '#core';

// Pictures are shown as data URLs, which a strict Content-Security-Policy allows more often than blob URLs.
const MAX_REMEMBERED = 20;

const remembered = /* @__PURE__ */ new WeakMap<Chat, Map<string, Blob>>();

/** Keeps a picture's bytes, so that the message that holds it does not have to download them. */
export function rememberPicture(chat: Chat, { url, mediaType }: FileUIPart, bytes: Blob): void {
  if (!isPicture(mediaType) || !parseReference(url)) return;
  const pictures = remembered.get(chat) ?? new Map<string, Blob>();
  remembered.set(chat, pictures.set(url, bytes));
  if (pictures.size > MAX_REMEMBERED) pictures.delete(pictures.keys().next().value!);
}

/** A URL that the browser can load by itself. There is none when the handler needs the chat's headers or `fetch`. */
export function directUrl(chat: Chat, { url }: FileUIPart): string | undefined {
  const reference = parseReference(url);
  if (!reference) return url;
  const options = chat.getOptions();
  return options.headers || options.transport ? undefined : handlerUrl(options, filePath(reference));
}

/** The bytes of a file that the handler stores. */
export async function storedBytes(chat: Chat, part: FileUIPart): Promise<Blob> {
  const known = remembered.get(chat)?.get(part.url);
  const bytes = known ?? (await downloadFile(chat.getOptions(), parseReference(part.url)!));
  rememberPicture(chat, part, bytes);
  return bytes;
}

export async function pictureUrl(chat: Chat, source: FileUIPart | File): Promise<string> {
  const [bytes, type] = 'url' in source ? [await storedBytes(chat, source), source.mediaType] : [source, source.type];
  return toDataUrl(new Blob([bytes], { type }));
}
