import { toJsonSchema, type AnyTool, type JSONSchema, type Schema } from '#core';
import { toBase64 } from '../base64.js';
import { hashJson } from '../digest.js';

const DIGEST_BYTES = 9;
const digests = new WeakMap<AnyTool, Promise<string>>();

/** A schema that can validate but not describe itself gives `undefined`. */
export async function describeSchema(schema: object | undefined): Promise<JSONSchema | undefined> {
  return schema && toJsonSchema(schema as Schema).catch(() => undefined);
}

async function digest(tool: AnyTool): Promise<string> {
  const schemas = [await describeSchema(tool.inputSchema), await describeSchema(tool.outputSchema)];
  return toBase64((await hashJson(schemas)).subarray(0, DIGEST_BYTES));
}

/** A short text that changes when the tool's input or output schema does. */
export function schemaDigest(tool: AnyTool): Promise<string> {
  let known = digests.get(tool);
  if (!known) digests.set(tool, (known = digest(tool)));
  return known;
}
