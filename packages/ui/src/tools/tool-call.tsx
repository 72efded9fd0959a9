import {
  createElement,
  memo,
  useEffect,
  useRef,
  useState,
  type ComponentType,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { isRecord } from '../../../core/src/json.js';
import { getToolCallInfo, getToolName, type AnyToolUIPart } from '../../../core/src/message/tool-part.js';
import { useChatContext, useChatState } from '../../../react/src/chat-context.js';
import { usePageTool } from '../../../react/src/page-tools.js';
import type { ApprovalRenderProps, ToolRenderProps, ToolUI } from '../../../react/src/tool-ui.js';
import { useLabels } from '../settings.js';
import { ApprovalDialog, type ApprovalDialogProps } from './approval-dialog.js';
import { Button } from './controls.js';
import { needOf, statusOf, uiOf, wasPutToPerson, whyNotAsked } from './describe-call.js';
import { toolLabels } from './labels.js';
import { PartBoundary } from './part-boundary.js';
import { Question } from './question.js';
import { ToolRow } from './tool-row.js';

interface ToolCallProps {
  part: AnyToolUIPart;
  ui: ToolUI | undefined;
  live: boolean;
  modal: boolean;
  /** Whether it is one of a group, and if so, whether the group is folded. */
  group?: 'open' | 'folded' | undefined;
}

/** One call in any state. Its element lasts as long as the call does, so state and focus survive regrouping. */
export const ToolCall = memo(function ToolCall(props: ToolCallProps): ReactNode {
  const { part, group } = props;
  const element = useRef<HTMLDivElement>(null);
  const hasFocus = useRef(false);

  // An answer removes the button that gave it. Focus stays on the call, so Tab goes on from there.
  useEffect(() => {
    if (hasFocus.current && document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, [part.state]);

  return (
    <div
      ref={element}
      className="tc-tool"
      data-tool={getToolName(part)}
      data-tool-call-id={part.toolCallId}
      data-state={part.state}
      data-outcome={getToolCallInfo(part).outcome}
      data-grouped={group && ''}
      hidden={group === 'folded'}
      tabIndex={-1}
      onFocus={() => (hasFocus.current = true)}
      onBlur={() => (hasFocus.current = false)}
    >
      {group !== 'folded' && (
        <PartBoundary resetKey={part}>
          <CallContent {...props} />
        </PartBoundary>
      )}
    </div>
  );
});

function CallContent({ part, ui: listed, live, modal, group }: ToolCallProps): ReactNode {
  const labels = useLabels(toolLabels);
  const chat = useChatContext();
  const { toolCallId } = part;
  const tool = getToolName(part);
  const pageTool = usePageTool(tool);
  const running = useChatState((state) => state.runningCalls.includes(toolCallId));
  // An answer applies at once, which removes its form. If the server refuses it, the form comes back with this.
  const [sent, setSent] = useState<{ input?: unknown; output?: unknown }>();
  const refused = useChatState((state) => !!sent && state.error?.code === 'invalid_answer');

  const ui = uiOf(part, listed, pageTool);
  const { component, render, renderApproval }: ToolUI = (!getToolCallInfo(part).stale && ui) || {};
  const context = { ui, live, running };
  const need = needOf(part, context);
  const status = statusOf(part, context);

  const addToolOutput: ToolRenderProps['addToolOutput'] = (answer) => {
    setSent('output' in answer ? answer : {});
    return chat.addToolOutput({ ...answer, tool, toolCallId });
  };
  const respond: ApprovalRenderProps['respond'] = (decision) => {
    setSent(decision);
    return chat.addToolApprovalResponse({ ...decision, id: part.approval?.id ?? '' });
  };

  const run = (event: MouseEvent): void => {
    event.currentTarget.closest<HTMLElement>('.tc-tool')?.focus({ preventScroll: true });
    void chat.runTool(toolCallId);
  };

  const runButton = need === 'run' && <Button onClick={run}>{labels.runTool}</Button>;
  const row = (showResult: boolean): ReactNode => <ToolRow {...{ part, status, showResult }} action={runButton} />;
  const builtIn =
    need === 'answer' ? (
      <Question {...{ part, addToolOutput }} draft={sent?.output} />
    ) : !need || runButton ? (
      row(!group)
    ) : null;
  const approval = { part, respond, modal, draft: sent?.input } as ApprovalDialogProps & ApprovalRenderProps;
  const dialog = <ApprovalDialog {...approval} />;

  let custom: ReactNode;
  if (render) {
    custom = <Slot render={render} props={{ part, addToolOutput, sendMessage: chat.sendMessage } as ToolRenderProps} />;
  } else if (component && part.state === 'output-available' && isRecord(part.output)) {
    custom = <div className="tc-tool-view">{createElement(component as ComponentType, toProps(part.output))}</div>;
  }
  // The app's view stands alone, unless there is something to say that it may not know about.
  const wasDecided = wasPutToPerson(part) || whyNotAsked(part);
  const keepsRow = runButton || status === 'unknown' || (!render && (wasDecided || status === 'running'));

  return (
    <>
      {custom ? (
        <PartBoundary resetKey={part} fallback={builtIn}>
          {keepsRow && row(false)}
          {custom}
        </PartBoundary>
      ) : (
        builtIn
      )}
      {need === 'approval' && (
        <PartBoundary resetKey={part} fallback={dialog}>
          {renderApproval ? <Slot render={renderApproval} props={approval} /> : dialog}
        </PartBoundary>
      )}
      {need && refused && <p className="tc-tool-error">{labels.answerRefused}</p>}
    </>
  );
}

/** Owns the hooks of a render function, so that they keep their state when the function is a new one. */
function Slot<Props>({ render, props }: { render: (props: Props) => ReactNode; props: Props }): ReactNode {
  return <div className="tc-tool-view">{render(props)}</div>;
}

function toProps(output: object): object {
  const isData = ([name]: [string, unknown]): boolean => !/^(key|ref|dangerouslySetInnerHTML|__proto__)$/.test(name);
  return Object.fromEntries(Object.entries(output).filter(isData));
}
