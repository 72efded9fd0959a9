import { useState } from 'react';

type Source = string | null | undefined;

/** An image's `src`, which turns to `null` if the browser cannot draw it, and the image's `onError`. */
export function useUnbroken(src: Source): [src: Source, onError: () => void] {
  const [broken, setBroken] = useState<Source>(null);
  return [src === broken ? null : src, () => setBroken(src)];
}
