import type { ReactNode } from 'react';
import { useChatContext, useToolQuery, useToolState } from 'toolchat/react';
import { dollars } from '../format.js';
import type { ChatMessage, Output } from '../server/tools.js';

/** A card that acts. It turns pages and refunds with no model, and is on the same page after a reload. */
export function OrderBrowser(result: Output<'browseOrders'>): ReactNode {
  const chat = useChatContext<ChatMessage>();
  const [page, setPage] = useToolState('page', result.page);
  const { data = result, error, isPaused } = useToolQuery<ChatMessage, 'browseOrders'>('browseOrders', { page });
  const note = isPaused ? 'Waiting for a connection…' : error?.message;
  const turnTo = (next: number): void => setPage(Math.min(Math.max(next, 1), data.pageCount));

  return (
    <figure className="card orders">
      <figcaption>Orders</figcaption>
      <ul>
        {data.orders.map(({ id, product, status, total }) => (
          <li key={id}>
            <span>
              {id} <span className="muted">{product}</span>
            </span>
            <span>{dollars(total)}</span>
            {status === 'Paid' ? (
              <button aria-label={`Refund ${id}`} onClick={() => void chat.callTool('refundOrder', { order: id })}>
                Refund
              </button>
            ) : (
              <span className="muted">{status}</span>
            )}
          </li>
        ))}
      </ul>
      <footer>
        <output className="muted">{note ?? `Page ${data.page} of ${data.pageCount}`}</output>
        <button aria-disabled={page === 1} onClick={() => turnTo(page - 1)}>
          Newer
        </button>
        <button aria-disabled={page === data.pageCount} onClick={() => turnTo(page + 1)}>
          Older
        </button>
      </footer>
    </figure>
  );
}
