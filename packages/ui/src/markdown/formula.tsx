import { memo, useContext, type ReactNode } from 'react';
import { lazyModule } from '../lazy-module.js';
import { OptionsContext } from './options.js';

const temmlModule = lazyModule(() => import('temml'));

const MAX_TEX_LENGTH = 4096;
const DELIMITERS = /^(?:\$\$?|\\[([])|(?:\$\$?|\\[)\]])$/g;

/** A formula, given with its delimiters. It shows as it was written until it can be drawn, and if it cannot. */
export const Formula = memo(function Formula({ text }: { text: string }): ReactNode {
  const { math } = useContext(OptionsContext);
  const temml = temmlModule.use(math === true)?.default;
  const renderer = math === true ? temml : math;
  const displayMode = !/^(?:\$(?!\$)|\\\()/.test(text);

  // The renderer builds DOM nodes, which needs no HTML string and no `style` attribute.
  function draw(element: HTMLElement | null): void {
    if (!element || !renderer || text.length > MAX_TEX_LENGTH) return;
    try {
      renderer.render(text.replace(DELIMITERS, '').trim(), element, { displayMode, throwOnError: true });
    } catch {
      element.textContent = text;
    }
  }

  // The key keeps React from updating a text node that the renderer has replaced.
  return (
    <span
      key={renderer ? text : undefined}
      ref={draw}
      className={displayMode ? 'tc-math tc-math-display' : 'tc-math'}
      dir="ltr"
    >
      {text}
    </span>
  );
});
