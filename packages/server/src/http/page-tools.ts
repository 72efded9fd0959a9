import { compact, dynamicTool, type JSONSchema, type PageToolDefinition, type Schema, type ToolSet } from '#core';
import { refusal } from '../refusal.js';
import { asArray, asBoolean, asRecord, asString, optional } from './fields.js';

const MAX_TOOLS = 64;
const MAX_DEFINITION_LENGTH = 32_000;
const NAME_PATTERN = /^[a-zA-Z][\w-]{0,63}$/;

function parseDefinition(value: unknown): PageToolDefinition {
  const definition = asRecord(value, 'A page tool');
  const name = asString(definition.name, "A page tool's name", 64);
  if (!NAME_PATTERN.test(name)) {
    throw refusal(
      'bad_request',
      `The page tool "${name}" needs a name of letters, digits, "_" and "-", led by a letter.`,
    );
  }
  asString(JSON.stringify(definition), `The page tool "${name}"`, MAX_DEFINITION_LENGTH);
  return compact({
    name,
    description: optional(asString, definition.description, `The description of "${name}"`),
    inputSchema: asRecord(definition.inputSchema, `The inputSchema of "${name}"`),
    outputSchema: optional(asRecord, definition.outputSchema, `The outputSchema of "${name}"`),
    readOnly: optional(asBoolean, definition.readOnly, `The readOnly of "${name}"`),
  });
}

/** Those of the tools that a page offers that the handler's `pageTools` option accepts. */
export function parsePageTools(
  offered: unknown,
  accepted: boolean | string[] | undefined,
): PageToolDefinition[] | undefined {
  if (!accepted) return undefined;
  const definitions = optional(asArray, offered, 'pageTools') ?? [];
  if (definitions.length > MAX_TOOLS) throw refusal('too_large', `A page can offer at most ${MAX_TOOLS} tools.`);
  return definitions.map(parseDefinition).filter(({ name }) => accepted === true || accepted.includes(name));
}

/** Describes a value without checking it. A browser's schema could stall the server, so the browser does the check. */
function unchecked(jsonSchema: JSONSchema): Schema {
  return { '~standard': { validate: (value: unknown) => ({ value }), jsonSchema: { input: () => jsonSchema } } };
}

/** The server's tools, with the page's. A server tool always keeps its name. */
export function withPageTools(tools: ToolSet | undefined, definitions: PageToolDefinition[] = []): ToolSet | undefined {
  if (definitions.length === 0) return tools;
  const merged = { ...tools };
  for (const { name, description, inputSchema, outputSchema, readOnly } of definitions) {
    if (Object.hasOwn(merged, name)) continue;
    const schemas = { inputSchema: unchecked(inputSchema), outputSchema: outputSchema && unchecked(outputSchema) };
    merged[name] = Object.assign(dynamicTool({ description, ...schemas }), { isPageTool: true, readOnly });
  }
  return merged;
}
