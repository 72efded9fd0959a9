import type { ComponentProps, ReactNode } from 'react';

// Outlines on a 20 by 20 grid.
export const ARROW_UP = 'M10 16V4m-5 5 5-5 5 5';
export const ARROW_DOWN = 'M10 4v12m-5-5 5 5 5-5';
export const SQUARE = 'M6.5 6.5h7v7h-7z';
export const STOPPED = 'M10 3a7 7 0 1 0 .01 0M8 8h4v4H8z';
export const QUOTE = 'M4 4.5v11M8 6h8m-8 4h8m-8 4h5';
export const PIN = 'M7 3.5h6m-5 0v5L5.5 12.5h9L12 8.5v-5m-2 9V17';
export const PENCIL = 'm12 5 3 3M4 16l.7-3.7 8.9-8.9a2.1 2.1 0 0 1 3 3l-8.9 8.9z';
export const REFRESH = 'M16 3.5v4h-4m3.7-.2A6.3 6.3 0 1 0 16.2 11';
export const PREVIOUS = 'm12 5.5-4.5 4.5 4.5 4.5';
export const NEXT = 'm8 5.5 4.5 4.5L8 14.5';
export const CROSS = 'm5.5 5.5 9 9m0-9-9 9';
export const COMPOSE =
  'M9 4H6a2.5 2.5 0 0 0-2.5 2.5V14A2.5 2.5 0 0 0 6 16.5h7.5A2.5 2.5 0 0 0 16 14v-3M8 12l.5-2.7 6.1-6.1a1.55 1.55 0 0 1 2.2 2.2l-6.1 6.1z';
export const PAGE = 'M11 3H6.5A1.5 1.5 0 0 0 5 4.5v11A1.5 1.5 0 0 0 6.5 17h7a1.5 1.5 0 0 0 1.5-1.5V7zm0 0v4h4';
export const ALERT = 'M10 3a7 7 0 1 0 .01 0M10 6.5v4m0 2.9v.1';
export const PLUS = 'M10 4v12m-6-6h12';
export const MENU = 'M3.5 7h13m-13 6h9';
export const MORE = 'M4.5 9.5a.5.5 0 1 0 .01 0M10 9.5a.5.5 0 1 0 .01 0M15.5 9.5a.5.5 0 1 0 .01 0';
export const SEARCH = 'M9 3.5a5.5 5.5 0 1 0 .01 0M13 13l3.5 3.5';
export const ARCHIVE = 'M3 4h14v3.5H3zm1.5 3.5V16h11V7.5m-7 3h3';
export const TRASH = 'M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6';
export const BUBBLE = 'M10 3a7 7 0 0 0-6.1 10.4L3 17l3.6-.9A7 7 0 1 0 10 3';

export function Icon({ path }: { path: string }): ReactNode {
  return (
    <svg className="tc-icon" viewBox="0 0 20 20" aria-hidden>
      <path d={path} />
    </svg>
  );
}

/** The props that make any button an icon with a name and a tooltip. */
export function iconButton(path: string, label: string): Omit<ComponentProps<'button'>, 'ref'> {
  return {
    type: 'button',
    className: 'tc-icon-button',
    'aria-label': label,
    title: label,
    children: <Icon path={path} />,
  };
}
