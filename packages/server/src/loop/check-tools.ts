import { RunError, type AnyTool, type Tool, type ToolSet } from '#core';

const isSchema = (value: unknown): boolean =>
  typeof value === 'function' || (typeof value === 'object' && value !== null);

function problemOf(name: string, tool: Partial<AnyTool> = {}): string | undefined {
  if (!isSchema(tool.inputSchema)) {
    return `The inputSchema of the tool "${name}" must be a schema, such as z.object({}).`;
  }
  if (tool.outputSchema != null && !isSchema(tool.outputSchema)) {
    return `The outputSchema of the tool "${name}" must be a schema, such as z.string().`;
  }
  const { pageAccess = 'action' } = tool as Partial<Tool>;
  if (pageAccess !== 'action' && pageAccess !== 'query') {
    return `The pageAccess of the tool "${name}" must be 'action' or 'query'.`;
  }
  if ('agent' in tool && 'pageAccess' in tool) return `The tool "${name}" is a sub-agent, which a page cannot call.`;
  // Ignoring a misspelling would let the tool run unasked.
  const misspelt = Object.keys(tool).find((key) => key !== 'needsApproval' && /approv/i.test(key));
  return misspelt && `The tool "${name}" has no option ${misspelt}. Did you mean needsApproval?`;
}

/** Catches, for code that no compiler has checked, the mistakes that would otherwise show only when a tool is called. */
export function checkTools(tools: ToolSet | undefined): void {
  for (const [name, tool] of Object.entries(tools ?? {})) {
    const problem = problemOf(name, tool);
    if (problem) throw new RunError('invalid_options', problem);
  }
}
