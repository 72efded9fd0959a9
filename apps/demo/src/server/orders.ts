import { ToolError } from 'toolchat';
import { database } from './database.js';
import { sampleOrders, type Order } from './sample-orders.js';

database.exec('create table if not exists refunds (user text, id text, primary key (user, id))');
const select = database.prepare<[string], string>('select id from refunds where user = ?').pluck();
const insert = database.prepare('insert into refunds values (?, ?)');

/** The sample orders, with the refunds that this visitor has made. */
export function ordersOf(user: string | undefined): Order[] {
  const refunded = new Set(select.all(user ?? ''));
  return sampleOrders.map((order) => (refunded.has(order.id) ? { ...order, status: 'Refunded' } : order));
}

export function refundOrder(user: string, id: string): Order {
  const order = ordersOf(user).find((each) => each.id === id);
  if (!order) throw new ToolError(`There is no order ${id}.`);
  if (order.status !== 'Paid') throw new ToolError(`${id} is ${order.status.toLowerCase()}, so it cannot be refunded.`);
  insert.run(user, id);
  return order;
}
