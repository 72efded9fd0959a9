import type { LayoutNode } from 'toolchat/layout';

const LONG_WORD = 'Donaudampfschifffahrtsgesellschaftskapitänsmützenhalter';
const TONES = ['neutral', 'info', 'success', 'warning', 'danger'];
const days = Array.from({ length: 90 }, (_, index) =>
  new Date(Date.UTC(2026, 0, index + 1)).toISOString().slice(0, 10),
);

/** Every component of the kit, with content that is hard to fit. */
export const awkwardLayout: LayoutNode = {
  type: 'Stack',
  children: [
    { type: 'Heading', text: LONG_WORD, subtitle: 'A subtitle' },
    { type: 'Stack', row: true, children: TONES.map((tone) => ({ type: 'Badge', text: tone, tone })) },
    {
      type: 'Grid',
      columns: 4,
      children: [
        {
          type: 'Metric',
          label: 'Large',
          value: 1_234_567_890.12,
          format: 'EUR',
          change: 0.062,
          tone: 'success',
          note: 'on last month',
        },
        { type: 'Metric', label: 'Small', value: 0.000_42, change: -0.5, tone: 'danger' },
        { type: 'Metric', label: 'Missing', value: null },
        { type: 'Metric', label: 'Share', value: 0.256, format: 'percent' },
      ],
    },
    ...TONES.map((tone) => ({ type: 'Callout', title: tone, text: 'Something to know.', tone })),
    {
      type: 'LineChart',
      title: 'A gap, and many days',
      columns: [{ label: 'Day', format: 'date' }, 'Visits', 'Orders'],
      rows: days.map((day, index) => [day, index % 30 === 20 ? null : 50 + index + (index % 7) * 9, index / 2]),
    },
    {
      type: 'Grid',
      children: [
        {
          type: 'BarChart',
          title: 'Losses',
          format: 'USD',
          columns: ['Team', '2025', '2026'],
          rows: [
            ['Customer success', -1200, 800],
            [LONG_WORD, 3000, 2500],
            ['Research', 400, -300],
          ],
        },
        { type: 'PieChart', title: 'Twelve slices', rows: days.slice(0, 12).map((day, index) => [day, index + 1]) },
        { type: 'LineChart', title: 'One point', columns: ['Month', 'Sales'], rows: [['Jan', 3]] },
        { type: 'BarChart', title: 'No rows', rows: [] },
      ],
    },
    {
      type: 'Table',
      rows: [
        { id: '007', year: 2026, paid: true, note: 'A longer text, which wraps in its cell.', tags: ['a'], gone: null },
      ],
    },
    { type: 'Table', title: 'Empty', columns: ['Name'], rows: [] },
    { type: 'Tabs', labels: [LONG_WORD, 'Two'], children: [{ type: 'Markdown', text: '- **One**\n- Two' }, 'Second'] },
    { type: 'Details', title: 'More', children: ['Hidden at first'] },
    { type: 'Gauge' },
    {
      type: 'Card',
      title: 'A form',
      children: [
        {
          type: 'Form',
          children: [
            { type: 'Input', label: 'Message', kind: 'multiline', placeholder: 'Anything', hint: 'A hint' },
            { type: 'Select', label: 'Size', options: [LONG_WORD, 2] },
            { type: 'Checkbox', label: 'Agree', hint: 'Another hint', checked: true },
          ],
        },
        { type: 'Button', label: LONG_WORD },
      ],
    },
  ],
};
