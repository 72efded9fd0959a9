import type { LayoutNode } from 'toolchat/layout';

const orders = (steps: string): string => `{{listOrders.orders | ${steps}}}`;
const paid = (steps: string): string => orders(`where status=Paid | ${steps}`);

const orderTable: LayoutNode = {
  type: 'Table',
  pageSize: 8,
  columns: [
    'id',
    { key: 'date', format: 'date' },
    'product',
    'region',
    { key: 'status', format: 'badge' },
    { key: 'total', format: 'USD' },
  ],
  rows: orders('sort date desc'),
};

const overview: LayoutNode = {
  type: 'Stack',
  children: [
    { type: 'LineChart', title: 'Revenue by month', format: 'USD', rows: paid('sum total by month') },
    {
      type: 'Grid',
      columns: 2,
      children: [
        { type: 'BarChart', title: 'By product', format: 'USD', rows: paid('sum total by product | sort total desc') },
        { type: 'PieChart', title: 'Orders by region', rows: orders('count by region | sort count desc') },
      ],
    },
    { type: 'Button', label: 'Show the refunded orders' },
  ],
};

const target: LayoutNode = {
  type: 'Card',
  title: 'A target for next year',
  children: [
    {
      type: 'Form',
      submit: 'Set a target',
      children: [
        { type: 'Select', label: 'Region', required: true, options: ['Europe', 'Americas', 'Asia', 'Oceania'] },
        { type: 'Input', label: 'Revenue', kind: 'number', required: true, hint: 'In dollars' },
        { type: 'Checkbox', label: 'Tell the sales team' },
      ],
    },
  ],
};

const refund: LayoutNode = {
  type: 'Form',
  submit: 'Refund the order',
  tool: 'refundOrder',
  children: [{ type: 'Input', label: 'Order', name: 'order', required: true, placeholder: 'A-1001' }],
};

/** What a model writes for a dashboard. It holds no figure, only references to the result of `listOrders`. */
export const dashboard: LayoutNode = {
  type: 'Stack',
  children: [
    { type: 'Heading', text: 'Sales in 2026', subtitle: `From ${orders('count')} orders` },
    {
      type: 'Grid',
      columns: 4,
      children: [
        { type: 'Metric', label: 'Revenue', format: 'USD', value: paid('sum total') },
        { type: 'Metric', label: 'Average order', format: 'USD', value: paid('avg total') },
        { type: 'Metric', label: 'Pending', value: orders('where status=Pending | count') },
        { type: 'Metric', label: 'Refunded', format: 'USD', value: orders('where status=Refunded | sum total') },
      ],
    },
    {
      type: 'Tabs',
      labels: ['Overview', 'Orders', 'Target', 'Refund'],
      children: [overview, orderTable, target, refund],
    },
  ],
};

export const refunds: LayoutNode = { ...orderTable, title: `${orders('count')} refunded orders` };
