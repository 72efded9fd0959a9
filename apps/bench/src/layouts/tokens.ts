import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { tool, type ToolSet } from 'toolchat';
import { layoutTool, type LayoutNode, type LayoutOutput } from 'toolchat/layout';
import { generateText } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { z } from 'zod';
import { dashboard } from '../../../demo/src/script/layouts.js';
import { sampleOrders } from '../../../demo/src/server/sample-orders.js';
import { inOurNotation, readSamples, sampleTrees } from './public-layouts.js';
import { toKit } from './to-kit.js';

const refundOrder = tool({ pageAccess: 'action', inputSchema: z.object({ order: z.string() }), execute: () => null });
const tools: ToolSet = {
  listOrders: tool({ inputSchema: z.object({}), execute: () => ({ orders: sampleOrders }) }),
  show: layoutTool({ actions: { refundOrder } }),
};

const total = (texts: string[]): number => texts.reduce((sum, text) => sum + countTokens(text), 0);
const minified = (layout: unknown): string => JSON.stringify(layout, (_key, value: unknown) => value ?? undefined);

/** Has the real tool check a layout, so that only one which works is counted. */
async function accepted(text: string): Promise<LayoutOutput> {
  const calls = [{ toolName: 'listOrders' }, { toolName: 'show', input: JSON.parse(text) as unknown }];
  const model = scriptedModel([...calls.map((call) => ({ toolCalls: [call] })), 'Done.'], { chunkSize: 10_000 });
  const { toolResults, toolErrors } = await generateText({ model, tools, prompt: 'Go' });
  const output = toolResults[1]?.output as LayoutOutput | undefined;
  if (output?.problems.length !== 0) throw new Error(toolErrors[0]?.errorText ?? JSON.stringify(output?.problems));
  return output;
}

async function tokensOf(layouts: unknown[]): Promise<number> {
  const texts = layouts.map(minified);
  await Promise.all(texts.map(accepted));
  return total(texts);
}

/** The dashboard with its data typed in, as tightly as can be: rows as lists, and only the columns that show. */
function writtenOut(node: LayoutNode, { data }: LayoutOutput): LayoutNode {
  const fill = (text: string): unknown => {
    const [, only] = /^\{\{([^{}]+)\}\}$/.exec(text) ?? [];
    return only ? data[only] : text.replace(/\{\{(.+?)\}\}/g, (_whole, reference: string) => String(data[reference]));
  };
  return JSON.parse(JSON.stringify(node), (_key, value: unknown) => {
    if (typeof value === 'string') return fill(value);
    const { rows, columns } = value as {
      rows?: Array<Record<string, unknown>>;
      columns?: Array<string | { key: string }>;
    };
    if (!rows) return value;
    const keys = columns?.map((column) => (typeof column === 'string' ? column : column.key)) ?? Object.keys(rows[0]!);
    return { ...(value as object), columns: columns ?? keys, rows: rows.map((row) => keys.map((key) => row[key])) };
  }) as LayoutNode;
}

export const SAMPLE_TOKENS = {
  toolchat: () => tokensOf(sampleTrees().flatMap(toKit)),
  "toolchat, in OpenUI's catalogue": async () => total(sampleTrees().map((tree) => minified(inOurNotation(tree)))),
  'json-render': async () => total(readSamples('.vercel.jsonl')),
  OpenUI: async () => total(readSamples('.oui')),
};

export const DASHBOARD_TOKENS = {
  toolchat: () => tokensOf([dashboard]),
  'With the rows written out': async () => tokensOf([writtenOut(dashboard, await accepted(minified(dashboard)))]),
};

/** What the tool adds to every prompt. */
export const descriptionTokens = (): number => countTokens(layoutTool().description!);
