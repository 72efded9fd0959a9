'use client';

import type { InferUITools, UIDataTypes, UIMessage } from 'toolchat';
import { ChatApp } from 'toolchat/ui';
import type * as tools from './tools';

type Tools = InferUITools<typeof tools>;
type Message = UIMessage<never, UIDataTypes, Tools>;

function OrderCard({ id, item, total, status }: Tools['findOrder']['output']) {
  return (
    <div className="order">
      <strong>{item}</strong>
      <strong>${total}</strong>
      <small>Order {id}</small>
      <small>{status}</small>
    </div>
  );
}

export function Assistant() {
  return <ChatApp<Message> starters={['Show order A-2']} tools={{ findOrder: { component: OrderCard } }} />;
}
