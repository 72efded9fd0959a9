import type { ReactNode } from 'react';
import { dollars } from '../format.js';
import type { Output } from '../server/tools.js';

export function OrderRefund({ order, refunded }: Output<'refundOrder'>): ReactNode {
  return (
    <p className="order-count">
      Refunded {dollars(refunded)} for {order}
    </p>
  );
}
