// The only file in core that imports Zod. Bundlers leave it out unless an app imports one of these schemas.
import { z } from 'zod';
import type { JSONValue } from '../json.js';
import {
  normalizeToolCall,
  type AssistantModelMessage,
  type CustomPart,
  type ModelMessage,
  type SystemModelMessage,
  type ToolCallPart,
  type ToolModelMessage,
  type ToolResultOutput,
  type ToolResultPart,
  type UserModelMessage,
} from './model-message.js';

const json: z.ZodType<JSONValue> = z.lazy(() =>
  z.union([z.null(), z.string(), z.number(), z.boolean(), z.array(json), z.record(z.string(), json.optional())]),
);
const withOptions = z.object({
  providerOptions: z.record(z.string(), z.record(z.string(), json.optional())).optional(),
});
const optionalText = z.string().optional();
const optionalFlag = z.boolean().optional();
const reference = z.record(z.string(), z.string());
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);

const dataContent = z.union([
  z.string(),
  bytes,
  z.instanceof(ArrayBuffer),
  z.instanceof(URL),
  z.object({ type: z.literal('data'), data: z.union([z.string(), bytes]) }),
  z.object({ type: z.literal('url'), url: z.union([z.string(), z.instanceof(URL)]) }),
  z.object({ type: z.literal('reference'), reference }),
  z.object({ type: z.literal('text'), text: z.string() }),
  reference,
]);

const text = withOptions.extend({ type: z.literal('text'), text: z.string() });
const file = withOptions.extend({
  type: z.literal('file'),
  data: dataContent,
  mediaType: z.string(),
  filename: optionalText,
});

const contentItem = z.discriminatedUnion('type', [
  text,
  file,
  file.extend({ type: z.literal(['media', 'file-data', 'image-data']), data: z.string() }),
  withOptions.extend({ type: z.literal(['file-url', 'image-url']), url: z.string(), mediaType: optionalText }),
  withOptions.extend({ type: z.literal(['file-id', 'image-file-id']), fileId: z.union([z.string(), reference]) }),
  withOptions.extend({ type: z.literal(['file-reference', 'image-file-reference']), providerReference: reference }),
  withOptions.extend({ type: z.literal('custom') }),
]);

const output = z.discriminatedUnion('type', [
  withOptions.extend({ type: z.literal(['text', 'error-text']), value: z.string() }),
  withOptions.extend({ type: z.literal(['json', 'error-json']), value: json }),
  withOptions.extend({ type: z.literal('execution-denied'), reason: optionalText }),
  withOptions.extend({ type: z.literal('content'), value: z.array(contentItem) }),
]);

const ofCall = withOptions.extend({ toolCallId: z.string(), toolName: z.string() });
const toolResult = ofCall.extend({ type: z.literal('tool-result'), output });
const toolCall = ofCall
  .extend({
    type: z.literal('tool-call'),
    input: z.unknown().optional(),
    args: z.unknown().optional(),
    providerExecuted: optionalFlag,
  })
  .transform(normalizeToolCall);

const ofApproval = z.object({ approvalId: z.string(), reason: optionalText });
const approvalRequest = ofApproval.extend({
  type: z.literal('tool-approval-request'),
  toolCallId: z.string(),
  descriptor: z.unknown().optional(),
  isAutomatic: optionalFlag,
  signature: optionalText,
  inputSchemaInput: z.unknown().optional(),
});
const approvalResponse = ofApproval.extend({
  type: z.literal('tool-approval-response'),
  approved: z.boolean(),
  providerExecuted: optionalFlag,
});

const userPart = z.discriminatedUnion('type', [
  text,
  file,
  withOptions.extend({ type: z.literal('image'), image: dataContent, mediaType: optionalText }),
]);
const assistantPart = z.discriminatedUnion('type', [
  text,
  file,
  text.extend({ type: z.literal('reasoning') }),
  file.extend({ type: z.literal('reasoning-file') }),
  withOptions.extend({
    type: z.literal('custom'),
    kind: z.custom<CustomPart['kind']>((kind) => typeof kind === 'string' && kind.includes('.')),
  }),
  toolCall,
  toolResult,
  approvalRequest,
]);

const system = withOptions.extend({ role: z.literal('system'), content: z.string() });
const user = withOptions.extend({ role: z.literal('user'), content: z.union([z.string(), z.array(userPart)]) });
const assistant = withOptions.extend({
  role: z.literal('assistant'),
  content: z.union([z.string(), z.array(assistantPart)]),
});
const tool = withOptions.extend({
  role: z.literal('tool'),
  content: z.array(z.discriminatedUnion('type', [toolResult, approvalResponse])),
});

/** Checks a `ToolCallPart`, and moves `args` to `input`. */
export const toolCallPartSchema: z.ZodType<ToolCallPart> = toolCall;
/** Checks a `ToolResultOutput`. */
export const toolResultOutputSchema: z.ZodType<ToolResultOutput> = output;
/** Checks a `ToolResultPart`. */
export const toolResultPartSchema: z.ZodType<ToolResultPart> = toolResult;
/** Checks a `SystemModelMessage`. */
export const systemModelMessageSchema: z.ZodType<SystemModelMessage> = system;
/** Checks a `UserModelMessage`. */
export const userModelMessageSchema: z.ZodType<UserModelMessage> = user;
/** Checks an `AssistantModelMessage`. */
export const assistantModelMessageSchema: z.ZodType<AssistantModelMessage> = assistant;
/** Checks a `ToolModelMessage`. */
export const toolModelMessageSchema: z.ZodType<ToolModelMessage> = tool;
/** Checks a `ModelMessage` of any role. */
export const modelMessageSchema: z.ZodType<ModelMessage> = z.discriminatedUnion('role', [
  system,
  user,
  assistant,
  tool,
]);
