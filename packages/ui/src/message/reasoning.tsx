import { useContext, type ReactNode } from 'react';
import type { ReasoningUIPart } from '#core';
import { ViewContext } from '../chat/contexts.js';
import { threadLabels } from '../chat/labels.js';
import type { PartProps } from '../chat/props.js';
import { Markdown } from '../markdown/markdown.js';
import { useLabels } from '../settings.js';
import { Disclosure } from './disclosure.js';

export function Reasoning({ part, isStreaming, isCut }: PartProps<ReasoningUIPart>): ReactNode {
  const labels = useLabels(threadLabels);
  const { markdown } = useContext(ViewContext);
  return (
    <Disclosure className="tc-reasoning" label={isStreaming ? labels.thinking : labels.reasoning} isBusy={isStreaming}>
      <div className="tc-reasoning-text">
        <Markdown {...markdown} streaming={isStreaming} isCut={isCut}>
          {part.text}
        </Markdown>
      </div>
    </Disclosure>
  );
}
