import { tool, ToolError, type InferUITools, type UIMessage } from 'toolchat';
import type { ChatHandlerOptions } from 'toolchat/server';
import { z } from 'zod';
import { bank, type Bank } from './bank.js';

function shopTools(refunds: number[], duringRefund: () => unknown) {
  return {
    refund: tool({
      pageAccess: 'action',
      inputSchema: z.object({ amount: z.number() }),
      needsApproval: ({ amount }) => amount > 100,
      async execute({ amount }) {
        refunds.push(amount);
        await duringRefund();
        return { refunded: amount };
      },
    }),
    countRefunds: tool({
      pageAccess: 'query',
      inputSchema: z.object({ over: z.number() }),
      execute({ over }) {
        if (over < 0) throw new ToolError('No refund is negative.');
        return { count: refunds.filter((amount) => amount > over).length };
      },
    }),
  };
}

export type ShopMessage = UIMessage<unknown, {}, InferUITools<ReturnType<typeof shopTools>>>;

export interface Shop extends Bank {
  /** The amount of each refund that has run. */
  refunds: number[];
  duringRefund?: () => unknown;
}

/** An app with an action and a query, on the real handler. */
export function shop(script: Parameters<typeof bank>[0] = () => 'Hello.', options?: Partial<ChatHandlerOptions>): Shop {
  const refunds: number[] = [];
  const tools = shopTools(refunds, () => app.duringRefund?.());
  const app: Shop = Object.assign(bank(script, { tools, ...options }), { refunds });
  return app;
}
