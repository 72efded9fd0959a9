import { isRecord, ownValue } from '#core';
import type { LayoutCatalogue, LayoutComponent } from './catalogue.js';
import { fillReferences, type Lookup, type Path } from './reference/fill.js';

// The server's check and the browser's renderer both read a node with these, so they agree on what is drawn.

export type Fields = Record<string, unknown>;

export function asNode(value: unknown): Fields {
  if (typeof value === 'string') return { type: 'Text', text: value };
  return isRecord(value) ? value : {};
}

export function componentOf(node: Fields, components: LayoutCatalogue): LayoutComponent | undefined {
  return typeof node.type === 'string' ? ownValue(components, node.type) : undefined;
}

/** One child on its own counts as a list of one. */
export function childrenOf({ children }: Fields): unknown[] {
  return Array.isArray(children) ? children : children == null ? [] : [children];
}

/** Whether a click on it runs a tool. */
export function runsTool({ type, tool }: Fields): boolean {
  return (type === 'Button' || type === 'Form') && typeof tool === 'string' && tool !== '';
}

/** Where a node is in its layout: nothing for the root, and `/2/0` for the first child of its third. */
export const childPosition = (parent: string, index: number): string => `${parent}/${index}`;

/** The props that the component declares, ready for its schema. One with a bad reference is reported and left out. */
export function readProps(
  node: Fields,
  component: LayoutComponent,
  lookup: Lookup,
  report: (path: Path, message: string) => void,
): Fields {
  const props: Fields = {};
  for (const [name, schema] of Object.entries(component.props._zod.def.shape)) {
    let isWhole = true;
    const value = fillReferences(ownValue(node, name), [name], lookup, (path, message) => {
      isWhole = false;
      report(path, message);
    });
    // Models write null for a prop that they mean to leave out.
    const isAbsent = value === undefined || (value === null && schema._zod.optin !== undefined);
    if (isWhole && !isAbsent) props[name] = value;
  }
  return props;
}
