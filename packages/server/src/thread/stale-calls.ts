import {
  getToolCallInfo,
  getToolName,
  isToolUIPart,
  ownValue,
  validate,
  withToolCallInfo,
  type AnyTool,
  type AnyToolUIPart,
  type Schema,
  type ToolSet,
  type UIMessage,
  type UIMessagePart,
} from '#core';
import { schemaDigest } from '../loop/schema-digest.js';

async function fits(schema: object | undefined, value: unknown): Promise<boolean> {
  if (!schema) return true;
  return validate(schema as Schema, value).then(
    ({ ok }) => ok,
    () => false,
  );
}

async function isStale(part: AnyToolUIPart, tool: AnyTool): Promise<boolean> {
  // A failed call's input is typed as unknown, and a provider's tools describe theirs loosely.
  if (part.state === 'output-error' || part.state === 'input-streaming' || part.providerExecuted) return false;
  // Stored values have been through transforms and JSON, so they are checked only if the schemas have changed.
  if (getToolCallInfo(part).schemaDigest === (await schemaDigest(tool))) return false;
  if (!(await fits(tool.inputSchema, part.approval?.inputSchemaInput ?? part.input))) return true;
  return part.state === 'output-available' && !(await fits(tool.outputSchema, part.output));
}

/**
 * A message in which each call that no longer fits its tool is a `dynamic-tool` part, so that typed code never meets it.
 * `isComplete` says that a tool missing from `tools` is gone, and not just left out of this request.
 */
export async function degradeStaleCalls(
  message: UIMessage,
  tools: ToolSet | undefined,
  isComplete: boolean,
): Promise<UIMessage> {
  async function degrade(part: UIMessagePart): Promise<UIMessagePart> {
    if (!isToolUIPart(part) || part.type === 'dynamic-tool') return part;
    const toolName = getToolName(part);
    const tool = ownValue(tools, toolName);
    if (!(tool ? await isStale(part, tool) : isComplete)) return part;
    return { ...part, type: 'dynamic-tool', toolName, toolMetadata: withToolCallInfo(part, { stale: true }) };
  }
  return { ...message, parts: await Promise.all(message.parts.map(degrade)) };
}
