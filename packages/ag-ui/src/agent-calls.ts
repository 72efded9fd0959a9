import {
  compact,
  generateId,
  InvalidToolInputError,
  isSettled,
  settleChunks,
  toolCallsOf,
  toJson,
  validate,
  withToolCallInfo,
  type ToolCallInfo,
} from '#core';
import type { ClientTool } from './client-tools.js';
import { approvalInfo, isApproval, openInterrupt, questionChunk } from './interrupts.js';
import { withCallNotes, type OpenInterrupt } from './notes.js';
import type { Interrupt, ToolMessage } from './protocol.js';
import { notesChunk, type Reply } from './reply.js';

/** A call that this run has made, and has no result for yet. */
interface OpenCall {
  toolCallId: string;
  toolName: string;
  tool: ClientTool | undefined;
  text: string;
}

function parseJson(text: string): { value: unknown } | undefined {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

/**
 * A run's tool calls. Only the end of the run shows which are the browser's to answer, and whether they need approval.
 * Until then a call to a client tool stays `input-streaming`, and any other counts as the agent's own.
 */
export class AgentCalls {
  /** The browser could not be given a call, because of its input. */
  hasRefusedInput = false;
  #open = new Map<string, OpenCall>();

  constructor(
    private readonly reply: Reply,
    private readonly tools: Map<string, ClientTool>,
  ) {}

  /** Says whether the call is new. Some agents announce a call again when they resume. */
  start(toolCallId: string, toolName: string | undefined, messageId: string | undefined): boolean {
    if (this.reply.builder.call(toolCallId)) return false;
    if (!toolName) throw new Error(`The call "${toolCallId}" has no name.`);
    const tool = this.tools.get(toolName);
    this.#open.set(toolCallId, { toolCallId, toolName, tool, text: '' });
    const toolMetadata = withCallNotes({}, compact({ messageId: messageId ?? undefined }));
    const dynamic = tool && !tool.schema;
    this.reply.write({ type: 'tool-input-start', toolCallId, toolName, title: tool?.title, dynamic, toolMetadata });
    return true;
  }

  append(toolCallId: string, inputTextDelta: string): void {
    const call = this.#open.get(toolCallId);
    if (!call) return;
    call.text += inputTextDelta;
    this.reply.write({ type: 'tool-input-delta', toolCallId, inputTextDelta });
  }

  endInput(toolCallId: string): void {
    const call = this.#open.get(toolCallId);
    if (call && !call.tool) this.#leaveToAgent(call);
  }

  addResult(result: ToolMessage): void {
    const { toolCallId, content, error } = result;
    const call = this.#open.get(toolCallId);
    this.#open.delete(toolCallId);
    if (call) this.#leaveToAgent(call);

    const part = this.reply.builder.call(toolCallId);
    if (!part) return;
    const fields = { toolCallId, toolMetadata: withCallNotes(part, { result }) };
    if (part.approval?.approved === false) return this.reply.write({ type: 'tool-output-denied', ...fields });
    if (isSettled(part)) return;
    if (error) return this.reply.write({ type: 'tool-output-error', ...fields, errorText: error });
    const parsed = typeof content === 'string' ? parseJson(content) : undefined;
    this.reply.write({ type: 'tool-output-available', ...fields, output: parsed ? parsed.value : content });
  }

  /** Hands what the run has left open to the browser and the person. */
  async finish(interrupts: Interrupt[]): Promise<void> {
    const { reply } = this;
    const isPaused = interrupts.length > 0;
    for (const call of this.#open.values()) {
      const interrupt = interrupts.find(({ toolCallId }) => toolCallId === call.toolCallId);
      const info = interrupt && isApproval(interrupt) ? approvalInfo(interrupt) : undefined;
      const isAgents = call.tool ? interrupt && !info : isPaused;
      if (isAgents) this.#leaveToAgent(call, info);
      else await this.#giveToBrowser(call, info);
    }

    if (isPaused) return reply.write(notesChunk({ interrupts: interrupts.map((interrupt) => this.#ask(interrupt)) }));
    // The agent has finished, with no word of a call that it kept from an earlier run.
    for (const part of toolCallsOf(reply.builder.snapshot())) {
      if (!isSettled(part) && !this.#open.has(part.toolCallId)) reply.write(...settleChunks(part, 'unknown'));
    }
  }

  #ask(interrupt: Interrupt): OpenInterrupt {
    const { id: approvalId, toolCallId, message: reason } = interrupt;
    const call = toolCallId && isApproval(interrupt) ? this.reply.builder.call(toolCallId) : undefined;
    const isWaiting = call?.state === 'input-available' || call?.state === 'approval-responded';
    if (!isWaiting) {
      const isTaken = this.reply.builder.call(interrupt.id) !== undefined;
      const question = isTaken ? { ...interrupt, id: generateId() } : interrupt;
      this.reply.write(questionChunk(question));
      return { ...openInterrupt(question), ...(isTaken && { agentId: interrupt.id }) };
    }
    this.reply.write({ type: 'tool-approval-request', approvalId, toolCallId: call.toolCallId, reason });
    return openInterrupt(interrupt, call);
  }

  #leaveToAgent(call: OpenCall, info?: ToolCallInfo): void {
    const input = parseJson(call.text.trim() || '{}')?.value ?? call.text;
    this.#writeInput(call, input, true, info);
  }

  async #giveToBrowser(call: OpenCall, info: ToolCallInfo | undefined): Promise<void> {
    const { toolCallId, toolName, tool, text } = call;
    const parsed = parseJson(text.trim() || '{}');
    const checked = parsed && tool?.schema ? await validate(tool.schema, parsed.value) : undefined;
    if (parsed && checked?.ok !== false) {
      const input = checked ? toJson(checked.value) : parsed.value;
      const ours = tool && compact({ answeredBy: 'browser', outputSchema: tool.outputSchema } as const);
      return this.#writeInput(call, input, false, { ...ours, ...info });
    }

    this.hasRefusedInput = true;
    const problem = checked?.ok === false ? checked.message : 'It is not JSON.';
    const errorText = new InvalidToolInputError(toolName, problem).message;
    this.reply.write({ type: 'tool-input-error', toolCallId, toolName, input: parsed?.value ?? {}, errorText });
  }

  /** The chat neither answers a `providerExecuted` call nor waits for it. */
  #writeInput(
    { toolCallId, toolName }: OpenCall,
    input: unknown,
    providerExecuted: boolean,
    info: ToolCallInfo = {},
  ): void {
    const toolMetadata = withToolCallInfo(this.reply.builder.call(toolCallId) ?? {}, info);
    this.reply.write({ type: 'tool-input-available', toolCallId, toolName, input, providerExecuted, toolMetadata });
  }
}
