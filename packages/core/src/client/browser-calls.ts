import { ChatError, errorMessage } from '../errors.js';
import type { Answer, ClaimBody, OutputAnswer, PageToolDefinition } from '../protocol/wire.js';
import { generateId } from '../id.js';
import { ownValue } from '../json.js';
import { getToolCallInfo, getToolName, type AnyToolUIPart } from '../call/tool-part.js';
import { awaitsOutput, isSettled } from '../call/tool-states.js';
import type { Conversation } from './conversation.js';
import type { HandlerBackend } from '../backends/handler-backend.js';
import { outputAnswer } from './outgoing.js';
import type { ToolCall } from './types.js';

const RENEWALS_PER_LEASE = 6;

interface CallsHost {
  /** Absent when the history lives in this tab, so that no other can run a call. */
  handler: () => HandlerBackend | undefined;
  answer: (answer: Answer) => void;
  /** A call has stopped running here. */
  onChange: (error?: unknown) => void;
  onClaimLost: () => void;
}

interface Execution {
  tab: string;
  controller: AbortController;
  renewal?: ReturnType<typeof setInterval>;
}

/** Runs the calls that are the browser's to answer, each once. */
export class BrowserCalls {
  /** Names our next claim. It is kept so that a failed claim can be repeated, but never once a tool has run under it. */
  #tab: string | undefined;
  #tried = new Set<string>();
  /** The calls claimed here, from their start until the server has their result. */
  #held = new Map<string, Execution>();
  #offered = new Set<string>();

  constructor(
    private readonly conversation: Conversation,
    private readonly host: CallsHost,
  ) {}

  async describePageTools(): Promise<PageToolDefinition[]> {
    const definitions = (await this.conversation.options.pageTools?.current?.describe()) ?? [];
    for (const { name } of definitions) this.#offered.add(name);
    return definitions;
  }

  /** Starts what is ready. While a stream is open, that is only what the server has marked as the browser's. */
  startReady(isStreaming: boolean): void {
    // Not the answers still on their way: an approval counts only once the handler has it.
    for (const part of this.conversation.storedCalls) {
      const isMarked = getToolCallInfo(part).answeredBy === 'browser';
      if (!this.#tried.has(part.toolCallId) && (isMarked || !isStreaming)) this.start(part);
    }
  }

  start(part: AnyToolUIPart): void {
    const { conversation } = this;
    const { toolCallId } = part;
    const isAnswered = conversation.answers.some(
      (answer) => 'toolCallId' in answer && answer.toolCallId === toolCallId,
    );
    if (!awaitsOutput(part) || isAnswered || this.#held.has(toolCallId) || getToolCallInfo(part).stale) return;

    const work = this.#workFor(part);
    this.#tried.add(toolCallId);
    if (!work) return;
    const execution = { tab: (this.#tab ??= generateId()), controller: new AbortController() };
    this.#held.set(toolCallId, execution);
    conversation.runningHere = [...conversation.runningHere, toolCallId];
    void this.#run(toolCallId, execution, work);
  }

  isHeld(toolCallId: string): boolean {
    return this.#held.has(toolCallId);
  }

  /** A call has its answer, so the turn need not wait for its code to return. */
  markAnswered(toolCallId: string): void {
    const { conversation } = this;
    conversation.runningHere = conversation.runningHere.filter((id) => id !== toolCallId);
  }

  /** Lets go of the calls that the server has settled, and signals those among them that still run. */
  releaseSettled(isStreaming: boolean): void {
    for (const toolCallId of this.#held.keys()) {
      const part = this.conversation.storedCalls.findLast((call) => call.toolCallId === toolCallId);
      // A reply that is being replayed may not have got to the call yet.
      if (part ? isSettled(part) : !isStreaming) this.#release(toolCallId);
    }
  }

  /** Signals every running tool. What it returns after that is ignored. */
  abortAll(): void {
    for (const toolCallId of this.conversation.runningHere) this.#held.get(toolCallId)?.controller.abort();
  }

  /** Forgets the calls of the turn that is over. */
  releaseAll(): void {
    this.#tried.clear();
    for (const toolCallId of this.#held.keys()) this.#release(toolCallId);
  }

  /** The tab is closing, and the results go with it. */
  reportLost(): void {
    for (const [toolCallId, { tab }] of this.#held) void this.#claim(toolCallId, tab, 'lost')?.catch(() => {});
  }

  /** The code that deals with a call. It resolves to nothing if the answer comes some other way. */
  #workFor(part: AnyToolUIPart): ((abortSignal: AbortSignal) => Promise<OutputAnswer | undefined>) | undefined {
    const { tools, pageTools, onToolCall } = this.conversation.options;
    const { toolCallId, input } = part;
    const toolName = getToolName(part);
    const dynamic = part.type === 'dynamic-tool';
    // The handler makes every page tool a dynamic one, so a static call is to a server's tool of the same name.
    const isPageCall =
      (dynamic || !this.host.handler()) && (this.#offered.has(toolName) || pageTools?.current?.has(toolName));
    const fail = (error: unknown): void => this.host.answer({ toolCallId, errorText: errorMessage(error) });
    const execute = isPageCall ? pageTools?.current?.take(toolName, input, fail) : ownValue(tools, toolName)?.execute;

    if (execute)
      return async (abortSignal) => outputAnswer(toolCallId, await execute(input, { toolCallId, abortSignal }));
    // Another backend does not say who answers, and there an approved call is the server's unless we have its code.
    if (isPageCall || !onToolCall || (part.approval && !getToolCallInfo(part).answeredBy)) return undefined;
    const toolCall = { toolCallId, toolName, input, dynamic } as ToolCall;
    return async () => {
      await onToolCall({ toolCall });
      return undefined;
    };
  }

  async #run(
    toolCallId: string,
    execution: Execution,
    work: (signal: AbortSignal) => Promise<OutputAnswer | undefined>,
  ): Promise<void> {
    const { tab } = execution;
    const { signal } = execution.controller;
    try {
      const leaseMs = await this.#claim(toolCallId, tab, 'running');
      this.#tab = undefined;
      if (signal.aborted) return;
      if (leaseMs) execution.renewal = setInterval(() => this.#renew(toolCallId, tab), leaseMs / RENEWALS_PER_LEASE);
    } catch (error) {
      return this.#giveUp(toolCallId, error);
    }

    // The tool may look for its call in the state.
    this.conversation.publisher.now();
    const answer = await work(signal).catch((error: unknown) => ({ toolCallId, errorText: errorMessage(error) }));
    if (signal.aborted) return;
    if (answer) this.host.answer(answer);
    if (!this.conversation.runningHere.includes(toolCallId)) return;

    // `onToolCall` has left the call for the person.
    this.markAnswered(toolCallId);
    this.#release(toolCallId);
    void this.#claim(toolCallId, tab, 'waiting')?.catch(() => {});
    this.host.onChange();
  }

  #claim(toolCallId: string, tab: string, state: ClaimBody['state']): Promise<number> | undefined {
    return this.host.handler()?.claim(toolCallId, { tab, state });
  }

  #renew(toolCallId: string, tab: string): void {
    void this.#claim(toolCallId, tab, 'running')?.catch(
      (error: unknown) => isRefusal(error) && this.#giveUp(toolCallId, error),
    );
  }

  #giveUp(toolCallId: string, error: unknown): void {
    this.#release(toolCallId);
    if (isRefusal(error)) return this.host.onClaimLost();
    // It never ran, so a retry may start it.
    this.#tried.delete(toolCallId);
    this.host.onChange(error);
  }

  #release(toolCallId: string): void {
    const execution = this.#held.get(toolCallId);
    clearInterval(execution?.renewal);
    if (this.conversation.runningHere.includes(toolCallId)) execution?.controller.abort();
    this.#held.delete(toolCallId);
    this.markAnswered(toolCallId);
  }
}

function isRefusal(error: unknown): boolean {
  return ChatError.isInstance(error) && (error.status === 409 || error.status === 404);
}
