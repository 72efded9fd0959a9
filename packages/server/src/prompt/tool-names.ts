import type { ModelRequest, PromptMessage, PromptPart } from '../model/language-model.js';
import { shortHash } from './short-hash.js';

/** What every provider takes. */
const NAME = /^[a-zA-Z_][\w-]{0,63}$/;
const KEPT_LENGTH = 53;

function isUnfit(part: PromptPart): part is Extract<PromptPart, { toolName: string }> {
  return (part.type === 'tool-call' || part.type === 'tool-result') && !NAME.test(part.toolName);
}

/** The hash keeps `shop.stock` apart from `shop_stock`, whichever other tools there are. */
function fitName(name: string): string {
  const plain = name.replaceAll(/[^\w-]/g, '_').slice(0, KEPT_LENGTH);
  return `${/^[a-z_]/i.test(plain) ? '' : '_'}${plain}_${shortHash(name)}`;
}

/**
 * Renames the tools, and the calls in the history, whose names a provider would refuse. A model can make one up.
 * `originals` gives the app's name for each tool that was renamed.
 */
export function fitToolNames(request: ModelRequest): { request: ModelRequest; originals: Map<string, string> } {
  const originals = new Map<string, string>();
  // A provider's package maps the names of its own tools.
  const providers = new Set<string>();
  const tools = request.tools?.map((tool) => {
    if (tool.type === 'provider') providers.add(tool.name);
    if (tool.type === 'provider' || NAME.test(tool.name)) return tool;
    originals.set(fitName(tool.name), tool.name);
    return { ...tool, name: fitName(tool.name) };
  });

  const fitPart = (part: PromptPart): PromptPart => {
    if (!isUnfit(part)) return part;
    if (part.type === 'tool-call' && part.providerExecuted) providers.add(part.toolName);
    return providers.has(part.toolName) ? part : { ...part, toolName: fitName(part.toolName) };
  };
  const prompt = request.prompt.map((message): PromptMessage => {
    if (message.role === 'system' || !message.content.some(isUnfit)) return message;
    return { ...message, content: message.content.map(fitPart) };
  });
  if (originals.size === 0) return { request: { ...request, prompt }, originals };

  let { toolChoice } = request;
  if (toolChoice?.type === 'tool' && originals.has(fitName(toolChoice.toolName))) {
    toolChoice = { type: 'tool', toolName: fitName(toolChoice.toolName) };
  }
  return { request: { ...request, prompt, tools, toolChoice }, originals };
}
