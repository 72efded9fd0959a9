import { createElement, memo, type ComponentType, type MouseEvent, type MutableRefObject, type ReactNode } from 'react';
import { getToolCallInfo, getToolName, isRecord, type AnyToolUIPart } from '#core';
import {
  flag,
  ToolCallProvider,
  useChatContext,
  type ApprovalRenderProps,
  type ToolRenderProps,
  type ToolUI,
} from '#react';
import { isAwaited } from '../later/describe-approval.js';
import { InPanel } from '../panel/in-panel.js';
import { ToolView, useIsReadOnly } from '../read-only/context.js';
import { useLabels } from '../settings.js';
import { NotSent, Warning } from './answer-notes.js';
import { ApprovalDialog, type ApprovalDialogProps } from './approval-dialog.js';
import { Button } from './controls.js';
import { beforeCut, needOf, statusOf, uiOf, wasPutToPerson, whyNotAsked } from './describe-call.js';
import { toolLabels } from './labels.js';
import { PartBoundary } from './part-boundary.js';
import { Question } from './question.js';
import { Slot } from './slot.js';
import { ToolRow } from './tool-row.js';

/** Props that React or JavaScript would act on. */
const NOT_DATA = new Set(['key', 'ref', 'dangerouslySetInnerHTML', '__proto__']);

interface ToolCallProps {
  part: AnyToolUIPart;
  /** Its entry in `tools`. */
  listed: ToolUI | undefined;
  pageTool: object | undefined;
  /** Shows its MCP App, if it has one to show. */
  App: ComponentType<{ part: AnyToolUIPart }> | undefined;
  live: boolean;
  running: boolean;
  /** This tab's decision lost to that of another. */
  isOverruled: boolean;
  modal: boolean;
  isGrouped: boolean;
  /** Takes the call's element when the focus enters it. */
  focusedCallRef: MutableRefObject<HTMLElement | undefined>;
}

export function attributesOf(part: AnyToolUIPart): object {
  return {
    className: 'tc-tool',
    'data-tool': getToolName(part),
    'data-tool-call-id': part.toolCallId,
    'data-state': part.state,
    'data-called-by': getToolCallInfo(part).calledBy,
    'data-outcome': getToolCallInfo(part).outcome,
  };
}

/** React skips an element that it has seen, and that costs less than a memoised component. */
const foldedCalls = new WeakMap<AnyToolUIPart, ReactNode>();

/** A call in a folded group draws nothing, but tests and styles can still find it. */
export function foldedCall(part: AnyToolUIPart): ReactNode {
  if (!foldedCalls.has(part)) foldedCalls.set(part, <div key={part.toolCallId} hidden {...attributesOf(part)} />);
  return foldedCalls.get(part);
}

/** One call in any state. There may be hundreds, so the run around them holds their subscriptions and effects. */
export const ToolCall = memo(function ToolCall(props: ToolCallProps): ReactNode {
  const { part, listed, pageTool, App, live, running, isOverruled, modal, isGrouped, focusedCallRef } = props;
  const labels = useLabels(toolLabels);
  const chat = useChatContext();
  const { toolCallId } = part;
  const tool = getToolName(part);

  const ui = uiOf(part, listed, pageTool);
  const { component, render, renderApproval, sidePanel }: ToolUI = (!getToolCallInfo(part).stale && ui) || {};
  const isOwn = getToolCallInfo(part).calledBy === 'page';
  const context = { ui, live, running };
  const need = useIsReadOnly() ? undefined : needOf(part, context);
  const status = statusOf(part, context);

  const addToolOutput: ToolRenderProps['addToolOutput'] = (answer) =>
    chat.addToolOutput({ ...answer, tool, toolCallId });
  const respond: ApprovalRenderProps['respond'] = (decision) =>
    chat.addToolApprovalResponse({ ...decision, id: part.approval?.id ?? '' });

  const run = (event: MouseEvent): void => {
    event.currentTarget.closest<HTMLElement>('.tc-tool')?.focus({ preventScroll: true });
    void chat.runTool(toolCallId);
  };

  const runButton = need === 'run' && <Button onClick={run}>{labels.runTool}</Button>;
  // A boundary for each piece that is drawn, and none around them all, so that most calls have only one.
  const guarded = (piece: string, content: ReactNode, fallback?: ReactNode): ReactNode => (
    <PartBoundary key={piece} resetKey={part} fallback={fallback && guarded('fallback', fallback)}>
      {content}
    </PartBoundary>
  );
  const row = (showResult: boolean): ReactNode => <ToolRow {...{ part, status, showResult }} action={runButton} />;

  const builtIn =
    need === 'answer' ? <Question {...{ part, addToolOutput }} /> : need !== 'approval' && row(!isGrouped);

  const isBrowsers = getToolCallInfo(part).answeredBy === 'browser';
  const cannotRunHere = need === 'approval' && isBrowsers && !ui?.execute && !render && !chat.getOptions().onToolCall;
  const warning = cannotRunHere ? labels.cannotRunHere : undefined;

  function drawApproval(): ReactNode {
    const approval = { part, respond, modal, warning } as ApprovalDialogProps & ApprovalRenderProps;
    const dialog = <ApprovalDialog {...approval} />;
    return renderApproval
      ? guarded('renderApproval', <Slot render={renderApproval} props={approval} />, dialog)
      : guarded('dialog', dialog);
  }

  // What was on screen when a call was cut short stays there.
  const earlier = beforeCut(part);
  const { output } = earlier ?? part;
  let custom: ReactNode;
  if (render) {
    const renderProps = { part, addToolOutput, sendMessage: chat.sendMessage } as ToolRenderProps;
    const otherwise = earlier && <Slot render={render} props={{ ...renderProps, part: earlier } as ToolRenderProps} />;
    custom = <Slot render={render} props={renderProps} otherwise={otherwise} />;
  } else if (component && isRecord(output)) {
    custom = <ToolView>{createElement(component as ComponentType, toProps(output))}</ToolView>;
  } else if (App && !component) {
    custom = <App part={part} />;
  }
  // The app's view stands alone, unless there is something to say that it may not know about.
  const wasDecided = wasPutToPerson(part) || whyNotAsked(part);
  const involvesOthers = isAwaited(part) || getToolCallInfo(part).approvers;
  const keepsRow =
    App ||
    runButton ||
    earlier ||
    involvesOthers ||
    status === 'unknown' ||
    (!render && (wasDecided || status === 'running'));

  return (
    <div
      data-grouped={flag(isGrouped)}
      tabIndex={-1}
      onFocus={(event) => (focusedCallRef.current = event.currentTarget)}
      {...attributesOf(part)}
    >
      {isOwn && <p className="tc-tool-caller">{labels.calledByYou}</p>}
      {custom
        ? guarded(
            'custom',
            <ToolCallProvider part={part}>
              {keepsRow && row(false)}
              {sidePanel ? <InPanel {...{ part, status }}>{custom}</InPanel> : custom}
            </ToolCallProvider>,
            builtIn,
          )
        : guarded('builtIn', builtIn)}
      {need === 'approval' && drawApproval()}
      {warning && renderApproval && <Warning kind="elsewhere">{warning}</Warning>}
      {(need === 'approval' ? renderApproval : need === 'answer' && render) && <NotSent part={part} />}
      {isOverruled && (
        <Warning kind="overruled">
          {part.approval?.approved ? labels.approvedElsewhere : labels.deniedElsewhere}
        </Warning>
      )}
    </div>
  );
});

function toProps(output: object): object {
  return Object.fromEntries(Object.entries(output).filter(([name]) => !NOT_DATA.has(name)));
}
