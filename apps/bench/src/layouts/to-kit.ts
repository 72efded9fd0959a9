import type { LayoutNode } from 'toolchat/layout';
import type { SampleNode } from './public-layouts.js';

type Props = Record<string, unknown>;
type Child = LayoutNode | string;

const nodes = (value: unknown): SampleNode[] => [value ?? []].flat() as SampleNode[];
const propsOf = (value: unknown): Props[] => nodes(value).map(({ props }) => props);
const convertAll = (value: unknown): Child[] => nodes(value).flatMap(toKit);
const row = (children: Child[]): Child =>
  children.length === 1 ? children[0]! : { type: 'Stack', row: true, children };
const toneOf = (variant: unknown): unknown => (variant === 'error' ? 'danger' : variant);

function card({ children }: Props): Child {
  const [first, ...rest] = nodes(children);
  if (first?.component !== 'CardHeader') return { type: 'Card', children: convertAll(children) };
  return { type: 'Card', ...first.props, children: convertAll(rest) };
}

function plot(type: string): (props: Props) => Child {
  return ({ labels, series, xLabel, yLabel }) => ({
    type,
    title: yLabel,
    columns: [xLabel, ...propsOf(series).map(({ category }) => category)],
    rows: (labels as string[]).map((label, index) => [
      label,
      ...propsOf(series).map(({ values }) => (values as number[])[index]),
    ]),
  });
}

function field({ label, hint, input }: Props): Child {
  const { component, props } = input as SampleNode;
  const rules = (props.rules ?? []) as string[];
  const common = { label, hint, required: rules.includes('required') || undefined };
  if (component === 'Select') {
    return { type: 'Select', ...common, options: propsOf(props.items).map((item) => item.label) };
  }
  const limits = rules.filter((rule) => rule.includes('Length:')).map((rule) => rule.split(':'));
  const kind = component === 'TextArea' ? 'multiline' : props.type === 'text' ? undefined : props.type;
  const lengths = Object.fromEntries(limits.map(([name, limit]) => [name, Number(limit)]));
  return { type: 'Input', ...common, kind, placeholder: props.placeholder, ...lengths };
}

function form({ fields, buttons }: Props): Child {
  const [submit, ...others] = propsOf(buttons).flatMap((group) => nodes(group.buttons));
  return { type: 'Form', submit: submit?.props.label, children: [...convertAll(fields), ...convertAll(others)] };
}

function text({ text: words, size }: Props): Child {
  if (size === 'large-heavy') return { type: 'Heading', text: words };
  if (size === 'small-heavy') return { type: 'Markdown', text: `**${words as string}**` };
  return size === 'small' ? { type: 'Text', text: words, muted: true } : (words as string);
}

const callout = ({ variant, title, description }: Props): Child => ({
  type: 'Callout',
  title,
  text: description,
  tone: toneOf(variant),
});

const CONVERTERS: Record<string, (props: Props) => Child | Child[]> = {
  Stack: ({ children, direction }) => ({
    type: 'Stack',
    row: direction === 'row' || undefined,
    children: convertAll(children),
  }),
  Card: card,
  TextContent: text,
  MarkDownRenderer: ({ textMarkdown }) => ({ type: 'Markdown', text: textMarkdown }),
  Separator: () => ({ type: 'Markdown', text: '---' }),
  ImageGallery: ({ images }) => ({
    type: 'Markdown',
    text: (images as Array<Record<string, string>>)
      .map(({ alt, src, details }) => `![${alt}](${src} "${details}")`)
      .join(' '),
  }),
  Callout: callout,
  TextCallout: callout,
  Tag: ({ text: words, variant }) => ({ type: 'Badge', text: words, tone: toneOf(variant) }),
  TagBlock: ({ tags }) => row((tags as string[]).map((tag) => ({ type: 'Badge', text: tag }))),
  Table: ({ columns, rows }) => ({ type: 'Table', columns: propsOf(columns).map(({ label }) => label), rows }),
  BarChart: plot('BarChart'),
  LineChart: plot('LineChart'),
  PieChart: ({ slices }) => ({
    type: 'PieChart',
    rows: propsOf(slices).map(({ category, value }) => [category, value]),
  }),
  Tabs: ({ items }) => ({
    type: 'Tabs',
    labels: propsOf(items).map(({ trigger }) => trigger),
    children: propsOf(items)
      .map(({ content }) => convertAll(content))
      .map((panel) => (panel.length === 1 ? panel[0]! : { type: 'Stack', children: panel })),
  }),
  Accordion: ({ items }) =>
    propsOf(items).map(({ trigger, content }) => ({ type: 'Details', title: trigger, children: convertAll(content) })),
  Form: form,
  FormControl: field,
  RadioGroup: ({ name, items, defaultValue }) => {
    const option = ({ label, description }: Props): string => `${label as string}: ${description as string}`;
    const value = option(propsOf(items).find((item) => item.value === defaultValue)!);
    return { type: 'Select', label: name, required: true, options: propsOf(items).map(option), value };
  },
  SwitchGroup: ({ items }) =>
    propsOf(items).map(({ label, description, checked }) => ({
      type: 'Checkbox',
      label,
      hint: description,
      checked: checked || undefined,
    })),
  Buttons: ({ buttons }) => row(convertAll(buttons)),
  Button: ({ label, variant }) => ({ type: 'Button', label, primary: variant === 'primary' || undefined }),
};

/**
 * A sample in the kit's catalogue. It keeps the words, figures and rules of fields. Spacing, alignment and internal
 * names go, since the kit has no props for them, and so does the prompt in an empty select.
 */
export function toKit({ component, props }: SampleNode): Child[] {
  const convert = CONVERTERS[component];
  if (!convert) throw new Error(`The kit has nothing for ${component}.`);
  return [convert(props)].flat();
}
