// Which of a stored reply's open calls a loop can take further, given the ids of those that have a decision.
import { isSideCall, parentCallOf, toolCallsOf, whoActs, type AnyToolUIPart, type UIMessage } from '#core';

/** The calls of the reply's own model whose sub-agent has a decision to act on, or nobody left to wait for. */
export function dueAgents(reply: UIMessage, decided: string[]): AnyToolUIPart[] {
  const open = toolCallsOf(reply).filter(whoActs);
  function isDue(part: AnyToolUIPart): boolean {
    if (whoActs(part) !== 'agent') return decided.includes(part.toolCallId);
    const children = open.filter((other) => parentCallOf(other) === part.toolCallId);
    return children.length === 0 || children.some(isDue);
  }
  return open.filter((part) => whoActs(part) === 'agent' && !isSideCall(part) && isDue(part));
}

/** Whether a call of the reply's own model waits for somebody else, so that the model cannot be called. */
export function waitsForOthers(reply: UIMessage, decided: string[]): boolean {
  const due = dueAgents(reply, decided);
  return toolCallsOf(reply).some((part) => {
    const actor = whoActs(part);
    if (actor === undefined || actor === 'provider' || isSideCall(part)) return false;
    return !decided.includes(part.toolCallId) && !due.includes(part);
  });
}
