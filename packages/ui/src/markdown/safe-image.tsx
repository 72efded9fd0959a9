import { useContext, useState, type MouseEvent, type ReactNode } from 'react';
import { SettingsContext, useLabels } from '../settings.js';
import { markdownLabels } from './labels.js';
import { OWN_ORIGIN, parseUrl } from './safe-url.js';

export interface SafeImageProps {
  src: string;
  alt: string;
  title?: string;
  /** For a URL that the app made, such as an attachment's. Never for one that a model or a tool wrote. */
  trusted?: boolean;
}

/**
 * An image that makes no request until its origin is listed or the person asks for it. That holds for the page's own
 * origin too: a GET there carries cookies, and may redirect elsewhere.
 */
export function SafeImage({ src, alt, title, trusted }: SafeImageProps): ReactNode {
  const { imageOrigins = [] } = useContext(SettingsContext);
  const labels = useLabels(markdownLabels);
  const [requested, setRequested] = useState<string>();

  const image = (address: string): ReactNode => (
    <img
      className="tc-image"
      src={address}
      alt={alt}
      title={title}
      loading={address.startsWith('data:') ? undefined : 'lazy'}
      referrerPolicy="no-referrer"
      // The image takes over the focus from the button that it replaces.
      tabIndex={requested === src ? -1 : undefined}
      ref={requested === src ? focus : undefined}
    />
  );
  if (trusted || /^(?:data:image\/|blob:)/i.test(src)) return image(src);

  const url = src ? parseUrl(src) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return alt;

  const isOwn = url.origin === OWN_ORIGIN;
  const address = isOwn ? src : url.href;
  const isListed = imageOrigins.some((origin) => (origin === 'self' ? isOwn : parseOrigin(origin) === url.origin));
  if (isListed || requested === src) return image(address);

  const load = (event: MouseEvent): void => {
    event.preventDefault(); // The image may be inside a link.
    setRequested(src);
  };
  return (
    <button type="button" className="tc-image-request" title={address} onClick={load}>
      {alt && `${alt} `}
      <span className="tc-image-action">{isOwn ? labels.loadImage : labels.loadImageFrom(url.host)}</span>
    </button>
  );
}

function parseOrigin(origin: string): string | undefined {
  return URL.canParse(origin) ? new URL(origin).origin : undefined;
}

function focus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
