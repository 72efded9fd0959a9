import { FileError, inspectFile, isSameJson, type FileUIPart, type UIMessage, type UIMessagePart } from '#core';
import { toBase64 } from '../base64.js';
import type { LanguageModel } from '../model/language-model.js';
import { partsOf } from '../prompt/convert-to-model-messages.js';
import { toPromptAttachment } from '../prompt/files.js';
import { keptData, modelKey, type Amend } from '../prompt/kept-data.js';
import { withReplayInfo } from '../prompt/replay-info.js';
import { FileBudget } from './budget.js';
import type { FileSource } from './file-source.js';
import { cleanFilename } from './naming.js';
import { readOffice } from './read-office.js';
import { isHeldFile, readPart } from './read-part.js';

const NO_LINK = 'This model cannot open a link to such a file.';
const NO_ROOM = 'Newer files have taken its place. It can be attached again.';

/** Why the model does not get a file, and what it reads instead. */
interface Unread {
  reason: string;
  note: string;
}

function unread({ filename }: FileUIPart, reason: string): Unread {
  return { reason, note: `[The file ${JSON.stringify(cleanFilename(filename))} was left out. ${reason}]` };
}

/** The server downloads nothing, so a linked file is read only by a model that fetches it itself. */
async function checkLink(part: FileUIPart, model: LanguageModel): Promise<FileUIPart | Unread> {
  const { url, mediaType, filename, providerReference } = part;
  if (providerReference) return part;
  const link = { type: 'file', data: { type: 'url', url }, mediaType, filename } as const;
  const read = toPromptAttachment(link, (await model.supportedUrls) ?? {});
  return read.type === 'text' ? { reason: NO_LINK, note: read.text } : part;
}

/**
 * The history with the content of people's files in it. The newest come first, until one call's budget is spent;
 * older ones are not read, and become notes, as do those that this model has refused. Each message is amended to say
 * which of its files those are. It rejects only if the store does.
 */
export async function resolveFiles(
  source: FileSource,
  history: UIMessage[],
  { model, amend }: { model: LanguageModel; amend: Amend },
): Promise<UIMessage[]> {
  const budget = new FileBudget(source.limits);

  async function resolve(part: FileUIPart): Promise<FileUIPart | Unread> {
    if (!isHeldFile(part)) return checkLink(part, model);
    if (budget.isSpent) return unread(part, NO_ROOM);
    try {
      const file = await readPart(source, part);
      const content = (await readOffice(file, source.limits.fileTextLength)) ?? inspectFile(file);
      budget.spend(file, content);
      const { mediaType, text } = content;
      const bytes = text === undefined ? file.bytes : new TextEncoder().encode(text);
      return { ...part, mediaType, url: `data:${mediaType};base64,${toBase64(bytes)}` };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return unread(part, error.code === 'too_large' ? NO_ROOM : error.message);
    }
  }

  async function resolveMessage(message: UIMessage): Promise<UIMessage> {
    const parts: UIMessagePart[] = [...message.parts];
    const unreadFiles: Record<number, string> = {};
    for (const [position, part] of message.parts.entries()) {
      if (part?.type !== 'file') continue;
      const refusal = keptData(message)[`refused:${position}`];
      const file = refusal?.model === modelKey(model) ? refusal : await resolve(part);
      if ('reason' in file) {
        unreadFiles[position] = file.reason;
        parts[position] = { type: 'text', text: file.note };
      } else {
        const providerMetadata = withReplayInfo(file.providerMetadata, { source: { messageId: message.id, position } });
        parts[position] = { ...file, providerMetadata };
      }
    }
    if (!isSameJson(unreadFiles, message.info?.unreadFiles ?? {})) {
      amend(message.id, { unreadFiles: Object.keys(unreadFiles).length > 0 ? { ...unreadFiles } : null });
    }
    return { ...message, parts, info: { ...message.info, unreadFiles } };
  }

  const resolved: UIMessage[] = [];
  for (const message of history.toReversed()) {
    const hasFiles = message.role === 'user' && partsOf(message).some(({ type }) => type === 'file');
    resolved.push(hasFiles ? await resolveMessage(message) : message);
  }
  return resolved.reverse();
}
