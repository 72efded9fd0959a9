import { RunError } from '../../../core/src/loop-errors.js';
import type { ToolSet } from '../../../core/src/tool/tool.js';

const isSchema = (value: unknown): boolean =>
  typeof value === 'function' || (typeof value === 'object' && value !== null);

function problemOf(tool: Record<string, unknown> | undefined): string | undefined {
  if (!isSchema(tool?.inputSchema)) return 'inputSchema must be a schema, such as z.object({}).';
  if (tool?.outputSchema != null && !isSchema(tool.outputSchema))
    return 'outputSchema must be a schema, such as z.string().';
  // Ignoring a misspelling would let the tool run unasked.
  const misspelt = Object.keys(tool ?? {}).find((key) => key !== 'needsApproval' && /approv/i.test(key));
  return misspelt && `${misspelt} is not an option. Did you mean needsApproval?`;
}

/** Catches, for code that no compiler has checked, the mistakes that would otherwise show only when a tool is called. */
export function checkTools(tools: ToolSet | undefined): void {
  for (const [name, tool] of Object.entries(tools ?? {})) {
    const problem = problemOf(tool as unknown as Record<string, unknown>);
    if (problem) throw new RunError('invalid_options', `The tool "${name}": ${problem}`);
  }
}
