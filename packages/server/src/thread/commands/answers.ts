import {
  answerChunk,
  answeredCall,
  generateId,
  getToolCallInfo,
  getToolName,
  hasExpired,
  isSameJson,
  takesAnswer,
  toJson,
  validate,
  withToolCallInfo,
  type Answer,
  type AnyToolUIPart,
  type ApprovalDecision,
  type OutputAnswer,
  type Schema,
  type Tool,
  type ToolApprovalDecision,
  type ToolChunk,
  type ToolSet,
} from '#core';
import { findTool } from '../../loop/find-tool.js';
import { refusal } from '../../refusal.js';
import type { Draft } from '../draft.js';
import { liveRun, turnOfMessage, type Session } from '../thread.js';
import { requestId } from '../to-stored.js';
import { currentTurn } from './begin-run.js';
import type { Circumstances, Command, PageInput } from './command.js';
import { deliver } from './deliver.js';

/** Gives the turn's tools. The app's option is called only if something has to be checked. */
type Tools = () => Promise<ToolSet | undefined>;

export function toolsOfMessage(draft: Draft, messageId: string, circumstances: Circumstances): Tools {
  const turn = turnOfMessage(currentTurn(draft, circumstances), messageId);
  return () => circumstances.toolsFor(turn);
}

async function toolOf(part: AnyToolUIPart, tools: Tools): Promise<Partial<Tool>> {
  return findTool(await tools(), getToolName(part), getToolCallInfo(part).agentPath);
}

async function checked(schema: Schema, value: unknown, subject: string): Promise<unknown> {
  const result = await validate(schema, value);
  if (result.ok) return toJson(result.value);
  throw refusal('invalid_answer', `${subject} does not fit its schema: ${result.message}`);
}

export async function outputChunk(part: AnyToolUIPart, answer: OutputAnswer, tools: Tools): Promise<ToolChunk> {
  const outputSchema = 'output' in answer && (await toolOf(part, tools)).outputSchema;
  if (!outputSchema) return answerChunk(answer);
  const output = await checked(outputSchema, answer.output, `The answer to "${getToolName(part)}"`);
  return answerChunk({ ...answer, output });
}

/** An input that differs from the one shown, as it was typed and as its schema reads it. */
export async function checkEdit(
  part: AnyToolUIPart,
  shown: unknown,
  typed: unknown,
  tools: Tools,
): Promise<{ typed: unknown; parsed: unknown } | undefined> {
  if (typed === undefined || isSameJson(typed, shown)) return undefined;
  const { editable, inputSchema } = await toolOf(part, tools);
  const toolName = getToolName(part);
  if (!editable || !inputSchema) throw refusal('invalid_answer', `The input of "${toolName}" cannot be edited.`);
  return { typed, parsed: await checked(inputSchema, typed, `The edited input of "${toolName}"`) };
}

export function addDecision(
  draft: Draft,
  part: AnyToolUIPart,
  by: Session,
  verdict: Pick<ApprovalDecision, 'approved' | 'reason' | 'input'>,
): void {
  const decision: ApprovalDecision = { by: by.id, name: by.name, at: draft.now, ...verdict };
  (draft.extras.decisions ??= []).push({ approvalId: requestId(part), json: JSON.stringify(decision) });
}

/** Checks the person's own decision, and adds its record and any allowance to the draft. */
async function decisionChunk(
  draft: Draft,
  part: AnyToolUIPart,
  { id, approved, reason, input, allowSimilar }: ToolApprovalDecision,
  tools: Tools,
  session: Session,
): Promise<ToolChunk> {
  const toolName = getToolName(part);
  const edit = approved ? await checkEdit(part, part.input, input, tools) : undefined;
  const who = { by: session.id, at: draft.now };
  if (approved && allowSimilar) {
    if (!(await toolOf(part, tools)).allowSimilar) {
      throw refusal('invalid_answer', `"${toolName}" must be approved call by call.`);
    }
    const allowance = { id: generateId(), toolName, input: edit ? edit.parsed : part.input, ...who };
    draft.state.allowances = [...draft.state.allowances, allowance];
  }
  addDecision(draft, part, session, { approved, reason, input: edit?.typed });
  const toolMetadata = withToolCallInfo(part, { decision: edit ? { ...who, originalInput: part.input } : who });
  return { type: 'tool-approval-response', approvalId: id, approved, reason, toolMetadata, input: edit?.typed };
}

/** The checked answers to the calls of one message that still wait for them. The rest are ignored, so the first is final. */
async function answerChunks(
  draft: Draft,
  messageId: string,
  answers: Answer[],
  circumstances: Circumstances,
  page?: PageInput,
): Promise<ToolChunk[]> {
  const builder = draft.build(messageId);
  const turn = turnOfMessage(currentTurn(draft, circumstances, page), messageId);
  const tools: Tools = () => circumstances.toolsFor(turn);
  const chunks: ToolChunk[] = [];
  for (const answer of answers) {
    const part = builder && answeredCall(builder, answer);
    if (!builder || !takesAnswer(part, answer) || hasExpired(part)) continue;
    const chunk =
      'toolCallId' in answer
        ? await outputChunk(part, answer, tools)
        : await decisionChunk(draft, part, answer, tools, turn.session);
    builder.apply(chunk);
    chunks.push(chunk);
  }
  return chunks;
}

/** Records the answers that come with a message or a regenerate. Nothing runs that the person has gone on from. */
export async function recordAnswers(draft: Draft, answers: Answer[], circumstances: Circumstances): Promise<void> {
  const harmless = answers.filter((answer) => !('approved' in answer && answer.approved));
  for (const messageId of harmless.length > 0 ? draft.openMessageIds() : []) {
    const chunks = await answerChunks(draft, messageId, harmless, circumstances);
    const wakes = chunks.length > 0 && liveRun(draft)?.messageId === messageId;
    deliver(draft, messageId, chunks, circumstances, { wakes });
  }
}

export async function answer(draft: Draft, command: Command<'answer'>, circumstances: Circumstances): Promise<void> {
  const { answers } = command;
  // After a Stop nothing may begin, but what a browser tool has done is still worth keeping.
  const wanted = liveRun(draft)?.isStopRequested ? answers.filter((given) => 'toolCallId' in given) : answers;
  let isTaken = false;
  for (const messageId of draft.openMessageIds()) {
    const chunks = await answerChunks(draft, messageId, wanted, circumstances, command);
    if (chunks.length > 0) deliver(draft, messageId, chunks, circumstances, { wakes: true, page: command });
    isTaken ||= chunks.length > 0;
  }
  if (isTaken) return;
  throw refusal('already_answered', 'No call is waiting for this answer. It was answered, skipped or has expired.');
}
