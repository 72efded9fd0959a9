import {
  answerChunk,
  answeredCall,
  generateId,
  getToolName,
  MessageBuilder,
  ownValue,
  takesAnswer,
  toJson,
  validate,
  withToolCallInfo,
  type Allowance,
  type Answer,
  type AnyToolUIPart,
  type OutputAnswer,
  type Schema,
  type Tool,
  type ToolApprovalDecision,
  type ToolChunk,
  type ToolSet,
  type UIMessage,
} from '#core';
import { isSameJson } from '../../loop/check-input.js';
import { refusal } from '../../http/refusal.js';

export interface RecordedAnswers {
  chunks: ToolChunk[];
  allowances: Allowance[];
}

const toolOf = (part: AnyToolUIPart, tools: ToolSet | undefined): Partial<Tool> =>
  (ownValue(tools, getToolName(part)) ?? {}) as Partial<Tool>;

async function checked(schema: Schema, value: unknown, subject: string): Promise<unknown> {
  const result = await validate(schema, value);
  if (result.ok) return toJson(result.value);
  throw refusal('invalid_answer', `${subject} does not fit its schema: ${result.message}`);
}

export async function outputChunk(
  part: AnyToolUIPart,
  answer: OutputAnswer,
  tools: ToolSet | undefined,
): Promise<ToolChunk> {
  const { outputSchema } = toolOf(part, tools);
  if (!outputSchema || !('output' in answer)) return answerChunk(answer);
  return answerChunk({
    ...answer,
    output: await checked(outputSchema, answer.output, `The answer to "${getToolName(part)}"`),
  });
}

async function recordDecision(
  part: AnyToolUIPart,
  { id, approved, reason, input, allowSimilar }: ToolApprovalDecision,
  tools: ToolSet | undefined,
  by: string,
): Promise<RecordedAnswers> {
  const toolName = getToolName(part);
  const tool = toolOf(part, tools);
  const isEdited = approved && input !== undefined && !isSameJson(input, part.input);
  let approvedInput = part.input;
  if (isEdited) {
    if (!tool.editable || !tool.inputSchema)
      throw refusal('invalid_answer', `The input of "${toolName}" cannot be edited.`);
    approvedInput = await checked(tool.inputSchema, input, `The edited input of "${toolName}"`);
  }
  const isAllowed = approved && allowSimilar;
  if (isAllowed && !tool.allowSimilar) throw refusal('invalid_answer', `"${toolName}" must be approved call by call.`);

  const at = Date.now();
  const toolMetadata = withToolCallInfo(part, { decision: { by, at, ...(isEdited && { originalInput: part.input }) } });
  return {
    chunks: [
      {
        type: 'tool-approval-response',
        approvalId: id,
        approved,
        reason,
        toolMetadata,
        input: isEdited ? input : undefined,
      },
    ],
    allowances: isAllowed ? [{ id: generateId(), toolName, input: approvedInput, by, at }] : [],
  };
}

/** Checks the answers to the calls that still wait for one. The rest are ignored, so the first answer is final. */
export async function recordAnswers(
  head: UIMessage | undefined,
  answers: Answer[],
  tools: ToolSet | undefined,
  user: string,
): Promise<RecordedAnswers> {
  const recorded: RecordedAnswers = { chunks: [], allowances: [] };
  if (!head || answers.length === 0) return recorded;

  const builder = new MessageBuilder(head);
  for (const answer of answers) {
    const part = answeredCall(builder, answer);
    if (!takesAnswer(part, answer)) continue;
    const { chunks, allowances } =
      'toolCallId' in answer
        ? { chunks: [await outputChunk(part, answer, tools)], allowances: [] }
        : await recordDecision(part, answer, tools, user);
    for (const chunk of chunks) builder.apply(chunk);
    recorded.chunks.push(...chunks);
    recorded.allowances.push(...allowances);
  }
  return recorded;
}
