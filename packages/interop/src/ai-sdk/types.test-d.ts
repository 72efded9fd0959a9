import * as v7 from 'ai';
import * as v6 from 'ai-v6';
import type { InferUITools, UIDataTypes, UIMessage } from 'toolchat';
import { useChat } from 'toolchat/react';
import { createChatHandler, generateText, importThread, memoryStore, type LanguageModel } from 'toolchat/server';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';

const city = z.object({ city: z.string() });
const tools = {
  weather7: v7.tool({ inputSchema: city, execute: async () => ({ celsius: 24, at: new Date() }) }),
  weather6: v6.tool({ inputSchema: city, execute: async () => ({ celsius: 24, at: new Date() }) }),
  confirm7: v7.tool({ inputSchema: v7.jsonSchema<{ message: string }>({}), outputSchema: z.boolean() }),
  confirm6: v6.tool({ inputSchema: v6.jsonSchema<{ message: string }>({}), outputSchema: z.boolean() }),
};
type Tools = InferUITools<typeof tools>;

type Weather = { input: { city: string }; output: { celsius: number; at: string } };
type Confirm = { input: { message: string }; output: boolean };
expectTypeOf<Tools>().toEqualTypeOf<{ weather7: Weather; weather6: Weather; confirm7: Confirm; confirm6: Confirm }>();

declare const model: LanguageModel;
const store = memoryStore();
createChatHandler({ model, tools, store, user: () => 'owner' });
void generateText({ model, tools, prompt: 'Hi' });

declare const saved7: v7.UIMessage[];
declare const saved6: v6.UIMessage[];
void importThread(store, { user: 'owner', id: 'a', messages: saved7 });
void importThread(store, { user: 'owner', id: 'b', messages: saved6 });

export function useMovedChat(): void {
  type Message = UIMessage<never, UIDataTypes, Tools>;
  const { addToolOutput } = useChat<Message>({ sendAutomaticallyWhen: v7.lastAssistantMessageIsCompleteWithToolCalls });
  useChat({ messages: saved7, sendAutomaticallyWhen: v7.lastAssistantMessageIsCompleteWithApprovalResponses });
  useChat({ messages: saved6, sendAutomaticallyWhen: v6.lastAssistantMessageIsCompleteWithToolCalls });

  void addToolOutput({ tool: 'confirm7', toolCallId: 'c1', output: true });
  // @ts-expect-error The output is a boolean.
  void addToolOutput({ tool: 'confirm6', toolCallId: 'c1', output: 'yes' });
}
