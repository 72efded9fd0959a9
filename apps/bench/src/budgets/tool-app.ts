export type TypedLibrary = 'toolchat' | 'AI SDK';

const HEADERS: Record<TypedLibrary, string> = {
  toolchat: `
    import { tool, type InferUITools, type UIDataTypes, type UIMessage } from 'toolchat';
    import { useChat } from 'toolchat/react';
    import { convertToModelMessages, streamText, type LanguageModel } from 'toolchat/server';`,
  'AI SDK': `
    import { useChat } from '@ai-sdk/react';
    import { convertToModelMessages, streamText, tool } from 'ai';
    import type { InferUITools, LanguageModel, UIDataTypes, UIMessage } from 'ai';`,
};

const isClientTool = (n: number): boolean => n % 4 === 0;

function definition(n: number): string {
  const answer = isClientTool(n)
    ? `outputSchema: z.object({ result${n}: z.string() })`
    : `execute: async (input) => ({ result${n}: input.query${n}, rows: [{ id: ${n}, tags: input.filter.tags }] })`;
  return `tool${n}: tool({
    description: 'Tool ${n}',
    inputSchema: z.object({
      query${n}: z.string(),
      limit: z.number().optional(),
      filter: z.object({ kind: z.enum(['a${n}', 'b${n}']), tags: z.array(z.string()) }),
    }),
    ${answer},
  }),`;
}

function view(n: number): string {
  const answer = `
    if (part.state === 'input-available') {
      void addToolOutput({ tool: 'tool${n}', toolCallId: part.toolCallId, output: { result${n}: part.input.query${n} } });
    }`;
  return `case 'tool-tool${n}': ${isClientTool(n) ? answer : ''}
    if (part.state === 'input-streaming') return part.input?.query${n};
    return part.state === 'output-available' ? part.output.result${n} : undefined;`;
}

/** An app that defines, serves, narrows and answers `count` tools. Only its imports depend on the library. */
export function toolApp(library: TypedLibrary, count: number): string {
  const numbers = Array.from({ length: count }, (_, n) => n);
  return `${HEADERS[library]}
    import { z } from 'zod';

    const tools = { ${numbers.map(definition).join('\n')} };
    type Message = UIMessage<never, UIDataTypes, InferUITools<typeof tools>>;

    export async function route(model: LanguageModel, messages: Message[]): Promise<Response> {
      return streamText({ model, tools, messages: await convertToModelMessages(messages) }).toUIMessageStreamResponse();
    }

    export function useLabels(): Array<string | undefined> {
      const { messages, addToolOutput } = useChat<Message>();
      return messages.flatMap((message) => message.parts).map((part) => {
        // @ts-expect-error The types have not decayed to any.
        if (part.type === 'tool-tool1' && part.state === 'output-available') void part.output.result2;
        switch (part.type) { ${numbers.map(view).join('\n')} }
      });
    }`;
}
