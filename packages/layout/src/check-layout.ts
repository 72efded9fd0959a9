import { safeParse, type $ZodIssue } from 'zod/v4/core';
import english from 'zod/v4/locales/en.js';
import type { LayoutCatalogue, LayoutComponent, LayoutOutput, LayoutProblem } from './catalogue.js';
import type { NamedAction } from './check-actions.js';
import { MAX_DATA_LENGTH, MAX_DEPTH, MAX_NODES } from './limits.js';
import { asNode, childPosition, childrenOf, componentOf, readProps, runsTool, type Fields } from './read-node.js';
import type { EarlierCall } from './reference/choose-call.js';
import type { Path } from './reference/fill.js';
import { listOf, ReferenceMistake } from './reference/mistake.js';
import { resolveReference } from './reference/resolve.js';

const PROBLEMS_FOR_A_NODE = 3;
// `zod/mini` has no messages of its own.
const { localeError } = english();

function formatPath(path: Path): string {
  const text = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  return text.slice(1) || 'the root';
}

function positionOf(path: Path): string {
  return path.filter((key) => typeof key === 'number').reduce(childPosition, '');
}

/** A union's own message is only "Invalid input", so this follows the option that came closest. */
function explain(issue: $ZodIssue): { path: Path; message: string } {
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return issue;
  const options = issue.errors.map(([first]) => explain(first!));
  const deepest = options.find(({ path }) => path.length > 0);
  if (deepest) return { path: [...issue.path, ...deepest.path], message: deepest.message };
  return { path: issue.path, message: options.map(({ message }) => message).join('; or ') };
}

class LayoutCheck {
  readonly data = new Map<string, unknown>();
  readonly problems: LayoutProblem[] = [];
  readonly actions: NamedAction[] = [];
  /** The position of each component that has something of its own to show. */
  readonly shown: string[] = [];
  #dataLength = 0;

  constructor(
    private readonly components: LayoutCatalogue,
    private readonly calls: readonly EarlierCall[],
  ) {}

  visit(value: unknown, path: Path, depth: number): void {
    if (depth > MAX_DEPTH) return this.#report(path, `components may nest only ${MAX_DEPTH} deep`);
    const node = asNode(value);
    const component = componentOf(node, this.components);
    const children = childrenOf(node);
    const isDrawn = component !== undefined && this.#checkProps(node, component, path);

    if (!component) {
      const given = node.type === undefined ? 'it is missing' : `${JSON.stringify(node.type)} is not a component`;
      this.#report([...path, 'type'], `${given}. The components: ${Object.keys(this.components).join(', ')}`);
    } else if (isDrawn && (!component.children || children.length === 0)) {
      this.shown.push(positionOf(path));
      if (children.length > 0) this.#report([...path, 'children'], `${node.type as string} takes no children`);
      return;
    }
    children.forEach((child, index) => this.visit(child, [...path, 'children', index], depth + 1));
  }

  #checkProps(node: Fields, component: LayoutComponent, path: Path): boolean {
    const mistakes: Array<{ path: Path; message: string }> = [];
    const props = readProps(node, component, this.#lookup, (place, message) => mistakes.push({ path: place, message }));
    if (mistakes.length === 0) {
      mistakes.push(...(safeParse(component.props, props, { error: localeError }).error?.issues.map(explain) ?? []));
    }
    for (const mistake of mistakes.slice(0, PROBLEMS_FOR_A_NODE)) {
      this.#report([...path, ...mistake.path], mistake.message);
    }

    if (mistakes.length === 0 && runsTool({ ...props, type: node.type })) {
      const input = node.type === 'Button' ? (props.input ?? {}) : undefined;
      this.actions.push({ path: formatPath(path), position: positionOf(path), tool: props.tool as string, input });
    }

    const known = Object.keys(component.props._zod.def.shape);
    const unknown = Object.keys(node).filter((name) => name !== 'type' && name !== 'children' && !known.includes(name));
    if (unknown.length > 0) {
      this.#report(path, `${node.type as string} ignores ${listOf(unknown)}. Its props: ${listOf(known)}`);
    }
    return mistakes.length === 0;
  }

  readonly #lookup = (reference: string): unknown => {
    if (this.data.has(reference)) return this.data.get(reference);
    const value = resolveReference(reference, this.calls);
    const length = this.#dataLength + JSON.stringify(value).length;
    if (length > MAX_DATA_LENGTH) {
      throw new ReferenceMistake(`the layout's data would pass ${MAX_DATA_LENGTH} characters. Use "where" or "first"`);
    }
    this.#dataLength = length;
    this.data.set(reference, value);
    return value;
  };

  #report(path: Path, message: string): void {
    this.problems.push({ path: formatPath(path), message });
  }
}

function countNodes(value: unknown): number {
  return childrenOf(asNode(value)).reduce((count: number, child) => count + countNodes(child), 1);
}

interface CheckedLayout extends LayoutOutput {
  /** The position of each component that can be shown. */
  shown: string[];
  /** These are yet to be checked. */
  actions: NamedAction[];
}

/** Checks each node, and works out each reference. */
export function checkLayout(
  layout: unknown,
  components: LayoutCatalogue,
  calls: readonly EarlierCall[],
): CheckedLayout {
  const count = countNodes(layout);
  if (count > MAX_NODES) {
    const message = `it has ${count} components, and the limit is ${MAX_NODES}. Put long data in a table`;
    return { data: {}, problems: [{ path: formatPath([]), message }], shown: [], actions: [] };
  }
  const check = new LayoutCheck(components, calls);
  check.visit(layout, [], 1);
  const { data, problems, shown, actions } = check;
  return { data: Object.fromEntries(data), problems, shown, actions };
}
