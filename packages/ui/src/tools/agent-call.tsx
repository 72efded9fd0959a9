import { useCallback, useContext, useRef, useState, type ComponentType, type ReactNode } from 'react';
import {
  agentParts,
  getToolCallInfo,
  getToolName,
  isSettled,
  ownValue,
  toolCallsOf,
  whoActs,
  type AnyToolUIPart,
  type UIMessage,
} from '#core';
import { ToolsContext } from '../chat/contexts.js';
import { useLabels } from '../settings.js';
import { statusOf, summarize, titleOf } from './describe-call.js';
import { toolLabels } from './labels.js';
import { LazyJson } from './lazy-views.js';
import { attributesOf } from './tool-call.js';
import { Row } from './tool-row.js';

interface AgentCallProps {
  part: AnyToolUIPart;
  /** The reply that holds it. */
  message: UIMessage;
  isStreaming: boolean;
  /** These draw a reply's parts and a run of calls. They are passed in because they draw this in turn. */
  Parts: ComponentType<{ message: UIMessage; isStreaming: boolean }>;
  ToolRun: ComponentType<{ parts: AnyToolUIPart[]; live: boolean }>;
}

/** A ref for the steps. They may fold with the focus in them, as after an approval, and it then stays on their call. */
function useFocusKeeper(): (steps: HTMLElement | null) => void {
  const stepsRef = useRef<HTMLElement>(undefined);
  return useCallback((steps) => {
    const leaving = stepsRef.current;
    if (leaving?.contains(document.activeElement)) leaving.parentElement?.focus({ preventScroll: true });
    stepsRef.current = steps ?? undefined;
  }, []);
}

/** A call to a sub-agent, with its steps beneath. They fold once it has answered. */
export function AgentCall({ part, message, isStreaming, Parts, ToolRun }: AgentCallProps): ReactNode {
  const labels = useLabels(toolLabels);
  const ui = ownValue(useContext(ToolsContext).tools, getToolName(part));
  const [toggled, setToggled] = useState<boolean>();
  const keepFocus = useFocusKeeper();
  const isOpenCall = !isSettled(part);
  const live = isStreaming && isOpenCall;
  if (getToolCallInfo(part).agent !== 'begun') return <ToolRun parts={[part]} live={live} />;

  const parts = agentParts(message.parts, part.toolCallId);
  const calls = toolCallsOf({ parts });
  const actors = calls.map(whoActs);
  const needsPerson = actors.includes('person') || actors.includes('browser');
  const isWaiting = actors.includes('person') || actors.includes('approvers') || (needsPerson && !live);
  const status = statusOf(part, { ui, live: isOpenCall && !isWaiting, running: false });
  // Without an answer, or with a call whose outcome is unknown, the steps are all that tells what happened.
  const isDone =
    part.state === 'output-available' && calls.every((call) => getToolCallInfo(call).outcome !== 'unknown');
  const isOpen = needsPerson || (toggled ?? !isDone);

  return (
    <div className="tc-agent">
      <div className="tc-tools">
        <div tabIndex={-1} {...attributesOf(part)}>
          <Row
            status={status}
            title={titleOf(part, labels)}
            summary={summarize(part.input)}
            statusText={labels.toolStatus[status]}
            open={isOpen}
            onToggle={() => setToggled(!isOpen)}
          />
          {isOpen && (
            <div ref={keepFocus} className="tc-agent-steps" role="group" aria-label={titleOf(part, labels)}>
              {toggled && (
                <div className="tc-tool-card tc-tool-details">
                  <LazyJson label={labels.toolInput} value={part.input} />
                </div>
              )}
              <Parts message={{ id: part.toolCallId, role: 'assistant', parts }} isStreaming={live} />
            </div>
          )}
          {status === 'failed' && (
            <p className="tc-tool-note" data-status={status} dir="auto">
              {/* The lines after the first list its calls, for the model. */}
              {labels.toolError(part.errorText?.split('\n')[0] ?? '')}
            </p>
          )}
        </div>
      </div>
      {ui?.render && <ToolRun parts={[part]} live={live} />}
    </div>
  );
}
