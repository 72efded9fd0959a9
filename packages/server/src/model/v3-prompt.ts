import { toBase64 } from '../base64.js';
import { fileNote } from '../prompt/files.js';
import type { PromptItem, PromptMessage, PromptPart } from './language-model.js';

function toV3Item(item: PromptItem): object {
  if (!('data' in item)) return item;
  const { data, mediaType, filename, providerOptions } = item;
  const kind = mediaType.startsWith('image') ? 'image' : 'file';
  switch (data.type) {
    case 'data':
      return { type: `${kind}-data`, data: toBase64(data.data), mediaType, filename, providerOptions };
    case 'url':
      return { type: `${kind}-url`, url: data.url.href, providerOptions };
    case 'reference':
      return { type: kind === 'image' ? 'image-file-id' : 'file-id', fileId: data.reference, providerOptions };
    case 'text':
      return { type: 'text', text: data.text, providerOptions };
  }
}

function toV3Parts(part: PromptPart): object[] {
  if (part.type === 'custom' || part.type === 'reasoning-file') return [];
  if (part.type === 'tool-result' && part.output.type === 'content') {
    return [{ ...part, output: { ...part.output, value: part.output.value.map(toV3Item) } }];
  }
  if (part.type !== 'file') return [part];

  const mediaType = part.mediaType.includes('/') ? part.mediaType : `${part.mediaType}/*`;
  if (part.data.type === 'data') return [{ ...part, mediaType, data: part.data.data }];
  if (part.data.type === 'url') return [{ ...part, mediaType, data: part.data.url }];
  return [fileNote(part)];
}

/** V3 has untagged file data, older result items, and no custom parts. */
export function toV3Prompt(prompt: PromptMessage[]): object[] {
  return prompt.map((message) =>
    message.role === 'system' ? message : { ...message, content: message.content.flatMap(toV3Parts) },
  );
}
