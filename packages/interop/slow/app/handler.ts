import { tool, type InferUITools, type UIDataTypes, type UIMessage } from 'toolchat';
import { anonymous, createChatHandler, memoryStore } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { z } from 'zod';

const tools = {
  transfer: tool({
    inputSchema: z.object({ amount: z.number() }),
    needsApproval: ({ amount }) => amount > 100,
    execute: ({ amount }) => ({ sent: amount }),
  }),
};

export type ChatMessage = UIMessage<never, UIDataTypes, InferUITools<typeof tools>>;

const model = scriptedModel(({ toolResults }) =>
  toolResults.length > 0 ? 'It is **sent**.' : { toolCalls: [{ toolName: 'transfer', input: { amount: 250 } }] },
);

export const handler = createChatHandler({ model, tools, store: memoryStore(), user: anonymous() });
