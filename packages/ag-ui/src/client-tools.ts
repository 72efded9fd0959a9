import { toJsonSchema, type PageToolDefinition, type Schema, type Tool, type ToolSet } from '#core';

/** A tool that the agent may call and the browser answers. */
export interface ClientTool extends PageToolDefinition {
  /** Absent for a page's tool, which checks its own input. */
  schema?: Schema;
  title?: string;
}

/** These are the server loop's to honour, and to ignore them in silence would run a call unasked. */
export function checkDeclaredTools(tools: ToolSet): void {
  for (const [name, { execute, needsApproval }] of Object.entries(tools as Record<string, Tool>)) {
    // Any string asks for approval, even an empty one.
    if (!execute && !needsApproval && needsApproval !== '') continue;
    throw new TypeError(
      `agUiTransport only declares "${name}". Put \`execute\` in the chat's \`tools\`, and ask for approval in the agent.`,
    );
  }
}

async function describe(name: string, { description, title, inputSchema, outputSchema }: Tool): Promise<ClientTool> {
  return {
    name,
    description,
    title,
    schema: inputSchema,
    inputSchema: await toJsonSchema(inputSchema),
    outputSchema: outputSchema && (await toJsonSchema(outputSchema)),
  };
}

/** By name. A page's tool wins, as it does when the chat runs the call. */
export async function clientTools(declared: ToolSet, onPage: PageToolDefinition[]): Promise<Map<string, ClientTool>> {
  const described = await Promise.all(Object.entries(declared).map(([name, tool]) => describe(name, tool as Tool)));
  return new Map([...described, ...onPage].map((tool) => [tool.name, tool]));
}
