import {
  answerChunk,
  answeredCall,
  generateId,
  getToolName,
  hasExpired,
  isSameJson,
  ownValue,
  takesAnswer,
  toJson,
  validate,
  whoActs,
  withToolCallInfo,
  type Answer,
  type AnyToolUIPart,
  type OutputAnswer,
  type Schema,
  type Tool,
  type ToolApprovalDecision,
  type ToolChunk,
  type ToolSet,
  type UIMessageChunk,
} from '#core';
import { refusal } from '../../refusal.js';
import type { Draft } from '../draft.js';
import { liveRun, type Session } from '../thread.js';
import { requestId, type DecisionRecord } from '../to-stored.js';
import { addNews, beginRun, currentTurn } from './begin-run.js';
import type { Circumstances, Command } from './command.js';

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
  const output = await checked(outputSchema, answer.output, `The answer to "${getToolName(part)}"`);
  return answerChunk({ ...answer, output });
}

/** Checks a decision, and adds its record and any allowance to the draft. */
async function decisionChunk(
  draft: Draft,
  part: AnyToolUIPart,
  { id, approved, reason, input, allowSimilar }: ToolApprovalDecision,
  tools: ToolSet | undefined,
  { id: by, name }: Session,
): Promise<ToolChunk> {
  const toolName = getToolName(part);
  const tool = toolOf(part, tools);
  const edit = approved && input !== undefined && !isSameJson(input, part.input) ? input : undefined;
  let approvedInput = part.input;
  if (edit !== undefined) {
    if (!tool.editable || !tool.inputSchema)
      throw refusal('invalid_answer', `The input of "${toolName}" cannot be edited.`);
    approvedInput = await checked(tool.inputSchema, edit, `The edited input of "${toolName}"`);
  }

  const at = draft.now;
  if (approved && allowSimilar) {
    if (!tool.allowSimilar) throw refusal('invalid_answer', `"${toolName}" must be approved call by call.`);
    draft.state.allowances = [...draft.state.allowances, { id: generateId(), toolName, input: approvedInput, by, at }];
  }
  const record: DecisionRecord = { by, name, at, approved, reason, input: edit };
  (draft.extras.decisions ??= []).push({ approvalId: requestId(part), json: JSON.stringify(record) });

  const decision = edit === undefined ? { by, at } : { by, at, originalInput: part.input };
  const toolMetadata = withToolCallInfo(part, { decision });
  return { type: 'tool-approval-response', approvalId: id, approved, reason, toolMetadata, input: edit };
}

/** The checked answers to the calls of one message that still wait for them. The rest are ignored, so the first is final. */
async function answerChunks(
  draft: Draft,
  messageId: string,
  answers: Answer[],
  circumstances: Circumstances,
): Promise<UIMessageChunk[]> {
  const builder = draft.build(messageId);
  const turn = currentTurn(draft, circumstances);
  const chunks: UIMessageChunk[] = [];
  for (const answer of answers) {
    const part = builder && answeredCall(builder, answer);
    if (!builder || !takesAnswer(part, answer) || hasExpired(part)) continue;
    const tools = await circumstances.toolsFor(turn);
    const chunk =
      'toolCallId' in answer
        ? await outputChunk(part, answer, tools)
        : await decisionChunk(draft, part, answer, tools, turn.session);
    builder.apply(chunk);
    chunks.push(chunk);
    draft.record(builder.call(part.toolCallId) ?? part, messageId);
  }
  return chunks;
}

/** Stores the answers to calls of a message that no loop will go on with. A denial there needs no run to end it. */
export function storeAnswers(draft: Draft, messageId: string, chunks: UIMessageChunk[]): void {
  draft.apply(messageId, chunks);
  const denied = draft.find(messageId)?.message.parts.flatMap((part): ToolChunk[] => {
    const call = part as AnyToolUIPart;
    const isDenied = call.state === 'approval-responded' && !call.approval.approved && whoActs(call);
    return isDenied ? [{ type: 'tool-output-denied', toolCallId: call.toolCallId }] : [];
  });
  draft.apply(messageId, denied ?? []);
}

/** Records the answers that come with a message or a regenerate. Nothing runs that the person has gone on from. */
export async function recordAnswers(draft: Draft, answers: Answer[], circumstances: Circumstances): Promise<void> {
  const harmless = answers.filter((answer) => !('approved' in answer && answer.approved));
  for (const messageId of harmless.length > 0 ? draft.openMessageIds() : []) {
    const chunks = await answerChunks(draft, messageId, harmless, circumstances);
    if (liveRun(draft)?.messageId === messageId) draft.apply(messageId, chunks, true);
    else storeAnswers(draft, messageId, chunks);
  }
}

export async function answer(draft: Draft, command: Command<'answer'>, circumstances: Circumstances): Promise<void> {
  let isTaken = false;
  for (const messageId of draft.state.run?.isStopRequested && liveRun(draft) ? [] : draft.openMessageIds()) {
    const chunks = await answerChunks(draft, messageId, command.answers, circumstances);
    if (chunks.length === 0) continue;
    isTaken = true;
    if (messageId === draft.row.headId) {
      if (!liveRun(draft)) beginRun(draft, currentTurn(draft, circumstances, command));
      draft.apply(messageId, chunks, true);
    } else {
      storeAnswers(draft, messageId, chunks);
      // An approved browser tool has nothing to tell until it has run.
      if (!draft.openCalls().some((call) => call.messageId === messageId && call.actor === 'browser'))
        addNews(draft, messageId);
    }
  }
  if (isTaken) return;
  throw refusal('already_answered', 'No call is waiting for this answer. It was answered, skipped or has expired.');
}
