import { useState, type FocusEvent, type ReactNode } from 'react';
import { ownValue } from '../../../core/src/json.js';
import { getToolCallInfo, getToolName, type AnyToolUIPart } from '../../../core/src/message/tool-part.js';
import { isSettled } from '../../../core/src/message/tool-states.js';
import { useChatState } from '../../../react/src/chat-context.js';
import { pageTools } from '../../../react/src/page-tools.js';
import { useIsHydrated } from '../../../react/src/parts/dom.js';
import type { ChatTools, ToolUI } from '../../../react/src/tool-ui.js';
import { useLabels } from '../settings.js';
import { needOf, statusOf, titleOf, uiOf, wasPutToPerson, type CallContext } from './describe-call.js';
import { toolLabels } from './labels.js';
import { useJsonModule } from './lazy-views.js';
import { ToolCall } from './tool-call.js';
import { Row } from './tool-row.js';

interface ToolPartsProps {
  /** One run of consecutive calls. */
  parts: AnyToolUIPart[];
  tools?: ChatTools;
  approvals?: 'inline' | 'modal';
  /** Whether their message is streaming. */
  live: boolean;
}

interface Call extends CallContext {
  part: AnyToolUIPart;
  /** Its entry in `tools`. */
  listed: ToolUI | undefined;
}

/** A run of calls. Plain ones fold into groups, and whatever concerns the person stays in sight. */
export function ToolParts({ parts, tools, approvals, live }: ToolPartsProps): ReactNode {
  const runningCalls = useChatState((state) => state.runningCalls);
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const [used, setUsed] = useState<string[]>([]);
  const mounted = new Map((useIsHydrated() ? pageTools.list() : []).map((tool) => [tool.name, tool]));
  // Fetched while the first call runs, so that its result appears in its final form.
  useJsonModule();

  const calls = parts.map((part) => {
    const name = getToolName(part);
    const listed = ownValue(tools, name);
    const ui = uiOf(part, listed, mounted.get(name));
    return { part, listed, ui, live, running: runningCalls.includes(part.toolCallId) };
  });
  const modalCall = approvals === 'modal' && calls.find((call) => needOf(call.part, call) === 'approval');

  // A call that the person is using must not fold away when the next one arrives.
  const keepOpen = (event: FocusEvent): void => {
    const id = event.target.closest<HTMLElement>('[data-tool-call-id]')?.dataset.toolCallId;
    if (id && !used.includes(id)) setUsed([...used, id]);
  };

  // Headers and calls are siblings, so that a call keeps its element when it joins or leaves a group.
  const children = groupCalls(calls).flatMap((group) => {
    const key = `group ${group[0].part.toolCallId}`;
    const open = toggled[key] ?? group.some(({ part }) => used.includes(part.toolCallId));
    const isGroup = group.length > 1;
    const fold = open ? 'open' : 'folded';
    return [
      isGroup && (
        <GroupRow key={key} calls={group} open={open} onToggle={() => setToggled({ ...toggled, [key]: !open })} />
      ),
      ...group.map((call) => (
        <ToolCall
          key={call.part.toolCallId}
          part={call.part}
          ui={call.listed}
          live={live}
          modal={call === modalCall}
          group={isGroup ? fold : undefined}
        />
      )),
    ];
  });

  return (
    <div className="tc-tools" onFocus={keepOpen}>
      {children}
    </div>
  );
}

function isPlain(call: Call): boolean {
  const { part, ui } = call;
  const { answeredBy, awaitsApproval, outcome } = getToolCallInfo(part);
  const isForPerson = answeredBy === 'browser' && !ui?.execute;
  const willAsk = awaitsApproval && !part.approval;
  const hasView = ui?.component ?? ui?.render;
  return !(hasView || isForPerson || willAsk || wasPutToPerson(part) || outcome === 'unknown' || needOf(part, call));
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
  const titles = new Set((active ? [active] : calls).map(({ part }) => titleOf(part, labels)));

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
