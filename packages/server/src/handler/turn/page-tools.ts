import { dynamicTool, type JSONSchema, type Schema, type ToolSet } from '#core';
import { asArray, asRecord, asString, optional } from '../../http/read-body.js';
import { refusal } from '../../http/refusal.js';
import type { ChatHandlerOptions } from '../options.js';

const MAX_TOOLS = 64;
const MAX_DEFINITION_LENGTH = 32_000;
const NAME_PATTERN = /^[a-zA-Z][\w-]{0,63}$/;

/** Describes a value without checking it. A browser's schema could stall the server, so the browser does the check. */
function unchecked(jsonSchema: JSONSchema): Schema {
  return { '~standard': { validate: (value: unknown) => ({ value }), jsonSchema: { input: () => jsonSchema } } };
}

/** The server's tools, with those of the page's that the handler accepts. A server tool always keeps its name. */
export function withPageTools(
  tools: ToolSet | undefined,
  offered: unknown,
  accepted: ChatHandlerOptions['pageTools'],
): ToolSet | undefined {
  const definitions = accepted ? optional(asArray, offered, 'pageTools') : undefined;
  if (!definitions?.length) return tools;
  if (definitions.length > MAX_TOOLS) throw refusal('too_large', `A page can offer at most ${MAX_TOOLS} tools.`);

  const merged = { ...tools };
  for (const value of definitions) {
    const definition = asRecord(value, 'A page tool');
    const name = asString(definition.name, "A page tool's name", 64);
    if (!NAME_PATTERN.test(name)) {
      throw refusal(
        'bad_request',
        `The page tool "${name}" needs a name of letters, digits, "_" and "-", led by a letter.`,
      );
    }
    asString(JSON.stringify(definition), `The page tool "${name}"`, MAX_DEFINITION_LENGTH);
    if (Object.hasOwn(merged, name) || (Array.isArray(accepted) && !accepted.includes(name))) continue;

    const outputSchema = optional(asRecord, definition.outputSchema, `The outputSchema of "${name}"`);
    merged[name] = dynamicTool({
      description: optional(asString, definition.description, `The description of "${name}"`),
      inputSchema: unchecked(asRecord(definition.inputSchema, `The inputSchema of "${name}"`)),
      outputSchema: outputSchema && unchecked(outputSchema),
    });
  }
  return merged;
}
