import {
  compact,
  InvalidToolInputError,
  InvalidToolOutputError,
  NoSuchToolError,
  OUTCOME_TEXT,
  ownValue,
  RunError,
  toJson,
  ToolError,
  validate,
  withToolCallInfo,
  type DataChunk,
  type ModelMessage,
  type Tool,
  type ToolCallInfo,
  type ToolCallOptions,
  type ToolOutcome,
  type ToolSet,
  type UIMessage,
} from '#core';
import { mapOutput } from '../prompt/model-output.js';
import type { CallFields, CallPart, ContentPart, ResultPart, ToolErrorPart, WholePart } from './parts.js';
import { deferFor } from './defer.js';
import { HIDDEN_ERROR_TEXT } from './hidden-error.js';
import type { Loop } from './loop.js';

/** A tool of ours, of the AI SDK, or of a provider package. */
export type LoopTool = Tool & {
  type?: string;
  id?: string;
  args?: Record<string, unknown>;
  supportsDeferredResults?: boolean;
  /** The handler sets these on a tool that a page offers. */
  isPageTool?: boolean;
  readOnly?: boolean;
  /** `agentTool` sets this. `run` takes the place of `execute`, and settles the call unless that has to wait. */
  agent?: { tools: ToolSet; run(call: Call): Promise<void> };
};

/** Calls whose result the provider has yet to send, by the ids that it may use for them. */
export type OwedCalls = Map<string, Call>;

/** The step, or the continuation, that a call's parts are added to. */
export interface CallScope {
  loop: Loop;
  owed: OwedCalls;
  content: ContentPart[];
  /** What the model was given. */
  messages: ModelMessage[];
}

/** One tool call, from its first streamed character to its result. */
export class Call {
  readonly part: CallPart;
  readonly tool: LoopTool | undefined;
  /** The input as the tool's functions get it, which need not be JSON. */
  value: unknown;
  isSettled = false;
  /** It was approved, but has been put to somebody again. */
  isWaiting = false;
  #options: Promise<ToolCallOptions> | undefined;

  constructor(
    public scope: CallScope,
    toolCallId: string,
    fields: Pick<CallPart, 'toolName' | 'providerExecuted' | 'dynamic' | 'title'>,
  ) {
    const tool = (this.tool = ownValue(scope.loop.settings.tools, fields.toolName) as LoopTool | undefined);
    const answeredBy = fields.providerExecuted ? 'provider' : tool && !tool.execute ? 'browser' : 'server';
    this.part = compact({
      type: 'tool-call',
      toolCallId,
      toolName: fields.toolName,
      input: {},
      title: tool?.title ?? fields.title,
      dynamic: !tool || tool.type === 'dynamic' || fields.dynamic || undefined,
      providerExecuted: fields.providerExecuted || undefined,
      toolMetadata: {
        ...tool?.metadata,
        toolchat: compact({ answeredBy, hasModelOutput: tool?.toModelOutput && true, agent: tool?.agent && 'new' }),
      },
    });
  }

  get runsHere(): boolean {
    return !this.part.providerExecuted && this.tool?.execute !== undefined;
  }

  /** Rejects if the tool's context does not fit its schema. */
  options(): Promise<ToolCallOptions> {
    return (this.#options ??= this.#makeOptions());
  }

  addInfo(info: ToolCallInfo): void {
    this.part.toolMetadata = withToolCallInfo(this.part, compact(info));
  }

  add(part: WholePart): void {
    this.scope.content.push(part);
    this.scope.loop.emit(part);
  }

  resultPart(output: unknown, extra?: Partial<ResultPart>): ResultPart {
    return compact({ type: 'tool-result', ...this.#fields(), output, ...extra });
  }

  errorPart(error: unknown, errorText: string, extra?: Partial<ToolErrorPart>): ToolErrorPart {
    return compact({ type: 'tool-error', ...this.#fields(), error, errorText, ...extra });
  }

  /** What the model and the browser may know of an error. Anything else goes to `onError`. */
  explain(error: unknown): string {
    const isForModel =
      ToolError.isInstance(error) || NoSuchToolError.isInstance(error) || InvalidToolInputError.isInstance(error);
    if (isForModel) return error.message;
    this.#report(error);
    return InvalidToolOutputError.isInstance(error) ? error.message : HIDDEN_ERROR_TEXT;
  }

  async addModelOutput(result: ResultPart): Promise<void> {
    const { toolCallId, input, output } = result;
    const modelOutput = await mapOutput(this.tool, { toolCallId, input, output }, (error) => this.#report(error));
    if (modelOutput) result.modelOutput = modelOutput;
  }

  fail(error: unknown): void {
    this.settle(this.errorPart(error, this.explain(error)));
  }

  /** Ends a call that has no result of its own. */
  abandon(outcome: ToolOutcome, errorText = OUTCOME_TEXT[outcome]): void {
    const toolMetadata = withToolCallInfo(this.part, { outcome });
    this.settle(this.errorPart(new ToolError(errorText), errorText, { outcome, toolMetadata }));
  }

  deny(reason: string | undefined): void {
    this.settle(compact({ type: 'tool-output-denied', ...this.#fields(), reason }));
  }

  settle(part: WholePart): void {
    if (this.isSettled) return;
    this.isSettled = true;
    this.add(part);
  }

  /** Marks a call that will not be offered to anyone. Its input does not have the tool's type. */
  markInvalid(): void {
    this.part.invalid = true;
    this.part.dynamic = true;
    this.scope.loop.emit(this.part);
  }

  #fields(): CallFields {
    const { toolCallId, toolName, input, dynamic, providerExecuted } = this.part;
    return { toolCallId, toolName, input, dynamic, providerExecuted };
  }

  #report(error: unknown): void {
    this.scope.loop.report({ error, toolCallId: this.part.toolCallId, toolName: this.part.toolName });
  }

  async #makeOptions(): Promise<ToolCallOptions> {
    const { loop, messages } = this.scope;
    const { toolCallId, toolName } = this.part;
    let context = ownValue(loop.settings.toolsContext, toolName);
    if (this.tool?.contextSchema) {
      const checked = await validate(this.tool.contextSchema, context);
      if (!checked.ok) {
        throw new RunError(
          'invalid_tool_context',
          `toolsContext.${toolName} does not fit contextSchema: ${checked.message}`,
        );
      }
      context = checked.value;
    }
    const uiMessages = (): UIMessage[] | undefined => loop.environment.host?.branch();
    const writeData = (part: DataChunk): void => {
      if (!part.type.startsWith('data-')) throw new TypeError('writeData takes a part whose type starts with "data-".');
      loop.emit(compact({ type: part.type, id: part.id, data: toJson(part.data), transient: part.transient }));
    };
    return {
      toolCallId,
      messages,
      abortSignal: loop.signal,
      context,
      uiMessages,
      writeData,
      defer: deferFor(loop.environment.host !== undefined),
      ...loop.origin,
    };
  }
}
