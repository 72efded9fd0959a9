import { createChat, type AnyToolUIPart, type Chat } from 'toolchat';
import { mcpTools, type McpClient, type McpToolsOptions } from 'toolchat/mcp';
import { createChatHandler, memoryStore } from 'toolchat/server';
import { inProcessTransport, scriptedModel, type ScriptedModel } from 'toolchat/testing';
import { lastCall } from '../../../core/src/test-support/bank.js';

export interface McpChat {
  chat: Chat;
  model: ScriptedModel;
  errors: unknown[];
  /** Has the model call a tool. */
  call(toolName: string, input?: unknown): Promise<void>;
  lastCall(): AnyToolUIPart;
  /** The last tool result that the model read. */
  modelRead(): unknown;
}

/** A chat on the real handler, whose model makes the call that the person's message spells out. */
export function mcpChat(client: McpClient, options?: McpToolsOptions): McpChat {
  const model = scriptedModel(({ lastUserText, toolResults }) =>
    toolResults.length > 0 ? 'Done.' : { toolCalls: [JSON.parse(lastUserText)] },
  );
  const errors: unknown[] = [];
  const handler = createChatHandler({
    model,
    tools: () => mcpTools(client, options),
    store: memoryStore(),
    user: () => 'owner',
    onError: ({ error }) => errors.push(error),
  });
  const chat = createChat({ transport: inProcessTransport(handler) });

  return {
    chat,
    model,
    errors,
    call: (toolName, input = {}) => chat.sendMessage(JSON.stringify({ toolName, input })),
    lastCall: () => lastCall(chat),
    modelRead: () => (model.calls.at(-1)!.prompt.at(-1)!.content.at(-1) as { output: unknown }).output,
  };
}
