import type { Output } from '../server/tools.js';

/** The layout that follows shows the orders, so they need no table of their own. */
export function OrderCount({ orders }: Output<'listOrders'>) {
  return <p className="order-count">Fetched {orders.length} orders</p>;
}
