import { isToolUIPart, type ThreadPage, type UIMessage } from '#core';
import { SettingsResolver } from '../handler/resolve-settings.js';
import { degradeStaleCalls } from '../thread/stale-calls.js';
import type { Thread } from '../thread/thread.js';
import type { Exchange } from './exchange.js';

/** A page in which no call has a type that today's tools would not give it. */
export async function forTodaysTools(
  { runtime, actor }: Exchange,
  thread: Thread,
  page: ThreadPage,
): Promise<ThreadPage> {
  const { messages, changed } = page;
  if (![...messages, ...(changed ?? [])].some(({ parts }) => parts.some(isToolUIPart))) return page;
  const turn = { session: actor.session, body: thread.turn?.body ?? {} };
  // History stays readable while a source of tools, such as an MCP server, is down.
  const tools = await new SettingsResolver(runtime, thread.row, actor).tools(turn).catch((error: unknown) => {
    runtime.report(error, { user: thread.row.owner, session: actor.session, threadId: thread.row.id });
    return undefined;
  });
  const isComplete = typeof runtime.options.tools !== 'function';
  const degrade = (list: UIMessage[]): Promise<UIMessage[]> =>
    Promise.all(list.map((message) => degradeStaleCalls(message, tools, isComplete)));
  return { ...page, messages: await degrade(messages), changed: changed && (await degrade(changed)) };
}
