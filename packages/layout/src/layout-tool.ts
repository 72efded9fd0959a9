import { isRecord, ToolError, type JSONSchema, type StandardSchema, type Tool, type ToolSet } from '#core';
import type { LayoutCatalogue, LayoutNode, LayoutOutput, LayoutProblem } from './catalogue.js';
import { actionMistake, actionTitles, checkActionTools, describeActions } from './check-actions.js';
import { checkLayout } from './check-layout.js';
import { describeCatalogue } from './describe-catalogue.js';
import { layoutComponents } from './kit/components.js';
import { callsInPrompt } from './reference/calls-in-prompt.js';
import { callsInThread } from './reference/calls-in-thread.js';

/** The options of `layoutTool`. */
export interface LayoutToolOptions {
  /** What the model may use. Default: `layoutComponents`. */
  components?: LayoutCatalogue;
  /** The tools that a button or form may run, under their names in `tools`. Each needs `pageAccess: 'action'`. */
  actions?: ToolSet;
  /** Your own guidance for the model, such as when to show a layout. It comes before the kit's. */
  description?: string;
  /** The name that people see. */
  title?: string;
}

const PROBLEMS_TOLD = 10;
/** Names that mean something else to a layout or to React. */
const RESERVED_PROPS = ['type', 'children', 'key', 'ref', 'dangerouslySetInnerHTML'];

function checkCatalogue(components: LayoutCatalogue): void {
  if (Object.keys(components).length === 0) throw new TypeError('layoutTool needs at least one component.');
  for (const [name, component] of Object.entries(components)) {
    const shape = (component as Partial<typeof component> | undefined)?.props?._zod?.def.shape;
    if (!shape) throw new TypeError(`The props of the component "${name}" must be a Zod 4 object schema.`);
    const reserved = RESERVED_PROPS.find((prop) => prop in shape);
    if (reserved) throw new TypeError(`The component "${name}" cannot have a prop named "${reserved}".`);
  }
}

/**
 * Providers differ on recursion and unions, so the schema has neither, and the description lists the props.
 * It lets any object through, because one bad node must not cost the whole layout.
 */
function layoutSchema(names: string[]): StandardSchema<LayoutNode> {
  const describe = (): JSONSchema => ({
    type: 'object',
    properties: {
      type: { type: 'string', enum: names },
      children: { type: 'array', items: { description: 'A component with its type, props and children' } },
    },
    required: ['type'],
    additionalProperties: true,
  });
  const standard = {
    version: 1,
    vendor: 'toolchat',
    validate: (value: unknown) => (isRecord(value) ? { value } : { issues: [{ message: 'Expected a component' }] }),
    jsonSchema: { input: describe, output: describe },
  };
  return { '~standard': standard };
}

const isWithin = (position: string, outer: string): boolean => `${position}/`.startsWith(`${outer}/`);

function listProblems(problems: LayoutProblem[]): string {
  const lines = problems.slice(0, PROBLEMS_TOLD).map(({ path, message }) => `- ${path}: ${message}`);
  if (problems.length > lines.length) lines.push(`- and ${problems.length - lines.length} more`);
  return lines.join('\n');
}

function tellModel(problems: LayoutProblem[]): string {
  if (problems.length === 0) return 'The person sees the layout. Do not repeat what it says.';
  const advice = 'If something that matters is missing, call again with only that part.';
  return `The person sees the layout, except for these mistakes:\n${listProblems(problems)}\n${advice}`;
}

/** A tool with which the model composes a layout from a catalogue. Draw its calls with `Layout`. */
export function layoutTool(options: LayoutToolOptions = {}): Tool<LayoutNode, LayoutOutput> {
  const { components = layoutComponents, actions = {}, description, title = 'Layout' } = options;
  checkCatalogue(components);
  checkActionTools(actions);
  const titles = actionTitles(actions);
  const hasControls = 'Button' in components || 'Form' in components;
  return {
    title,
    description: [description, describeCatalogue(components), hasControls && describeActions(actions)]
      .filter(Boolean)
      .join('\n\n'),
    inputSchema: layoutSchema(Object.keys(components)),
    // A strict provider would allow only the props that the schema names.
    strict: false,
    async execute(layout, { toolCallId, uiMessages, messages }) {
      // The thread has whole results. The prompt may have them shortened, or as `toModelOutput` gave them.
      const thread = uiMessages();
      const calls = thread ? callsInThread(thread, toolCallId) : callsInPrompt(messages);
      const { data, problems, shown, actions: named } = checkLayout(layout, components, calls);

      const refused: string[] = [];
      for (const action of named) {
        const message = await actionMistake(action, actions);
        if (message === undefined) continue;
        problems.push({ path: action.path, message });
        refused.push(action.position);
      }
      const isEmpty = shown.every((position) => refused.some((outer) => isWithin(position, outer)));
      if (isEmpty) throw new ToolError(`Nothing was shown. Mend this and call again:\n${listProblems(problems)}`);
      return { data, problems, ...(refused.length > 0 && { refused }), ...(titles && { titles }) };
    },
    toModelOutput: ({ output }) => ({ type: 'text', value: tellModel(output.problems) }),
  };
}
