import { useContext, useLayoutEffect, useRef, type ReactNode } from 'react';
import { OptionsContext } from './options.js';

const MAX_TEX_LENGTH = 4096;

/**
 * A formula. It is its TeX on the server and when it is invalid. The renderer builds DOM nodes before the first
 * paint, which needs no HTML string and no `style` attribute.
 */
export function Formula({ tex, display }: { tex: string; display: boolean }): ReactNode {
  const { math } = useContext(OptionsContext);
  const ref = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || tex.length > MAX_TEX_LENGTH) return;
    try {
      math?.render(tex, element, { displayMode: display, throwOnError: true });
    } catch {
      element.textContent = tex;
    }
  }, [math, tex, display]);

  // The key keeps React from updating a text node that the renderer has replaced.
  return (
    <span key={tex} ref={ref} className={display ? 'tc-math tc-math-display' : 'tc-math'} dir="ltr">
      {tex}
    </span>
  );
}
