import { tool, ToolError } from 'toolchat';
import { z } from 'zod';

// These stand in for your own database.
const orders = [
  { id: 'A-1', item: 'Desk lamp', total: 45, status: 'Shipped' },
  { id: 'A-2', item: 'Office chair', total: 320, status: 'Delivered' },
];

function getOrder(id: string) {
  const order = orders.find((each) => each.id === id);
  if (!order) throw new ToolError(`There is no order ${id}.`);
  return order;
}

export const findOrder = tool({
  description: 'Show one order to the person.',
  inputSchema: z.object({ order: z.string() }),
  execute: ({ order }) => getOrder(order),
});

export const confirm = tool({
  description: 'Ask the person a yes or no question.',
  inputSchema: z.object({ question: z.string() }),
  outputSchema: z.boolean(),
});

export const refund = tool({
  title: 'Refund an order',
  description: 'Refund an order, in dollars. The app asks for approval where that is needed.',
  inputSchema: z.object({ order: z.string(), amount: z.number().positive() }),
  needsApproval: ({ amount }) => amount > 100 && 'A refund of over $100 needs your approval.',
  execute({ order, amount }) {
    getOrder(order).status = 'Refunded';
    return { order, refunded: amount };
  },
});
