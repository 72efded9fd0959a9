import { createChat, tool, type AnyToolUIPart, type Chat, type FileUIPart, type ToolSet } from 'toolchat';
import { createChatHandler, memoryStore, type ChatHandlerOptions, type LanguageModel } from 'toolchat/server';
import { inProcessTransport } from 'toolchat/testing';
import { z } from 'zod';

/** One transparent pixel. */
export const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';
export const HALF_EMOJI = 'Cut 😀'.slice(0, -1);

const attached = (filename: string, mediaType: string, base64: string): FileUIPart => ({
  type: 'file',
  filename,
  mediaType,
  url: `data:${mediaType};base64,${base64}`,
});
export const FILES = {
  png: attached('dot.png', 'image/png', PNG),
  pdf: attached('plan.pdf', 'application/pdf', btoa('%PDF-1.4\n%%EOF')),
  csv: attached('sums.csv', 'text/csv', btoa('a,b\n1,2')),
};

const image = { type: 'file', mediaType: 'image/png', data: { type: 'data', data: PNG } } as const;
const anyInput = z.object({ note: z.string().optional() });

export const TOOLS = {
  echo: tool({ inputSchema: anyInput, execute: ({ note = '' }) => note }),
  lookUp: tool({
    inputSchema: anyInput,
    execute: ({ note }) => ({ zebra: note, apple: [1.5, null], [HALF_EMOJI]: 1 }),
  }),
  fail: tool({
    inputSchema: anyInput,
    execute: (): string => {
      throw new Error('Down');
    },
  }),
  screenshot: tool({
    inputSchema: anyInput,
    execute: ({ note }) => note ?? null,
    toModelOutput: ({ output }) => ({
      type: 'content',
      value: output === null ? [image] : [{ type: 'text', text: 'Taken.' }, { type: 'text', text: output }, image],
    }),
  }),
  pay: tool({ inputSchema: anyInput, needsApproval: true, execute: () => 'Paid.' }),
  ask: tool({ inputSchema: anyInput, outputSchema: z.string() }),
} satisfies ToolSet;

export interface StrictChat {
  chat: Chat;
  /** Read for each request, so a test can change them between turns. */
  settings: { model: LanguageModel; tools: ToolSet; instructions: string };
  calls: () => AnyToolUIPart[];
  /** The text of the last message. */
  text: () => string;
}

/** A chat on the real handler. */
export function strictChat(model: LanguageModel, options: Partial<ChatHandlerOptions> = {}): StrictChat {
  const settings = { model, tools: TOOLS as ToolSet, instructions: 'Be brief.' };
  const handler = createChatHandler({
    model: () => settings.model,
    tools: () => settings.tools,
    instructions: () => settings.instructions,
    store: memoryStore(),
    user: () => 'ann',
    onError() {},
    ...options,
  });
  const chat = createChat({ transport: inProcessTransport(handler) });
  const parts = () => chat.getState().messages.at(-1)?.parts ?? [];
  return {
    chat,
    settings,
    calls: () => parts().filter((part) => 'toolCallId' in part) as AnyToolUIPart[],
    text: () => parts().reduce((text, part) => (part.type === 'text' ? text + part.text : text), ''),
  };
}
