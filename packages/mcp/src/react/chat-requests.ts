// What an app asks of its server goes through the chat, as any page's call does.
import type { AppBridge } from '@modelcontextprotocol/ext-apps/app-bridge';
import { getToolCallInfo, isSettled, toolCallsOf, type AnyToolUIPart, type Chat } from '#core';
import { readerName, type AppManifest, type AppTool } from '../apps/manifest.js';

export type AppChat = Pick<Chat, 'queryTool' | 'callTool' | 'sendMessage' | 'subscribe' | 'getState'>;
export type ToolResult = Parameters<AppBridge['sendToolResult']>[0];

/** By a function of the chat, which is the same for as long as the chat is. */
const manifests = new WeakMap<AppChat['queryTool'], Map<string, Promise<AppManifest>>>();

/** Reads a tool's app once for a chat, however many calls show it. */
export function readManifest({ queryTool }: AppChat, toolName: string): Promise<AppManifest> {
  const known = manifests.get(queryTool) ?? new Map<string, Promise<AppManifest>>();
  const manifest = known.get(toolName) ?? (queryTool(readerName(toolName), {}) as Promise<AppManifest>);
  manifests.set(queryTool, known.set(toolName, manifest));
  manifest.catch(() => known.delete(toolName));
  return manifest;
}

export const errorResult = (text: string): ToolResult => ({ isError: true, content: [{ type: 'text', text }] });

function resultOf(part: AnyToolUIPart | undefined): ToolResult {
  if (!part) return errorResult('The call is not in this conversation, so its outcome is not known.');
  if (part.state === 'output-available') return part.output as ToolResult;
  if (part.state === 'output-error') return errorResult(part.errorText);
  // A person's reason is for the conversation, and not for the app.
  return errorResult(getToolCallInfo(part).outcome ? 'The call did not run.' : 'The call was denied.');
}

/** Waits for an approval and the result. It gives nothing if the call leaves the thread, or the app is closed. */
function whenEnded(chat: AppChat, toolCallId: string, signal: AbortSignal): Promise<AnyToolUIPart | undefined> {
  const isIt = (part: AnyToolUIPart): boolean => part.toolCallId === toolCallId;
  return new Promise((resolve) => {
    const unsubscribe = chat.subscribe(check);
    signal.addEventListener('abort', check);
    check();

    function check(): void {
      const message = chat.getState().messages.findLast((candidate) => toolCallsOf(candidate).some(isIt));
      const part = signal.aborted ? undefined : toolCallsOf(message).find(isIt);
      if (part && !isSettled(part)) return;
      unsubscribe();
      signal.removeEventListener('abort', check);
      resolve(part);
    }
  });
}

export async function runAppTool(
  chat: AppChat,
  tool: AppTool,
  input: object,
  signal: AbortSignal,
): Promise<ToolResult> {
  if (tool.access === 'query') return (await chat.queryTool(tool.name, input)) as ToolResult;
  const part = (await chat.callTool(tool.name, input)) as AnyToolUIPart | undefined;
  if (!part) return errorResult(chat.getState().error?.message ?? 'The call could not be made.');
  return resultOf(isSettled(part) ? part : await whenEnded(chat, part.toolCallId, signal));
}
