import { useEffect, useState } from 'react';
import { isPicture, type FileUIPart } from '#core';
import { useChatContext } from '../chat-context.js';
import { directUrl, pictureUrl } from './pictures.js';

/**
 * The `src` for an attached picture, whichever way the chat signs in. It is `undefined` while the picture loads,
 * and `null` for any other kind of file or when it cannot be loaded.
 */
export function usePicture(source: FileUIPart | File | undefined): string | null | undefined {
  const chat = useChatContext();
  const part = source && 'url' in source ? source : undefined;
  const canShow = source !== undefined && isPicture(part?.mediaType ?? source.type);
  const direct = part && directUrl(chat, part);
  const key = part?.url ?? source;
  const [loaded, setLoaded] = useState<{ key: unknown; src: string | null }>();
  const isLoaded = loaded !== undefined && loaded.key === key;

  useEffect(() => {
    if (!canShow || direct || isLoaded) return undefined;
    let isCurrent = true;
    void pictureUrl(chat, source)
      .catch(() => null)
      .then((src) => isCurrent && setLoaded({ key, src }));
    return () => void (isCurrent = false);
  }, [chat, source, key, canShow, direct, isLoaded]);

  if (!canShow) return null;
  return direct ?? (isLoaded ? loaded.src : undefined);
}
