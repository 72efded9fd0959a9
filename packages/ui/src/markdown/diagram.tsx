import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useLabels } from '../settings.js';
import type { MermaidLoader } from './options.js';

export const diagramLabels = {
  diagram: 'Diagram',
  diagramSource: 'Source',
  diagramFailed: 'This diagram could not be drawn.',
};

interface Picture {
  src: string;
  width: number;
  height: number;
}

interface DiagramProps {
  source: string;
  load: MermaidLoader;
  /** The source as a block of code. */
  children: ReactNode;
}

/** A browser runs no script in an image, follows no link in it and fetches nothing for it. */
async function draw(source: string, load: MermaidLoader, isDark: boolean): Promise<Picture> {
  const { render } = await load();
  const { svg, width, height } = await render('diagram', source, { config: { theme: isDark ? 'dark' : 'default' } });
  return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, width, height };
}

/** A Mermaid diagram as an image. Its source shows until it is drawn, and if it cannot be. */
export function Diagram({ source, load, children }: DiagramProps): ReactNode {
  const labels = useLabels(diagramLabels);
  const element = useRef<HTMLDivElement>(null);
  const [isDark, setIsDark] = useState<boolean>();
  const [picture, setPicture] = useState<Picture | 'failed'>();

  // An image cannot inherit colours. The stylesheet gives this element a transition, which reports each change of theme.
  function readTheme(): void {
    setIsDark(getComputedStyle(element.current!).color === 'rgb(255, 255, 255)');
  }
  useLayoutEffect(readTheme, []);

  useEffect(() => {
    if (isDark === undefined) return undefined;
    let isCurrent = true;
    void draw(source, load, isDark)
      .catch(() => 'failed' as const)
      .then((result) => isCurrent && setPicture(result));
    return () => {
      isCurrent = false;
    };
  }, [source, load, isDark]);

  return (
    <div className="tc-diagram">
      <div ref={element} className="tc-diagram-theme" onTransitionEnd={readTheme} />
      {typeof picture === 'object' ? (
        <>
          <div className="tc-diagram-picture" role="group" aria-label={labels.diagram} tabIndex={0} dir="ltr">
            {/* A wide one shrinks only as far as it stays readable, and then scrolls. */}
            <img
              {...picture}
              alt={labels.diagram}
              style={{ minWidth: picture.width * 0.6 }}
              onError={() => setPicture('failed')}
            />
          </div>
          <details>
            <summary>{labels.diagramSource}</summary>
            {children}
          </details>
        </>
      ) : (
        children
      )}
      {picture === 'failed' && <p className="tc-diagram-failed">{labels.diagramFailed}</p>}
    </div>
  );
}
