import { memo, useContext, useEffect, useRef, useState, type ReactNode } from 'react';
import { lazyModule } from '../lazy-module.js';
import { useLabels } from '../settings.js';
import { CopyButton } from './copy-button.js';
import { groupClass } from './group-class.js';
import type { HighlightedLinesProps } from './highlighted-lines.js';
import { markdownLabels } from './labels.js';
import { OptionsContext } from './options.js';
import type { Code } from './parse/blocks.js';
import { groupsOf } from './parse/sequence.js';
import { whenVisible } from './when-visible.js';

/** Code after this many characters stays plain. */
const HIGHLIGHT_BUDGET = 30_000;

const highlightModule = lazyModule(() => import('./highlighted-lines.js'));
const diagramModule = lazyModule(() => import('./diagram.js'));

function codeOf(block: Code): string {
  return groupsOf(block.lines).flat().join('\n');
}

export function CodeBlock({ block }: { block: Code }): ReactNode {
  const { components, mermaid } = useContext(OptionsContext);
  const { codeBlock: Replacement } = components;
  const load = block.language === 'mermaid' ? mermaid : undefined;
  const module = diagramModule.use(Boolean(load));
  let view = <CodeView block={block} />;
  if (load && module && !block.growing) {
    view = (
      <module.Diagram source={codeOf(block)} load={load}>
        {view}
      </module.Diagram>
    );
  }
  if (!Replacement) return view;
  return (
    <Replacement code={codeOf(block)} language={block.language} streaming={block.growing}>
      {view}
    </Replacement>
  );
}

function CodeView({ block }: { block: Code }): ReactNode {
  const labels = useLabels(markdownLabels);
  const { language, lines, growing } = block;
  const groups = lines.last.length ? groupsOf(lines) : [];
  const highlighted = language ? countWithinBudget(groups) : 0;
  return (
    <div className="tc-code" data-language={language || undefined} dir="ltr">
      <CopyButton getText={() => codeOf(block)} label={labels.copyCode} />
      <pre role="group" aria-label={labels.codeBlock} tabIndex={0}>
        <code className={language ? `language-${language}` : undefined}>
          {groups.map((group, index) => (
            <Lines
              key={index}
              lines={group}
              earlier={index < highlighted ? groups.slice(0, index) : undefined}
              language={language}
              growing={growing && group === lines.last}
              settled={group !== lines.last}
            />
          ))}
        </code>
      </pre>
    </div>
  );
}

function countWithinBudget(groups: (readonly string[])[]): number {
  let length = 0;
  const over = groups.findIndex((group) => {
    for (const line of group) length += line.length + 1;
    return length > HIGHLIGHT_BUDGET;
  });
  return over < 0 ? groups.length : over;
}

interface LinesProps extends Pick<HighlightedLinesProps, 'lines' | 'language' | 'growing'> {
  /** Absent on lines that are not highlighted. */
  earlier: HighlightedLinesProps['earlier'] | undefined;
  settled: boolean;
}

const Lines = memo(
  function Lines({ earlier, settled, ...props }: LinesProps): ReactNode {
    const { highlight } = useContext(OptionsContext);
    const ref = useRef<HTMLSpanElement>(null);
    const isWanted = highlight !== false && earlier !== undefined;
    // Highlighting multiplies a block's elements, so only what someone looks at gets it. People watch code being written.
    const [isSeen, setIsSeen] = useState(props.growing);
    useEffect(() => {
      if (!isWanted || isSeen || !ref.current) return undefined;
      return whenVisible(ref.current, () => setIsSeen(true));
    }, [isWanted, isSeen]);
    // Offline, the code is just as readable without colour.
    const module = highlightModule.use(isWanted && isSeen);

    return (
      <span ref={ref} className={groupClass('lines', settled)}>
        {isWanted && isSeen && module ? (
          <module.HighlightedLines
            {...props}
            earlier={earlier}
            highlighter={highlight === true ? undefined : highlight}
          />
        ) : (
          `${props.lines.join('\n')}\n`
        )}
      </span>
    );
  },
  // The same lines always have the same ones before them.
  (a, b) => a.lines === b.lines && a.growing === b.growing && a.settled === b.settled,
);
