const DAY_MS = 24 * 60 * 60 * 1000;
/** Excel keeps this many digits. Those beyond are the noise of binary fractions. */
const DIGITS = 15;
const LAST_DAY = 2_958_465;

/** Writes a cell's number. */
export type NumberWriter = (value: number) => string;

/** The formats that a workbook names only by number (ECMA-376 part 1, 18.8.30), as far as they matter here. */
const BUILT_IN: Array<[first: number, last: number, pattern: string]> = [
  [9, 10, '0%'],
  [14, 17, 'yyyy'],
  [18, 21, 'h:mm'],
  [22, 22, 'yyyy'],
  [27, 31, 'yyyy'],
  [32, 35, 'h:mm'],
  [36, 36, 'yyyy'],
  [45, 45, 'h:mm'],
  [46, 46, '[h]:mm'],
  [47, 47, 'h:mm'],
  [50, 58, 'yyyy'],
];

export const builtInFormat = (id: number): string =>
  BUILT_IN.find(([first, last]) => id >= first && id <= last)?.[2] ?? '';

export const plainNumber: NumberWriter = (value) =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(DIGITS)));

function duration(days: number): string {
  const seconds = Math.round(Math.abs(days) * (DAY_MS / 1000));
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return (days < 0 ? '-' : '') + parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

function isoDate(days: number, countsFrom1904: boolean): string {
  if (!(Math.abs(days) <= LAST_DAY)) return plainNumber(days);
  // Excel counts a 29 February 1900, which never was.
  const epoch = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, days >= 1 && days < 60 ? 31 : 30);
  const date = new Date(epoch + Math.round(days * (DAY_MS / 1000)) * 1000);
  return date.toISOString().replace(/(T00:00:00)?\.000Z$/, '');
}

/** Keeps what a format adds to a number's meaning, and drops what is only its look, such as rounding and separators. */
export function numberWriter(format: string, countsFrom1904: boolean): NumberWriter {
  const pattern = format.slice(0, 255);
  if (/\[(h+|m+|s+)\]/i.test(pattern)) return duration;
  // Without quoted text, escapes, padding, colours and locales.
  const [codes = ''] = pattern.replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|general/gi, '').split(';');
  if (/[ymdhs]/i.test(codes)) {
    const isTime = !/[yd]|mmm/i.test(codes) && /[hs]/i.test(codes);
    return (days) => (isTime && days < 1 ? duration(days) : isoDate(days, countsFrom1904));
  }
  if (codes.includes('%')) return (value) => `${plainNumber(value * 100)}%`;
  // Postcodes and account numbers.
  if (/^00+$/.test(codes)) {
    return (value) => plainNumber(value).replace(/^\d+/, (digits) => digits.padStart(codes.length, '0'));
  }

  const currency = /\[\$([^\]-]+)/.exec(pattern)?.[1] ?? /\p{Sc}/u.exec(pattern.replace(/\[[^\]]*\]/g, ''))?.[0];
  return currency ? (value) => `${plainNumber(value)} ${currency}` : plainNumber;
}
