import { tool, type InferUITools, type UIMessage } from 'toolchat';
import { z } from 'zod';
import { tools } from '../tools.js';

/** `startExport` hands the work to whatever does it. */
export function teamTools(startExport: (toolCallId: string) => void) {
  return {
    ...tools,
    refund: tool({
      description: "Refund a customer's order, in play dollars. The app asks a manager where that is needed.",
      inputSchema: z.object({ order: z.string().min(1), amount: z.number().positive().multipleOf(0.01) }),
      editable: true,
      execute: ({ order, amount }) => ({ order, amount }),
    }),
    exportOrders: tool({
      description: "Export last year's orders. It takes a while, and you are told when it ends. No file is made.",
      inputSchema: z.object({}),
      outputSchema: z.object({ rows: z.number(), total: z.number() }),
      execute(_input, { toolCallId, defer }) {
        startExport(toolCallId);
        return defer({ timeoutMs: 120_000 });
      },
    }),
  };
}

type TeamTools = InferUITools<ReturnType<typeof teamTools>>;
export type TeamMessage = UIMessage<never, { tip: { text: string } }, TeamTools>;
export type TeamOutput<Name extends keyof TeamTools> = TeamTools[Name]['output'];
