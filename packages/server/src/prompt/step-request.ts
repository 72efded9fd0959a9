import {
  compact,
  errorMessage,
  isRecord,
  ownValue,
  RunError,
  toJsonSchema,
  type JSONObject,
  type ModelMessage,
} from '#core';
import { toPrompt } from './to-prompt.js';
import type { CallSettings, ModelRequest, ToolDefinition, Warning } from '../model/language-model.js';
import type { LoopTool } from '../loop/call.js';
import type { LoopSettings } from '../loop/settings.js';

const ALLOW_LIST_KEYS = ['azure', 'openai'];
const SCHEMA_MAPS = new Set(['properties', 'definitions', '$defs']);
const SUBSCHEMAS = new Set(['items', 'anyOf', 'oneOf']);

interface AllowList extends JSONObject {
  toolNames: string[];
}

function findAllowList({ providerOptions }: CallSettings): { key: string; list: AllowList } | undefined {
  const key = ALLOW_LIST_KEYS.find((name) => providerOptions?.[name]?.allowedTools);
  if (!key) return undefined;
  const list = providerOptions?.[key]?.allowedTools as AllowList;
  if (Array.isArray(list.toolNames)) return { key, list };
  throw new RunError('invalid_options', `providerOptions.${key}.allowedTools.toolNames must be a list of tool names.`);
}

function activeToolNames({ tools = {}, activeTools }: LoopSettings): string[] {
  return Object.keys(tools).filter((name) => tools[name] && (!activeTools || activeTools.includes(name)));
}

/** The tools whose calls may run. Providers do not all keep to these lists, so the loop does. */
export function allowedToolNames(settings: LoopSettings): Set<string> {
  const listed = findAllowList(settings)?.list.toolNames;
  const { toolChoice } = settings;
  const names = activeToolNames(settings).filter((name) => !listed || listed.includes(name));
  return new Set(typeof toolChoice === 'object' ? names.filter((name) => name === toolChoice.toolName) : names);
}

/** OpenAI's package would send a legacy computer entry as a function, and lets the list override `toolChoice`. */
function fitAllowList(settings: LoopSettings, warnings: Warning[]): CallSettings['providerOptions'] {
  const { providerOptions, toolChoice = 'auto', tools } = settings;
  const found = findAllowList(settings);
  if (!found) return providerOptions;

  const toolNames = found.list.toolNames.filter((name) => {
    if (!(ownValue(tools, name) as LoopTool | undefined)?.id?.endsWith('.computer_use')) return true;
    const details = 'The legacy computer_use tool cannot be in an allow list, so it was removed from it.';
    warnings.push({ type: 'unsupported', feature: `allowedTools entry "${name}"`, details });
    return false;
  });
  if (toolNames.length === 0) {
    throw new RunError(
      'invalid_options',
      "allowedTools has no tool that it can allow. To allow none, use toolChoice: 'none'.",
    );
  }
  const list = { ...found.list, toolNames, ...(toolChoice === 'required' && { mode: 'required' }) };
  const allowedTools = toolChoice === 'auto' || toolChoice === 'required' ? list : undefined;
  return { ...providerOptions, [found.key]: compact({ ...providerOptions?.[found.key], allowedTools }) };
}

/** Strict mode needs every object to be closed, and a schema that drops unknown keys does not say that it is. */
function closeObjects(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(closeObjects);
  if (!isRecord(schema)) return schema;
  const closed = Object.entries(schema).map(([keyword, value]): [string, unknown] => {
    if (!SCHEMA_MAPS.has(keyword) || !isRecord(value))
      return [keyword, SUBSCHEMAS.has(keyword) ? closeObjects(value) : value];
    return [keyword, Object.fromEntries(Object.entries(value).map(([name, item]) => [name, closeObjects(item)]))];
  });
  return { ...(schema.type === 'object' && { additionalProperties: false }), ...Object.fromEntries(closed) };
}

/** An AI SDK tool may make its description from its context. */
function describe(
  tool: { description?: string | ((options: { context: unknown }) => string) },
  context: unknown,
): string | undefined {
  return typeof tool.description === 'function' ? tool.description({ context }) : tool.description;
}

async function defineTool(name: string, { tools, toolsContext }: LoopSettings): Promise<ToolDefinition> {
  const tool = tools?.[name] as LoopTool;
  if (tool.type === 'provider') return { type: 'provider', id: tool.id ?? name, name, args: tool.args ?? {} };
  const description = describe(tool, ownValue(toolsContext, name));
  try {
    const { inputExamples, strict, providerOptions } = tool;
    const schema = await toJsonSchema(tool.inputSchema);
    const inputSchema = strict ? (closeObjects(schema) as object) : schema;
    return compact({ type: 'function', name, description, inputSchema, inputExamples, strict, providerOptions });
  } catch (cause) {
    const message = `The inputSchema of the tool "${name}" cannot be used: ${errorMessage(cause)}`;
    throw new RunError('invalid_options', message, { cause });
  }
}

function systemMessages({ instructions }: LoopSettings): ModelMessage[] {
  if (!instructions) return [];
  return typeof instructions === 'string' ? [{ role: 'system', content: instructions }] : [instructions].flat();
}

/** All that the model is sent for one step. */
export async function buildRequest(
  settings: LoopSettings,
  messages: ModelMessage[],
  warnings: Warning[],
): Promise<ModelRequest> {
  const { model, toolChoice = 'auto' } = settings;
  if (toolChoice !== 'auto' && toolChoice !== 'none' && allowedToolNames(settings).size === 0) {
    throw new RunError('invalid_options', `No active tool can meet the toolChoice ${JSON.stringify(toolChoice)}.`);
  }
  const tools = await Promise.all(activeToolNames(settings).map((name) => defineTool(name, settings)));
  const hasTools = tools.length > 0;

  return compact<ModelRequest>({
    prompt: toPrompt([...systemMessages(settings), ...messages], settings, (await model.supportedUrls) ?? {}),
    tools: hasTools ? tools : undefined,
    toolChoice: hasTools ? (typeof toolChoice === 'object' ? toolChoice : { type: toolChoice }) : undefined,
    providerOptions: fitAllowList(settings, warnings),
    maxOutputTokens: settings.maxOutputTokens,
    temperature: settings.temperature,
    topP: settings.topP,
    topK: settings.topK,
    presencePenalty: settings.presencePenalty,
    frequencyPenalty: settings.frequencyPenalty,
    stopSequences: settings.stopSequences,
    seed: settings.seed,
    reasoning: settings.reasoning,
    headers: settings.headers,
  });
}
