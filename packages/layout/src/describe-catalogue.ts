import { toJSONSchema, type JSONSchema } from 'zod/v4/core';
import type { LayoutCatalogue, LayoutComponent } from './catalogue.js';
import { STEP_FORMS } from './reference/steps.js';

type Schema = JSONSchema.BaseSchema;

const INTRODUCTION = `Show the person a layout, such as a dashboard, a comparison or a form.
The input is a tree of components. Write "type" first, then the props, then "children". Leave out props that you do not need.`;

const REFERENCES = `Never retype or calculate data that a tool gave you. Refer to it, in any prop, and the exact value is filled in:
- "{{toolName.key.list[0].key}}" is that part of the tool's latest result. Call this tool after that result has arrived.
- If you called the tool several times, add an input or the call's number in that turn: {{toolName(key=value).key}}, {{toolName#2.key}}.
- Steps after | work on a list: ${STEP_FORMS}. With "by" you get a row for each group, and "by month(FIELD)", year or day groups ISO dates.
- A reference can stand inside text: "Paid by {{toolName.name}}". To show such braces as text, put a backslash before them.
Examples, after a tool listOrders gave {"orders":[{"region":"North","status":"paid","total":12},…]}:
"{{listOrders.orders}}" gives all the rows, for a table.
"{{listOrders.orders | where status=paid | sum total}}" gives one number.
"{{listOrders.orders | sum total by region | sort total desc | first 5}}" gives [{"region":…,"total":…},…], for a chart.`;

function membersOf({ properties = {}, required = [] }: Schema): string[] {
  return Object.entries(properties).map(([name, schema]) => {
    const note = typeof schema === 'object' && schema.description ? ` (${schema.description})` : '';
    return `${name}${required.includes(name) ? '' : '?'}: ${typeOf(schema)}${note}`;
  });
}

/** A schema as TypeScript would write it, which takes far fewer tokens than JSON Schema. */
function typeOf(schema: unknown): string {
  if (typeof schema !== 'object' || schema === null) return 'any';
  const { type, anyOf, oneOf, items, prefixItems, properties, enum: values, const: only } = schema as Schema;
  const options = anyOf ?? oneOf;
  if (options) return options.map(typeOf).join('|');
  if (values || only !== undefined) return (values ?? [only]).map((value) => JSON.stringify(value)).join('|');
  if (prefixItems) return `[${prefixItems.map(typeOf).join(', ')}]`;
  if (properties) return `{${membersOf(schema as Schema).join(', ')}}`;
  if (type !== 'array') return [type ?? 'any'].flat().join('|');
  const item = typeOf(items);
  return item.includes('|') ? `(${item})[]` : `${item}[]`;
}

function describeComponent([name, { description, props, children }]: [string, LayoutComponent]): string {
  const members = membersOf(toJSONSchema(props, { io: 'input', unrepresentable: 'any' }));
  return `${name} {${[...members, ...(children ? ['children'] : [])].join(', ')}} ${description}`;
}

/** All that the model is told about layouts. */
export function describeCatalogue(components: LayoutCatalogue): string {
  const shorthand = components.Text ? ' A string among the children is a Text.' : '';
  const list = Object.entries(components).map(describeComponent).join('\n');
  return `${INTRODUCTION}${shorthand}\n\n${REFERENCES}\n\nComponents:\n${list}`;
}
