import 'toolchat/layout.css';
import { Layout } from 'toolchat/layout/react';
import type { ChatTools } from 'toolchat/react';
import type { DataRenderers } from 'toolchat/ui';
import { DocumentView } from '../cards/document.js';
import { LiveTable } from '../cards/live-table.js';
import { OrderBrowser } from '../cards/order-browser.js';
import { OrderCount } from '../cards/order-count.js';
import { RainfallChart } from '../cards/rainfall-chart.js';
import { Receipt } from '../cards/receipt.js';
import { OrderRefund } from '../cards/order-refund.js';
import { Tip } from '../cards/tip.js';
import { WeatherCard } from '../cards/weather-card.js';
import type { ChatMessage, Output } from '../server/tools.js';
import '../styles/cards.css';
import { SESSION_KEY } from './session.js';

function readClock(): Output<'localTime'> {
  const now = new Date();
  return {
    time: now.toLocaleTimeString([], { timeStyle: 'short' }),
    date: now.toLocaleDateString([], { dateStyle: 'full' }),
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
}

/** The browser's side of the tools. The two questions need no entry: their schemas become their forms. */
export const chatTools = {
  weather: { component: WeatherCard },
  rainfall: { component: RainfallChart },
  showTable: { render: LiveTable },
  listOrders: { component: OrderCount },
  browseOrders: { component: OrderBrowser },
  refundOrder: { component: OrderRefund, invalidates: [['browseOrders']] },
  writeDocument: { render: DocumentView, sidePanel: true },
  show: { render: Layout },
  transferFunds: { component: Receipt, invalidates: [SESSION_KEY] },
  deleteDraft: { invalidates: [SESSION_KEY] },
  localTime: { execute: readClock },
} satisfies ChatTools<ChatMessage>;

/** A renderer for each `data-*` part. */
export const chatData = { tip: Tip } satisfies DataRenderers<ChatMessage>;
