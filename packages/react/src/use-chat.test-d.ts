import { dynamicTool, tool, type InferUITools, type JSONValue, type UIDataTypes, type UIMessage } from 'toolchat';
import { useChat, useTool } from 'toolchat/react';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';

interface Folder {
  created: Date;
  children: Folder[];
}

const tools = {
  weather: tool({
    inputSchema: z.object({ city: z.string() }),
    execute: async ({ city }) => ({ city, at: new Date(), hours: [new Date()], describe: () => city }),
  }),
  confirm: tool({ inputSchema: z.object({ message: z.string() }), outputSchema: z.boolean() }),
  progress: tool({
    inputSchema: z.object({}),
    async *execute() {
      yield { percent: 100 };
    },
  }),
  folders: tool({ inputSchema: z.object({}), execute: (): Folder => ({ created: new Date(), children: [] }) }),
  raw: tool({ inputSchema: { type: 'object' }, execute: (): JSONValue => null }),
  silent: tool({ inputSchema: z.object({}), execute: () => {} }),
  found: dynamicTool({ inputSchema: { type: 'object' } }),
};

type Tools = InferUITools<typeof tools>;
type ChatMessage = UIMessage<never, UIDataTypes, Tools>;

expectTypeOf<keyof Tools>().toEqualTypeOf<keyof typeof tools>();
expectTypeOf<Tools['weather']['output']>().toEqualTypeOf<{ city: string; at: string; hours: string[] }>();
expectTypeOf<Tools['progress']['output']>().toEqualTypeOf<{ percent: number }>();
expectTypeOf<Tools['folders']['output']['children'][number]['created']>().toEqualTypeOf<string>();
expectTypeOf<Tools['raw']['input']>().toBeUnknown();
expectTypeOf<Tools['silent']['output']>().toBeNull();

export function narrowsOnTypeAndState(part: ChatMessage['parts'][number]): void {
  // @ts-expect-error There is no such tool.
  if (part.type === 'tool-wether') return;
  if (part.type !== 'tool-weather') return;
  if (part.state === 'input-streaming') expectTypeOf(part.input).toEqualTypeOf<{ city?: string } | undefined>();
  if (part.state === 'approval-requested') expectTypeOf(part.approval.id).toBeString();
  if (part.state === 'output-error') expectTypeOf(part.errorText).toBeString();
  if (part.state === 'output-available') {
    expectTypeOf(part.input).toEqualTypeOf<{ city: string }>();
    expectTypeOf(part.output.at).toBeString();
  }
}

export function narrowsDataParts(message: UIMessage<{ model: string }, { note: { text: string } }, Tools>): void {
  expectTypeOf(message.metadata).toEqualTypeOf<{ model: string } | undefined>();
  for (const part of message.parts) if (part.type === 'data-note') expectTypeOf(part.data.text).toBeString();
}

export function useTypedActions(): void {
  const { addToolOutput, messages } = useChat<ChatMessage>({
    tools: { confirm: { execute: ({ message }) => message.length > 0 } },
    onToolCall({ toolCall }) {
      if (!toolCall.dynamic && toolCall.toolName === 'confirm') expectTypeOf(toolCall.input.message).toBeString();
    },
  });
  expectTypeOf(messages).toEqualTypeOf<ChatMessage[]>();

  void addToolOutput({ tool: 'confirm', toolCallId: '', output: true });
  void addToolOutput({ tool: 'confirm', toolCallId: '', state: 'output-error', errorText: 'No' });
  // @ts-expect-error The output is a boolean.
  void addToolOutput({ tool: 'confirm', toolCallId: '', output: 'yes' });
  // @ts-expect-error There is no such tool.
  void addToolOutput({ tool: 'confrim', toolCallId: '', output: true });
  // @ts-expect-error The output is a boolean.
  useChat<ChatMessage>({ tools: { confirm: { execute: () => 'yes' } } });

  useTool({
    name: 'paint',
    inputSchema: z.object({ colour: z.string() }),
    execute: (input) => void expectTypeOf(input).toEqualTypeOf<{ colour: string }>(),
  });
}
