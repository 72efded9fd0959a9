import { createElement, PureComponent, type ComponentType, type ReactNode } from 'react';
import { layoutLabels, useLabels } from '#ui';
import type { LayoutCatalogue } from '../catalogue.js';
import { MAX_DEPTH } from '../limits.js';
import { asNode, childPosition, childrenOf, componentOf, readProps, runsTool, type Fields } from '../read-node.js';
import type { Lookup } from '../reference/fill.js';
import { readings } from './unfinished.js';

/** What all the nodes of one layout share. */
export interface Scope {
  components: LayoutCatalogue;
  views: Record<string, ComponentType<Fields>>;
  lookup: Lookup;
  /** The server has yet to answer, so a reference with no value here may still get one. */
  isProvisional: boolean;
  /** The positions of the buttons and forms whose action the server has refused. */
  refused: readonly string[];
  /** The model was stopped, so the server has checked no action, and an input may be cut short. */
  wasStopped: boolean;
}

interface NodeProps {
  value: unknown;
  scope: Scope;
  depth: number;
  position: string;
  /** The model is writing this node, or was when it was stopped. */
  isOpen: boolean;
}

interface NodeState {
  hasThrown: boolean;
  value?: unknown;
}

interface Reading {
  /** Present if they fit the component's schema. */
  props?: Fields;
  lacksData?: boolean;
}

function read(node: Fields, { components, lookup, isProvisional }: Scope): Reading {
  const component = componentOf(node, components);
  if (!component) return {};
  let lacksData = false;
  const given = readProps(node, component, lookup, () => (lacksData = true));
  if (lacksData && !isProvisional) return {};
  const checked = component.props['~standard'].validate(given);
  return { props: 'value' in checked && !checked.issues ? checked.value : undefined, lacksData };
}

/** The most that can be drawn of a node whose last prop is unfinished. */
function readUnfinished(value: unknown, scope: Scope): Reading {
  for (const candidate of readings(value)) {
    const reading = read(asNode(candidate), scope);
    if (reading.props) return reading;
  }
  return {};
}

export function Notice({ label }: { label: 'layoutFailed' | 'layoutPartFailed' }): ReactNode {
  return <p className="tc-layout-notice">{useLabels(layoutLabels)[label]}</p>;
}

/**
 * One node, and the error boundary of its component. The parser keeps the identity of finished nodes, so a delta
 * draws only the nodes that are open. Nodes are only ever appended, so their positions serve as keys.
 */
export class NodeView extends PureComponent<NodeProps, NodeState> {
  override state: NodeState = { hasThrown: false };

  static getDerivedStateFromError(): Partial<NodeState> {
    return { hasThrown: true };
  }

  static getDerivedStateFromProps({ value }: NodeProps, state: NodeState): NodeState | null {
    return value === state.value ? null : { hasThrown: false, value };
  }

  override render(): ReactNode {
    const { value, scope, depth, position, isOpen } = this.props;
    if (depth > MAX_DEPTH || scope.refused.includes(position)) return <Notice label="layoutPartFailed" />;

    const node = asNode(value);
    if (scope.wasStopped && runsTool(node)) return null;
    const isInChildren = isOpen && Object.keys(node).at(-1) === 'children';
    const { props, lacksData } = isOpen && !isInChildren ? readUnfinished(value, scope) : read(node, scope);
    const children = childrenOf(node).map((child, index, { length }) => (
      <NodeView
        key={index}
        value={child}
        scope={scope}
        depth={depth + 1}
        position={childPosition(position, index)}
        isOpen={isInChildren && index === length - 1}
      />
    ));

    if (props && !this.state.hasThrown) {
      const type = node.type as string;
      return createElement(scope.views[type]!, scope.components[type]!.children ? { ...props, children } : props);
    }
    if (isOpen) return null;
    if (lacksData && !props) return <div className="tc-layout-pending" aria-busy />;
    // What a bad node holds is still shown.
    return (
      <div className="tc-layout-stack">
        <Notice label="layoutPartFailed" />
        {children}
      </div>
    );
  }
}
