import { pick } from './sample-data.js';

export const STATUSES = ['Paid', 'Pending', 'Refunded'] as const;
const REGIONS = ['Europe', 'Europe', 'Europe', 'Americas', 'Americas', 'Asia', 'Asia', 'Oceania'];
const PRODUCTS = ['Desks', 'Chairs', 'Lamps', 'Shelves', 'Rugs'];
const ORDER_COUNT = 200;

export interface Order {
  id: string;
  date: string;
  month: string;
  product: string;
  region: string;
  status: (typeof STATUSES)[number];
  total: number;
}

/** A year of made-up orders, oldest first. They come more often as the year goes on. */
export const sampleOrders: Order[] = Array.from({ length: ORDER_COUNT }, (_, index) => {
  const date = new Date(Date.UTC(2026, 0, 1 + Math.floor(364 * (index / ORDER_COUNT) ** 0.75)));
  const product = pick(PRODUCTS.length, 'product', index);
  return {
    id: `A-${1001 + index}`,
    date: date.toISOString().slice(0, 10),
    month: date.toLocaleString('en', { month: 'short', timeZone: 'UTC' }),
    product: PRODUCTS[product]!,
    region: REGIONS[pick(REGIONS.length, 'region', index)]!,
    status: STATUSES[Math.max(pick(14, 'status', index) - 11, 0)]!,
    total: ((PRODUCTS.length - product) * 9000 + pick(20_000, 'total', index)) / 100,
  };
});
