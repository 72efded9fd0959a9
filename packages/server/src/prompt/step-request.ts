import { compact, errorMessage, ownValue, RunError, toJsonSchema, type JSONObject, type ModelMessage } from '#core';
import { rulesFor } from './provider-rules.js';
import { fitSchema } from './schema/fit-schema.js';
import { storedItemsUsed, withoutStoring } from './stored-items.js';
import { toPrompt } from './to-prompt.js';
import { wellFormed } from './well-formed.js';
import type { CallSettings, ModelRequest, ToolDefinition, Warning } from '../model/language-model.js';
import type { LoopTool } from '../loop/call.js';
import type { LoopSettings } from '../loop/settings.js';

const ALLOW_LIST_KEYS = ['azure', 'openai'];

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
  const isForModel = (name: string): boolean => Boolean(tools[name]) && !(tools[name] as LoopTool).pageOnly;
  return Object.keys(tools).filter((name) => isForModel(name) && (!activeTools || activeTools.includes(name)));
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

/** An AI SDK tool may make its description from its context. */
function describe(
  tool: { description?: string | ((options: { context: unknown }) => string) },
  context: unknown,
): string | undefined {
  return typeof tool.description === 'function' ? tool.description({ context }) : tool.description;
}

async function defineTool(
  name: string,
  settings: LoopSettings,
  warnings: Warning[],
): Promise<ToolDefinition | undefined> {
  const { model, tools, toolsContext } = settings;
  const tool = tools?.[name] as LoopTool;
  if (tool.type === 'provider') return { type: 'provider', id: tool.id ?? name, name, args: tool.args ?? {} };
  const description = wellFormed(describe(tool, ownValue(toolsContext, name)));
  try {
    const { inputExamples, providerOptions } = tool;
    const original = await toJsonSchema(tool.inputSchema);
    const { schema: inputSchema, whyNotStrict } = fitSchema(original, rulesFor(model), tool.strict === true);
    if (whyNotStrict) {
      const details = `This model's strict mode cannot express ${whyNotStrict}. The input is still checked.`;
      warnings.push({ type: 'unsupported', feature: `strict on the tool "${name}"`, details });
    }
    const strict = whyNotStrict ? undefined : tool.strict;
    return compact({ type: 'function', name, description, inputSchema, inputExamples, strict, providerOptions });
  } catch (cause) {
    const message = `The inputSchema of the tool "${name}" cannot be used: ${errorMessage(cause)}`;
    // The schema of an MCP server's tool, or a page's, is not the app's to mend, and must not end the chat.
    if (tool.type !== 'dynamic' || typeof settings.toolChoice === 'object') {
      throw new RunError('invalid_options', message, { cause });
    }
    warnings.push({ type: 'other', message: `${message} The tool was left out.` });
    return undefined;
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
  const defined = await Promise.all(activeToolNames(settings).map((name) => defineTool(name, settings, warnings)));
  const tools = defined.filter((tool) => tool !== undefined);
  const hasTools = tools.length > 0;
  // No later request repeats a lone prompt, so writing it to a cache would only cost more.
  const isRepeated = hasTools || (settings as { prompt?: string }).prompt === undefined;
  const providerOptions = fitAllowList(settings, warnings);
  const isStateless = isRepeated && storedItemsUsed(settings) === 'none';
  const supportedUrls = (await model.supportedUrls) ?? {};

  return compact<ModelRequest>({
    prompt: toPrompt(
      [...systemMessages(settings), ...messages],
      settings,
      supportedUrls,
      hasTools && toolChoice !== 'none',
    ),
    tools: hasTools ? tools : undefined,
    toolChoice: hasTools ? (typeof toolChoice === 'object' ? toolChoice : { type: toolChoice }) : undefined,
    providerOptions: isStateless ? withoutStoring(providerOptions, model) : providerOptions,
    isCached: isRepeated && providerOptions?.toolchat?.promptCache !== false,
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
