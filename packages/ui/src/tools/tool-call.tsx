import { createElement, memo, type ComponentType, type MouseEvent, type MutableRefObject, type ReactNode } from 'react';
import { getToolCallInfo, getToolName, isRecord, type AnyToolUIPart, type Chat } from '#core';
import {
  flag,
  ToolCallContext,
  useChatContext,
  type ApprovalRenderProps,
  type ToolRenderProps,
  type ToolUI,
} from '#react';
import { useIsReadOnly } from '../chat/contexts.js';
import { isAwaited } from '../later/describe-approval.js';
import { InPanel } from '../panel/in-panel.js';
import { useLabels } from '../settings.js';
import { NotSent, Warning } from './answer-notes.js';
import { ApprovalDialog, type ApprovalDialogProps } from './approval-dialog.js';
import { Button } from './controls.js';
import { beforeCut, needOf, statusOf, uiOf, wasPutToPerson, whyNotAsked, type CallStatus } from './describe-call.js';
import { toolLabels } from './labels.js';
import { PartBoundary } from './part-boundary.js';
import { Question } from './question.js';
import { Slot, wrapView } from './slot.js';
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

/** What the pieces of a call are drawn from. */
interface Call extends ToolCallProps {
  chat: Chat;
  /** The app's views of it. A stale call has none, since it may not fit them. */
  views: ToolUI;
  need: ReturnType<typeof needOf>;
  status: CallStatus;
  isReadOnly: boolean;
}

export function attributesOf(part: AnyToolUIPart): object {
  const { calledBy, outcome } = getToolCallInfo(part);
  return {
    className: 'tc-tool',
    'data-tool': getToolName(part),
    'data-tool-call-id': part.toolCallId,
    'data-state': part.state,
    'data-called-by': calledBy,
    'data-outcome': outcome,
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
  const { part, listed, pageTool, live, running, isOverruled, isGrouped, focusedCallRef } = props;
  const chat = useChatContext();
  const isReadOnly = useIsReadOnly();
  const { stale, calledBy } = getToolCallInfo(part);
  const context = { ui: uiOf(part, listed, pageTool), live, running };
  const views = (!stale && context.ui) || {};
  const need = isReadOnly ? undefined : needOf(part, context);
  const call: Call = { ...props, chat, views, need, status: statusOf(part, context), isReadOnly };

  const view = appViewOf(call);
  const builtIn = <BuiltInView call={call} />;
  return (
    <div
      data-grouped={flag(isGrouped)}
      tabIndex={-1}
      onFocus={(event) => (focusedCallRef.current = event.currentTarget)}
      {...attributesOf(part)}
    >
      {calledBy === 'page' && <CalledByYou />}
      {view
        ? guarded(
            part,
            'app',
            <ToolCallContext.Provider value={part}>
              {keepsRow(call) && <CallRow call={call} showResult={false} />}
              {views.sidePanel ? (
                <InPanel part={part} status={call.status}>
                  {view}
                </InPanel>
              ) : (
                view
              )}
            </ToolCallContext.Provider>,
            builtIn,
          )
        : guarded(part, 'builtIn', builtIn)}
      {need === 'approval' && <Approval call={call} />}
      {need === 'answer' && views.render && <NotSent part={part} />}
      {isOverruled && <Overruled part={part} />}
    </div>
  );
});

/** A boundary for each piece that is drawn, and none around them all, so that most calls have only one. */
function guarded(part: AnyToolUIPart, piece: string, content: ReactNode, fallback?: ReactNode): ReactNode {
  return (
    <PartBoundary key={piece} resetKey={part} fallback={fallback && guarded(part, 'fallback', fallback)}>
      {content}
    </PartBoundary>
  );
}

function answering({ chat, part }: Call): ToolRenderProps['addToolOutput'] {
  return (answer) => chat.addToolOutput({ ...answer, tool: getToolName(part), toolCallId: part.toolCallId });
}

function appViewOf(call: Call): ReactNode {
  const { part, chat, App, views, isReadOnly } = call;
  const { render, component } = views;
  // What was on screen when a call was cut short stays there.
  const earlier = beforeCut(part);
  if (render) {
    const props = { part, addToolOutput: answering(call), sendMessage: chat.sendMessage } as ToolRenderProps;
    const otherwise = earlier && <Slot render={render} props={{ ...props, part: earlier } as ToolRenderProps} />;
    return <Slot render={render} props={props} otherwise={otherwise} />;
  }
  if (!component) return App && <App part={part} />;
  const { output } = earlier ?? part;
  return isRecord(output) && wrapView(createElement(component as ComponentType, toProps(output)), isReadOnly);
}

function toProps(output: object): object {
  return Object.fromEntries(Object.entries(output).filter(([name]) => !NOT_DATA.has(name)));
}

/** The app's view stands alone, unless there is something to say that it may not know about. */
function keepsRow({ part, App, views, need, status }: Call): boolean {
  const involvesOthers = isAwaited(part) || getToolCallInfo(part).approvers;
  if (App || need === 'run' || status === 'unknown' || involvesOthers || beforeCut(part)) return true;
  return !views.render && Boolean(wasPutToPerson(part) || whyNotAsked(part) || status === 'running');
}

function BuiltInView({ call }: { call: Call }): ReactNode {
  if (call.need === 'answer') return <Question part={call.part} addToolOutput={answering(call)} />;
  return call.need !== 'approval' && <CallRow call={call} showResult={!call.isGrouped} />;
}

function CallRow({ call, showResult }: { call: Call; showResult: boolean }): ReactNode {
  const { chat, part, need, status } = call;
  const labels = useLabels(toolLabels);

  function run(event: MouseEvent): void {
    event.currentTarget.closest<HTMLElement>('.tc-tool')?.focus({ preventScroll: true });
    void chat.runTool(part.toolCallId);
  }

  const action = need === 'run' && <Button onClick={run}>{labels.runTool}</Button>;
  return <ToolRow {...{ part, status, showResult, action }} />;
}

function Approval({ call }: { call: Call }): ReactNode {
  const { chat, part, listed, pageTool, modal } = call;
  const { render, renderApproval } = call.views;
  const labels = useLabels(toolLabels);
  const respond: ApprovalRenderProps['respond'] = (decision) =>
    chat.addToolApprovalResponse({ ...decision, id: part.approval?.id ?? '' });

  const canRunHere = uiOf(part, listed, pageTool)?.execute || render || chat.getOptions().onToolCall;
  const warning = getToolCallInfo(part).answeredBy === 'browser' && !canRunHere ? labels.cannotRunHere : undefined;
  const props = { part, respond, modal, warning } as ApprovalDialogProps & ApprovalRenderProps;
  const dialog = <ApprovalDialog {...props} />;
  if (!renderApproval) return guarded(part, 'dialog', dialog);
  return (
    <>
      {guarded(part, 'app', <Slot render={renderApproval} props={props} />, dialog)}
      {warning && <Warning kind="elsewhere">{warning}</Warning>}
      <NotSent part={part} />
    </>
  );
}

function CalledByYou(): ReactNode {
  return <p className="tc-tool-caller">{useLabels(toolLabels).calledByYou}</p>;
}

function Overruled({ part }: { part: AnyToolUIPart }): ReactNode {
  const { approvedElsewhere, deniedElsewhere } = useLabels(toolLabels);
  return <Warning kind="overruled">{part.approval?.approved ? approvedElsewhere : deniedElsewhere}</Warning>;
}
