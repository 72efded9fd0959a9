import { useContext, useState, type MouseEvent, type ReactNode } from 'react';
import { SettingsContext, useLabels } from '../settings.js';
import { markdownLabels } from './labels.js';
import { linkProps } from './link-props.js';
import { OWN_ORIGIN, parseUrl, tryUrl } from './safe-url.js';

export interface SafeImageProps {
  src: string;
  alt: string;
  title?: string;
  /** For a URL that the app made, such as an attachment's. Never for one that a model or a tool wrote. */
  trusted?: boolean;
  isInLink?: boolean;
}

/**
 * An image that makes no request until its origin is listed or the person asks for it. That holds for the page's own
 * origin too: a GET there carries cookies, and may redirect elsewhere.
 */
export function SafeImage({ src, alt, title, trusted, isInLink }: SafeImageProps): ReactNode {
  const { imageOrigins = [] } = useContext(SettingsContext);
  const labels = useLabels(markdownLabels);
  const [requested, setRequested] = useState<string>();
  const [failed, setFailed] = useState<string>();
  // What replaces the button takes over its focus.
  const ref = requested === src ? focus : undefined;

  if (failed === src) {
    const link = isInLink ? undefined : linkProps({ url: src });
    const Element = link ? 'a' : 'span';
    return (
      <Element {...link} ref={ref} className="tc-image-failed">
        {alt && `${alt} `}
        <span className="tc-image-action">{labels.imageFailed}</span>
      </Element>
    );
  }

  const image = (address: string): ReactNode => (
    <img
      className="tc-image"
      src={address}
      alt={alt}
      title={title}
      loading={address.startsWith('data:') ? undefined : 'lazy'}
      referrerPolicy="no-referrer"
      tabIndex={requested === src ? -1 : undefined}
      ref={ref}
      onError={() => setFailed(src)}
    />
  );
  if (trusted || /^(?:data:image\/|blob:)/i.test(src)) return image(src);

  const url = src ? parseUrl(src) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return alt;

  const isOwn = url.origin === OWN_ORIGIN;
  const address = isOwn ? src : url.href;
  const isListed = imageOrigins.some((origin) => (origin === 'self' ? isOwn : tryUrl(origin)?.origin === url.origin));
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

function focus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
