import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { firstProblem, type Rule } from './dialect.js';

export interface JsonSchema {
  type?: string | string[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  minItems?: number;
  $ref?: string;
  [keyword: string]: unknown;
}

export interface DeclaredTool {
  name: string;
  schema: JsonSchema;
  strict?: boolean;
}

const MAPS = ['properties', 'patternProperties', '$defs', 'definitions'];
const LISTS = ['anyOf', 'oneOf', 'allOf', 'prefixItems', 'items', 'additionalProperties', 'not'];
const drafts = { '07': new Ajv(), '2020-12': new Ajv2020() };

const isSchema = (value: unknown): value is JsonSchema => typeof value === 'object' && value !== null;
const hasType = ({ type }: JsonSchema, name: string): boolean => [type].flat().includes(name);

export function fitsDraft({ $schema: _declared, ...schema }: JsonSchema, draft: keyof typeof drafts): boolean {
  return drafts[draft].validateSchema(schema) === true;
}

/** A schema and all that are written inside it. */
function nodesOf(schema: JsonSchema): JsonSchema[] {
  const inner = [...MAPS.flatMap((key) => Object.values(schema[key] ?? {})), ...LISTS.flatMap((key) => schema[key])];
  return [schema, ...inner.filter(isSchema).flatMap(nodesOf)];
}

/** Whether following `next`, and each `$ref`, from some place in the schema leads back to that place. */
function hasLoop(root: JsonSchema, next: (node: JsonSchema) => unknown[]): boolean {
  const target = ($ref: string): unknown =>
    $ref
      .split('/')
      .slice(1)
      .reduce<unknown>((node, key) => (node as JsonSchema | undefined)?.[key], root);
  const visit = (node: JsonSchema, path: JsonSchema[]): boolean =>
    path.includes(node) ||
    [...next(node), node.$ref && target(node.$ref)].filter(isSchema).some((inner) => visit(inner, [...path, node]));
  return nodesOf(root).some((node) => node.$ref && visit(node, []));
}

export const hasRequiredLoop = (root: JsonSchema): boolean =>
  hasLoop(root, (node) => [
    ...(node.required ?? []).map((name) => node.properties?.[name]),
    ...[node.anyOf, node.oneOf, node.allOf, node.additionalProperties].flat(),
    node.minItems ? node.items : undefined,
  ]);

const isRecursive = (root: JsonSchema): boolean =>
  hasLoop(root, (node) => [...Object.values(node.properties ?? {}), ...LISTS.flatMap((key) => node[key])]);

type ToolCheck = (tool: DeclaredTool, index: number) => string | false | undefined;

function forEachTool<Body>(
  toolsOf: (body: Body) => DeclaredTool[],
  rules: Array<[string, ToolCheck]>,
): Array<Rule<Body>> {
  return rules.map(([source, check]) => ({ source, check: (body) => firstProblem(toolsOf(body), check) }));
}

function openAiStrictProblem(node: JsonSchema): string | false | undefined {
  const banned = ['oneOf', 'allOf', 'not'].find((keyword) => keyword in node);
  if (banned) return `'${banned}' is not permitted.`;
  if (!hasType(node, 'object')) return false;
  if (node.additionalProperties !== false) return "'additionalProperties' is required to be supplied and to be false.";
  const missing = Object.keys(node.properties ?? {}).find((name) => !node.required?.includes(name));
  return (
    missing &&
    `'required' is required to be supplied and to be an array including every key in properties. Missing '${missing}'.`
  );
}

export function openAiToolRules<Body>(toolsOf: (body: Body) => DeclaredTool[]): Array<Rule<Body>> {
  const invalid = ({ name }: DeclaredTool, problem: string | false | undefined): string | false | undefined =>
    problem && `Invalid schema for function '${name}': ${problem}`;
  return forEachTool(toolsOf, [
    [
      'https://github.com/vercel/ai/issues/1972 and https://github.com/archestra-ai/archestra/issues/401',
      ({ name }, index) =>
        !/^[\w-]{1,64}$/.test(name) &&
        `Invalid 'tools[${index}].function.name': string does not match pattern. Expected a string that matches the pattern '^[a-zA-Z0-9_-]+$'.`,
    ],
    [
      'The comment on root references in src/normalize-openai-json-schema.ts of @ai-sdk/openai',
      (tool) =>
        (tool.schema.type !== 'object' || ['oneOf', 'anyOf', 'allOf', 'enum', 'not'].some((it) => it in tool.schema)) &&
        invalid(
          tool,
          "schema must have type 'object' and not have 'oneOf'/'anyOf'/'allOf'/'enum'/'not' at the top level.",
        ),
    ],
    [
      'https://github.com/PrefectHQ/fastmcp/issues/2464',
      (tool) =>
        nodesOf(tool.schema).some((node) => hasType(node, 'array') && (!node.items || Array.isArray(node.items))) &&
        invalid(tool, 'array schema missing items.'),
    ],
    [
      'https://github.com/kevinwatt/mysql-mcp/issues/5 and https://docs.rs/crate/rpi-ai/0.3.21/source/src/strict_schema.rs',
      (tool) => tool.strict && invalid(tool, firstProblem(nodesOf(tool.schema), openAiStrictProblem)),
    ],
  ]);
}

const NOT_IN_CLAUDE_STRICT = ['oneOf', 'not', 'minimum', 'maximum', 'multipleOf', 'minLength', 'maxLength', 'maxItems'];

function claudeStrictProblem(node: JsonSchema): string | false {
  const banned = NOT_IN_CLAUDE_STRICT.find((keyword) => keyword in node);
  if (banned || (node.minItems ?? 0) > 1) return `'${banned ?? 'minItems'}' is not supported`;
  if (node.anyOf && (node.type || node.properties)) return "'anyOf' cannot stand beside 'type' or 'properties'";
  return hasType(node, 'object') && node.additionalProperties !== false && "'additionalProperties' must be false";
}

export function claudeToolRules<Body>(toolsOf: (body: Body) => DeclaredTool[]): Array<Rule<Body>> {
  const at = (index: number): string => `tools.${index}.custom.input_schema`;
  return forEachTool(toolsOf, [
    [
      'https://github.com/CherryHQ/cherry-studio/pull/2895',
      ({ name }, index) =>
        !/^[\w-]+$/.test(name) && `tools.${index}.custom.name: String should match pattern '^[a-zA-Z0-9_-]+$'`,
    ],
    [
      'https://github.com/anthropics/claude-code/issues/5319',
      ({ schema }, index) =>
        (schema.type !== 'object' || Boolean(schema.oneOf ?? schema.allOf ?? schema.anyOf)) &&
        `${at(index)}: input_schema does not support oneOf, allOf, or anyOf at the top level`,
    ],
    [
      'https://github.com/hyperdxio/hyperdx/pull/2925',
      ({ schema }, index) =>
        !fitsDraft(schema, '2020-12') &&
        `${at(index)}: JSON schema is invalid. It must match JSON Schema draft 2020-12`,
    ],
    [
      'https://github.com/decocms/studio/pull/6874',
      ({ schema }, index) =>
        Object.keys(schema.properties ?? {}).some((key) => !/^[\w.-]{1,64}$/.test(key)) &&
        `${at(index)}.properties: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'`,
    ],
    [
      'https://platform.claude.com/docs/en/build-with-claude/structured-outputs/schema-rules',
      ({ schema, strict }, index) => {
        if (!strict) return false;
        if (isRecursive(schema)) return `${at(index)}: Circular reference detected in schema definitions`;
        const problem = firstProblem(nodesOf(schema), claudeStrictProblem);
        return problem && `${at(index)}: ${problem}`;
      },
    ],
  ]);
}

export const hasCrowdedReference = (schema: JsonSchema): boolean =>
  nodesOf(schema).some(
    (node) => node.$ref && Object.keys(node).some((key) => !['$ref', 'description', 'default'].includes(key)),
  );
