import {
  canonicalJson,
  getToolCallInfo,
  getToolName,
  toolCallsOf,
  type AnyToolUIPart,
  type ToolSet,
  type UIMessage,
} from '#core';
import { findTool } from '../loop/find-tool.js';
import type { Review, ReviewedCall } from '../loop/loop-host.js';
import { quoteInput } from '../prompt/shorten.js';
import type { ChatStore } from '../store/chat-store.js';
import { parseCall, readThread } from '../thread/read-thread.js';
import type { CallRecord, Thread } from '../thread/thread.js';

const REPEATS_UNKNOWN = 'This was tried before, and nobody knows whether it took effect. Approving may do it twice.';
const REPEATS_REPLACED = 'This was already done in another version of this chat. Approving does it again.';
const ALLOWED = 'Allowed in this chat.';

interface ReviewContext {
  store: ChatStore;
  thread: Thread;
  tools: ToolSet | undefined;
  /** What the model reads of the branch, with the reply so far. */
  branch: UIMessage[];
}

/** The messages before those that the model reads, which a summary stands in for. */
async function summarizedIds({ store, thread, branch }: ReviewContext): Promise<Set<string>> {
  const ids = new Set<string>();
  let id = thread.messages.get(branch[0]?.id ?? '')?.parentId ?? null;
  if (id === null) return ids;
  const parents = new Map((await store.getLinks(thread.row)).map((link) => [link.id, link.parentId]));
  for (; id !== null; id = parents.get(id) ?? null) ids.add(id);
  return ids;
}

/** A tool's calls that the model cannot see, and that took effect on another branch or may have anywhere. */
async function unseenCalls(toolName: string, seen: AnyToolUIPart[], context: ReviewContext): Promise<AnyToolUIPart[]> {
  const { store, thread } = context;
  if (!thread.state.mayRepeat) return [];
  // A retry copies finished calls to the new branch, where the model can see them.
  const seenIds = new Set(seen.map((part) => part.toolCallId));
  const isUnknown = ({ outcome }: CallRecord): boolean => outcome === 'unknown';
  const candidates = (await store.getCalls(thread.row, toolName))
    .map(parseCall)
    .filter((call) => !seenIds.has(call.id) && (isUnknown(call) || call.state === 'output-available'));
  if (candidates.length === 0) return [];

  const summarized = await summarizedIds(context);
  const records = candidates.filter((call) => isUnknown(call) || !summarized.has(call.messageId));
  const ids = new Set(records.map(({ id }) => id));
  const found = await readThread(store, thread.row, {
    messageIds: [...new Set(records.map((call) => call.messageId))],
  });
  const calls = [...(found?.messages.values() ?? [])].flatMap(({ message }) => toolCallsOf(message));
  return calls.filter((part) => ids.has(part.toolCallId));
}

function editedRepeatReason({ input }: AnyToolUIPart): string {
  return `This was already done in another version of this chat, changed to ${quoteInput(input)}. Approving does it again.`;
}

async function repeatReason(call: ReviewedCall, context: ReviewContext): Promise<string | undefined> {
  const input = canonicalJson(call.input);
  const hasSameInput = (part: AnyToolUIPart): boolean => canonicalJson(part.input) === input;
  const wasAskedAlike = (part: AnyToolUIPart): boolean =>
    hasSameInput(part) || canonicalJson(getToolCallInfo(part).decision?.originalInput) === input;

  const seen = context.branch.flatMap(toolCallsOf).filter((part) => getToolName(part) === call.toolName);
  const unseen = (await unseenCalls(call.toolName, seen, context)).filter(wasAskedAlike);
  if ([...seen, ...unseen].some((part) => getToolCallInfo(part).outcome === 'unknown' && wasAskedAlike(part))) {
    return REPEATS_UNKNOWN;
  }
  const done = unseen.find(hasSameInput) ?? unseen.at(-1);
  return done && (hasSameInput(done) ? REPEATS_REPLACED : editedRepeatReason(done));
}

/** What the thread knows about a guarded call: that it repeats an action, or that it is allowed. */
export async function reviewCall(call: ReviewedCall, context: ReviewContext): Promise<Review> {
  const reason = await repeatReason(call, context);
  if (reason) return { type: 'ask', reason };
  if (!call.asks) return undefined;

  const { allowSimilar } = findTool(context.tools, call.toolName, call.agentPath);
  for (const { toolName, input } of context.thread.state.allowances) {
    const isCovered = toolName === call.toolName && (await allowSimilar?.(input, call.input)) === true;
    if (isCovered) return { type: 'approve', reason: ALLOWED };
  }
  return undefined;
}
