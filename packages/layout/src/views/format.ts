import { asNumber, asText } from '../reference/fields.js';

type Locale = string | undefined;

const NOTHING = '–';
const formats = new Map<string, Intl.NumberFormat>();

const isCurrency = (format: string): boolean => /^[A-Z]{3}$/.test(format);

function optionsFor(format: string): Intl.NumberFormatOptions {
  if (isCurrency(format)) return { style: 'currency', currency: format };
  if (format === 'percent') return { style: 'percent', maximumFractionDigits: 1 };
  // A small figure keeps its digits, and one with no format may be a year.
  const digits = { maximumFractionDigits: 2, maximumSignificantDigits: 3, roundingPriority: 'morePrecision' } as const;
  return { ...digits, useGrouping: format === 'number' ? 'auto' : 'min2' };
}

function numberFormat(
  locale: Locale,
  format: string,
  variant = '',
  extra?: Intl.NumberFormatOptions,
): Intl.NumberFormat {
  const key = `${locale} ${format} ${variant}`;
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(locale, { ...optionsFor(format), ...extra }));
  return formats.get(key)!;
}

function formatDate(locale: Locale, value: unknown): string {
  const text = asText(value);
  const date = new Date(text);
  if (!/^\d{4}-\d\d(-\d\d|$)/.test(text) || Number.isNaN(date.getTime())) return text;
  if (text.length === 7) return date.toLocaleString(locale, { month: 'short', year: 'numeric', timeZone: 'UTC' });
  // A date with no time is the same day everywhere.
  const hasTime = text.length > 10;
  return date.toLocaleString(locale, {
    dateStyle: 'medium',
    ...(hasTime ? { timeStyle: 'short' } : { timeZone: 'UTC' }),
  });
}

/** Whether a value is shown as a number. Text such as "007" is one only if a format says so. */
export function isNumeric(value: unknown, format = ''): boolean {
  if (!format) return typeof value === 'number';
  return asNumber(value) !== undefined && (format === 'number' || format === 'percent' || isCurrency(format));
}

export function formatValue(locale: Locale, value: unknown, format = ''): string {
  if (value == null) return NOTHING;
  if (Array.isArray(value)) return value.map((item) => formatValue(locale, item, format)).join(', ');
  if (format === 'date') return formatDate(locale, value);
  return isNumeric(value, format) ? numberFormat(locale, format).format(asNumber(value)!) : asText(value);
}

/** A short form for an axis, such as $12K. */
export function formatTick(locale: Locale, value: number, format = ''): string {
  const short = { notation: 'compact', maximumSignificantDigits: 4, roundingPriority: 'auto' } as const;
  return numberFormat(locale, format, 'tick', short).format(value);
}

export function formatChange(locale: Locale, fraction: number): string {
  return numberFormat(locale, 'percent', 'change', { signDisplay: 'exceptZero' }).format(fraction);
}
