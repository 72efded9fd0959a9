import type { $ZodObject } from 'zod/v4/core';

/** Something that a model may put in a layout. */
export interface LayoutComponent {
  /** Tells the model what it is for. */
  description: string;
  /** An object schema from `zod` or `zod/mini`. It is checked after references have been filled in. */
  props: $ZodObject;
  /** Whether it holds other components. */
  children?: boolean;
}

/** Components by name. The server and the browser share it. */
export type LayoutCatalogue = Record<string, LayoutComponent>;

/** A component with its props, as the model writes it. A string among the children is a `Text`. */
export interface LayoutNode {
  type: string;
  children?: Array<LayoutNode | string>;
  [prop: string]: unknown;
}

/** A mistake in a layout. */
export interface LayoutProblem {
  /** Where it is, such as `children[1].rows`. */
  path: string;
  message: string;
}

/** What `layoutTool` gives the browser. The model reads only the problems. */
export interface LayoutOutput {
  /** The value of each reference, so that the layout needs no other message. */
  data: Record<string, unknown>;
  problems: LayoutProblem[];
  /** The buttons and forms whose action was refused, and which are not drawn. `/2/0` is the third child's first. */
  refused?: string[];
  /** The `title` of each action that has one, by its name, for the dialog that asks before it runs. */
  titles?: Record<string, string>;
}
