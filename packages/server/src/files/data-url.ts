import { fromBase64 } from '../base64.js';

const PERCENT = 0x25;
const BASE64_MARK = /; *base64 *$/i;
/** The value of each hexadecimal digit by its character code, and -1 for any other character. */
const HEX = Int8Array.from({ length: 256 }, (_, code) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(code).toLowerCase()),
);

export interface DataUrl {
  /** In lower case and without parameters. Empty if the URL names none. */
  mediaType: string;
  /** The bytes, or their base64 if the URL holds that: a provider takes it as it is. */
  data: Uint8Array | string;
}

export const isDataUrl = (url: string): boolean => /^data:/i.test(url);

/** Decodes in place, so it needs no more memory than the text's own bytes. A stray `%` stays, as in a browser. */
function percentDecode(text: string): Uint8Array {
  const bytes = new TextEncoder().encode(text);
  let length = bytes.indexOf(PERCENT);
  if (length < 0) return bytes;
  for (let index = length; index < bytes.length; index++) {
    let byte = bytes[index]!;
    if (byte === PERCENT && index + 2 < bytes.length) {
      const high = HEX[bytes[index + 1]!]!;
      const low = HEX[bytes[index + 2]!]!;
      if (high >= 0 && low >= 0) {
        byte = high * 16 + low;
        index += 2;
      }
    }
    bytes[length++] = byte;
  }
  return bytes.slice(0, length);
}

/** Reads a URL that passes `isDataUrl`. Throws if it has no comma. */
export function parseDataUrl(url: string): DataUrl {
  const comma = url.indexOf(',');
  if (comma < 0) throw new TypeError('A data URL needs a comma.');
  const header = url.slice('data:'.length, comma);
  const body = url.slice(comma + 1);
  const mediaType = (header.split(';', 1)[0] ?? '').trim().toLowerCase();

  if (!BASE64_MARK.test(header)) return { mediaType, data: percentDecode(body) };
  // `encodeURIComponent` escapes the `+`, `/` and `=` of base64.
  return { mediaType, data: body.includes('%') ? new TextDecoder().decode(percentDecode(body)) : body };
}

/** Throws if `data` is a string that is not base64. */
export function bytesOf(data: DataUrl['data']): Uint8Array {
  return typeof data === 'string' ? fromBase64(data) : data;
}
