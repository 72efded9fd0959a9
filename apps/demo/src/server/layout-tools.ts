import { tool } from 'toolchat';
import { layoutTool } from 'toolchat/layout';
import { z } from 'zod';
import { orderTools } from './order-tools.js';
import { ordersOf } from './orders.js';
import { STATUSES } from './sample-orders.js';

export const layoutTools = {
  listOrders: tool({
    description: "A furniture shop's orders for 2026, in dollars. It is sample data. Show them in a layout.",
    inputSchema: z.object({ status: z.enum(STATUSES).optional() }),
    execute: ({ status }, { user }) => ({
      orders: ordersOf(user).filter((order) => !status || order.status === status),
    }),
  }),
  show: layoutTool({ actions: { refundOrder: orderTools.refundOrder } }),
  writeDocument: tool({
    title: 'Document',
    description: 'Write a document, such as a plan or a letter. It opens beside the chat.',
    inputSchema: z.object({ title: z.string(), markdown: z.string().describe('The text, without the title') }),
    execute: () => ({ isShown: true }),
  }),
};
