import * as z from 'zod/mini';
import type { LayoutCatalogue } from '../catalogue.js';
import { fitsPie, fitsPlot, fitsTable, format, tabular } from './tabular-schema.js';

/** A reference may give a number where text is wanted. */
const text = z.union([z.string(), z.number()]);
const optionalText = z.optional(text);
const flag = z.optional(z.boolean());
const count = z.optional(z.int().check(z.minimum(1)));
const tone = z.optional(z.enum(['neutral', 'info', 'success', 'warning', 'danger']));
const chart = { title: optionalText, format, ...tabular };
const action = { tool: z.optional(z.string()), input: z.optional(z.record(z.string(), z.unknown())) };
const field = { label: z.string(), name: z.optional(z.string()), hint: optionalText, required: flag };

/** The kit's own catalogue. Spread it to add or replace components. */
export const layoutComponents = {
  Stack: { description: 'A column, or a row that wraps.', props: z.object({ row: flag }), children: true },
  Grid: {
    description: 'Equal columns, fewer on a small screen.',
    props: z.object({ columns: count }),
    children: true,
  },
  Card: {
    description: 'A bordered group. Metrics, tables and charts have borders of their own.',
    props: z.object({ title: optionalText, subtitle: optionalText }),
    children: true,
  },
  Tabs: {
    description: 'One child for each label.',
    props: z.object({ labels: z.array(text).check(z.minLength(1)) }),
    children: true,
  },
  Details: { description: 'A section that opens on a click.', props: z.object({ title: text }), children: true },
  Heading: { description: 'A title.', props: z.object({ text, subtitle: optionalText }) },
  Text: { description: 'Plain text.', props: z.object({ text, muted: flag }) },
  Markdown: { description: 'Text with lists, emphasis, links or images.', props: z.object({ text: z.string() }) },
  Badge: { description: 'A short status.', props: z.object({ text, tone }) },
  Callout: { description: 'A note that stands out.', props: z.object({ title: optionalText, text, tone }) },
  Metric: {
    description:
      'One figure. A format, here and elsewhere, is a currency code such as "USD", or "percent" (0.1 is 10%), ' +
      '"number", "date", "text" or "badge". change is a fraction, and tone colours it.',
    props: z.object({
      label: text,
      format,
      value: z.nullable(text),
      change: z.optional(z.number()),
      tone,
      note: optionalText,
    }),
  },
  Table: {
    description:
      'It sorts and pages by itself. For rows that are objects, columns picks their keys, by default all. ' +
      'For rows that are lists, columns gives the headings.',
    props: z.object({ title: optionalText, pageSize: count, ...tabular }).check(fitsTable),
  },
  BarChart: {
    description: 'Data as for Table. The first column is the labels, and each other is a series of numbers.',
    props: z.object(chart).check(fitsPlot),
  },
  LineChart: { description: 'A trend. Data as for BarChart.', props: z.object(chart).check(fitsPlot) },
  PieChart: { description: 'Shares. Data as for BarChart, with one series.', props: z.object(chart).check(fitsPie) },
  Button: {
    description: 'Sends you its label as a message from the person, or else message, once they have confirmed it.',
    props: z.object({ label: text, message: z.optional(z.string()), primary: flag, ...action }),
  },
  Form: {
    description: 'Sends you the values of the fields inside it. submit is the label of its button.',
    props: z.object({ submit: z.optional(z.string()), ...action }),
    children: true,
  },
  Input: {
    description: 'A field of a Form.',
    props: z.object({
      ...field,
      kind: z.optional(z.enum(['text', 'multiline', 'number', 'date', 'email', 'tel', 'url'])),
      placeholder: z.optional(z.string()),
      value: optionalText,
      minLength: count,
      maxLength: count,
    }),
  },
  Select: {
    description: 'A field of a Form.',
    props: z.object({ ...field, options: z.array(text), value: optionalText }),
  },
  Checkbox: { description: 'A field of a Form.', props: z.object({ ...field, checked: flag }) },
} satisfies LayoutCatalogue;
