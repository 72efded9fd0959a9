import type { ReactNode } from 'react';
import { useIsHydrated } from '#react';
import { useLocale } from '../settings.js';

/** When a message was written: the time, with the date unless that is today. */
export function Time({ at }: { at: number }): ReactNode {
  const locale = useLocale();
  // A server has another clock, locale and time zone.
  if (!useIsHydrated()) return null;
  const date = new Date(at);
  // oxlint-disable-next-line react/purity -- a message that stays on screen past midnight keeps its short form
  const isToday = date.toDateString() === new Date().toDateString();
  return (
    <time
      className="tc-time"
      dateTime={date.toISOString()}
      title={date.toLocaleString(locale, { dateStyle: 'full', timeStyle: 'short' })}
    >
      {date.toLocaleString(locale, { dateStyle: isToday ? undefined : 'medium', timeStyle: 'short' })}
    </time>
  );
}
