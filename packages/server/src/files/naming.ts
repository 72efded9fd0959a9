const MAX_NAME_LENGTH = 255;
/** Controls, lone surrogates, and the direction marks that can disguise an extension. */
const UNSAFE_IN_NAME = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** A name with no folder in it. A long one loses its start, so that it keeps its extension. */
export function cleanFilename(name = ''): string {
  const leaf = name.slice(-MAX_NAME_LENGTH).split(/[/\\]/).at(-1) ?? '';
  return leaf.replace(UNSAFE_IN_NAME, '').trim() || 'file';
}

/** The name is percent-encoded whole (RFC 8187), so nothing in it can end the parameter or the header. */
export function contentDisposition(type: 'inline' | 'attachment', filename: string): string {
  const escape = (character: string): string => `%${character.charCodeAt(0).toString(16)}`;
  return `${type}; filename*=UTF-8''${encodeURIComponent(cleanFilename(filename)).replace(/['()*]/g, escape)}`;
}
