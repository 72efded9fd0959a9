import { useContext, useEffect, useRef, useState, type FocusEvent, type ReactNode } from 'react';
import { getToolCallInfo, getToolName, isSettled, ownValue, type AnyToolUIPart } from '#core';
import { useChatState, usePageTools, type ChatTools, type ToolUI } from '#react';
import { ViewContext } from '../chat/contexts.js';
import type { ChatComponents } from '../chat/props.js';
import { isAwaited } from '../later/describe-approval.js';
import { useLabels } from '../settings.js';
import { needOf, showsMcpApp, statusOf, titleOf, uiOf, wasPutToPerson, type CallContext } from './describe-call.js';
import { toolLabels } from './labels.js';
import { jsonModule } from './lazy-views.js';
import { foldedCall, ToolCall } from './tool-call.js';
import { Row } from './tool-row.js';

interface ToolPartsProps {
  /** One run of consecutive calls. */
  parts: AnyToolUIPart[];
  tools?: ChatTools;
  approvals?: 'inline' | 'modal';
  /** Whether their message is streaming. */
  live: boolean;
  className?: string;
}

interface Call extends CallContext {
  part: AnyToolUIPart;
  /** Its entry in `tools`. */
  listed: ToolUI | undefined;
  pageTool: object | undefined;
  App: ChatComponents['McpApp'];
}

/** A run of calls. Plain ones fold into groups, and whatever concerns the person stays in sight. */
export function ToolParts({ parts, tools, approvals, live, className = 'tc-tools' }: ToolPartsProps): ReactNode {
  const runningCalls = useChatState((state) => state.runningCalls);
  const overruled = useChatState((state) => state.overruled);
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const [used, setUsed] = useState<string[]>([]);
  const mounted = usePageTools(parts.some(({ type }) => type === 'dynamic-tool'));
  const focusedCallRef = useRef<HTMLElement>(undefined);

  const McpApp = useContext(ViewContext).components?.McpApp;

  const calls = parts.map((part): Call => {
    const name = getToolName(part);
    const listed = ownValue(tools, name);
    const pageTool = mounted?.get(name);
    const running = runningCalls.includes(part.toolCallId);
    const App = showsMcpApp(part) ? McpApp : undefined;
    // A settled call looks the same either way, and so is not drawn again when the reply ends.
    return { part, listed, pageTool, App, ui: uiOf(part, listed, pageTool), live: live && !isSettled(part), running };
  });
  const modalCall = approvals === 'modal' && calls.find((call) => needOf(call.part, call) === 'approval');

  // An answer removes the button that gave it. Focus stays on the call, so Tab goes on from there.
  useEffect(() => {
    if (document.activeElement === document.body) focusedCallRef.current?.focus({ preventScroll: true });
  }, [parts]);

  // A call that the person is using must not fold away when the next one arrives.
  const keepOpen = (event: FocusEvent): void => {
    const id = event.target.closest<HTMLElement>('[data-tool-call-id]')?.dataset.toolCallId;
    if (id && !used.includes(id)) setUsed([...used, id]);
  };

  const groups = groupCalls(calls).map((members) => {
    const key = `group ${members[0].part.toolCallId}`;
    const isGroup = members.length > 1;
    const isOpen = !isGroup || (toggled[key] ?? members.some(({ part }) => used.includes(part.toolCallId)));
    return { members, key, isGroup, isOpen };
  });

  // Fetched while the first call runs, so that its result appears in its final form.
  const mayShowJson = groups.some(({ members, isOpen }) => isOpen && !hasView(members[0]));
  useEffect(() => void (mayShowJson && jsonModule.load()), [mayShowJson]);

  const drawCall = (call: Call, isGrouped: boolean): ReactNode => (
    <ToolCall
      key={call.part.toolCallId}
      part={call.part}
      listed={call.listed}
      pageTool={call.pageTool}
      App={call.App}
      live={call.live}
      running={call.running}
      isOverruled={overruled.includes(call.part.approval?.id ?? '')}
      modal={call === modalCall}
      isGrouped={isGrouped}
      focusedCallRef={focusedCallRef}
    />
  );

  // Headers and calls are siblings, so that a call keeps its element when it joins or leaves an open group.
  const children = groups.flatMap(({ members, key, isGroup, isOpen }) => [
    isGroup && (
      <GroupRow key={key} calls={members} open={isOpen} onToggle={() => setToggled({ ...toggled, [key]: !isOpen })} />
    ),
    ...members.map((call) => (isOpen ? drawCall(call, isGroup) : foldedCall(call.part))),
  ]);

  return (
    <div className={className} onFocus={keepOpen} onBlur={() => (focusedCallRef.current = undefined)}>
      {children}
    </div>
  );
}

const hasView = ({ ui, App }: Call): boolean => Boolean(ui?.component ?? ui?.render ?? App);

function isPlain(call: Call): boolean {
  if (hasView(call)) return false;
  const { part, ui } = call;
  const { calledBy, answeredBy, awaitsApproval, outcome } = getToolCallInfo(part);
  const isForPerson = answeredBy === 'browser' && !ui?.execute;
  const willAsk = awaitsApproval && !part.approval;
  return !(
    calledBy === 'page' ||
    isForPerson ||
    willAsk ||
    isAwaited(part) ||
    wasPutToPerson(part) ||
    outcome === 'unknown' ||
    needOf(part, call)
  );
}

function groupCalls(calls: Call[]): Array<[Call, ...Call[]]> {
  const groups: Array<[Call, ...Call[]]> = [];
  let growing: Call[] | undefined;
  for (const call of calls) {
    const plain = isPlain(call);
    if (plain && growing) growing.push(call);
    else groups.push([call]);
    growing = plain ? groups.at(-1) : undefined;
  }
  return groups;
}

function GroupRow({ calls, ...toggle }: { calls: Call[]; open: boolean; onToggle: () => void }): ReactNode {
  const labels = useLabels(toolLabels);
  const statuses = calls.map((call) => statusOf(call.part, call));
  const failures = statuses.filter((status) => status === 'failed').length;
  const active = calls.find(({ part }) => !isSettled(part));
  const ending = failures ? 'failed' : (statuses.find((status) => status !== 'done') ?? 'done');
  const status = active ? statusOf(active.part, active) : ending;
  const oneOfEach = new Map((active ? [active] : calls).map(({ part }) => [part.title || getToolName(part), part]));
  const titles = new Set(Array.from(oneOfEach.values(), (part) => titleOf(part, labels)));

  return (
    <Row
      {...toggle}
      status={status}
      title={labels.toolCalls(calls.length)}
      summary={[...titles].join(', ')}
      statusText={status === 'failed' ? labels.toolFailures(failures) : labels.toolStatus[status]}
    />
  );
}
