import { tool } from 'toolchat';
import { layoutTool } from 'toolchat/layout';
import { z } from 'zod';
import { sampleOrders, STATUSES } from './sample-orders.js';

export const layoutTools = {
  listOrders: tool({
    description: "A furniture shop's orders for 2026, in dollars. It is sample data. Show them in a layout.",
    inputSchema: z.object({ status: z.enum(STATUSES).optional() }),
    execute: ({ status }) => ({ orders: sampleOrders.filter((order) => !status || order.status === status) }),
  }),
  show: layoutTool(),
};
