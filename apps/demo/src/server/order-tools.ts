import { tool } from 'toolchat';
import { z } from 'zod';
import { ordersOf, refundOrder } from './orders.js';

const PAGE_SIZE = 5;

/** Tools that a card or a layout can call, with no model. */
export const orderTools = {
  browseOrders: tool({
    description: 'Show the sample orders, newest first, in a card where the person can turn pages and refund.',
    pageAccess: 'query',
    inputSchema: z.object({ page: z.int().min(1) }),
    execute({ page }, { user }) {
      const orders = ordersOf(user).toReversed();
      const pageCount = Math.ceil(orders.length / PAGE_SIZE);
      return { page, pageCount, orders: orders.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE) };
    },
  }),
  refundOrder: tool({
    title: 'Refund an order',
    description: 'Refund a paid sample order. The app asks for approval.',
    pageAccess: 'action',
    inputSchema: z.object({ order: z.string().describe('Its id') }),
    needsApproval: ({ order }) => `This refunds ${order} in full, and cannot be undone.`,
    execute: ({ order }, { user }) => ({ order, refunded: refundOrder(user!, order).total }),
  }),
};
