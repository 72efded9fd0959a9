import { ownValue, validate, type Tool, type ToolSet } from '#core';
import { listOf } from './reference/mistake.js';

/** A button or form that names a tool. A form's input is not known until the person has filled it in. */
export interface NamedAction {
  path: string;
  position: string;
  tool: string;
  input?: unknown;
}

export function checkActionTools(actions: ToolSet): void {
  for (const [name, tool] of Object.entries(actions)) {
    if ((tool as Tool).pageAccess !== 'action') {
      throw new TypeError(`To be a layout's action, "${name}" needs pageAccess: 'action'.`);
    }
  }
}

/** The title of each action that has one, if any has. A page does not know the server's tools. */
export function actionTitles(actions: ToolSet): Record<string, string> | undefined {
  const titled = Object.entries(actions as Record<string, Tool>).flatMap(([name, { title }]) =>
    title ? [[name, title] as const] : [],
  );
  return titled.length > 0 ? Object.fromEntries(titled) : undefined;
}

/** What the model is told about the tools that its buttons may run. */
export function describeActions(actions: ToolSet): string {
  const names = Object.keys(actions);
  if (names.length === 0) return 'A Button or Form can run no tool here, so give it neither tool nor input.';
  return (
    `A Button or Form with tool runs that tool in place of sending a message, once the person has confirmed it: ${names.join(', ')}. ` +
    "input is the tool's input, to which a Form adds each field's value under its name."
  );
}

/** Why an action cannot run, if it cannot. */
export async function actionMistake({ tool: name, input }: NamedAction, actions: ToolSet): Promise<string | undefined> {
  const tool = ownValue(actions, name) as Tool | undefined;
  if (!tool) {
    const names = Object.keys(actions);
    const choice = names.length > 0 ? `Those that it can: ${listOf(names)}` : 'It can only send messages';
    return `a layout cannot run ${JSON.stringify(name)}. ${choice}`;
  }
  if (input === undefined) return undefined;
  const checked = await validate(tool.inputSchema, input);
  return checked.ok ? undefined : `its input does not fit ${name}: ${checked.message}`;
}
