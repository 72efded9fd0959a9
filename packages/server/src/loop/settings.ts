import {
  RunError,
  type Awaitable,
  type ReplyOrigin,
  type SystemModelMessage,
  type ToolChoice,
  type ToolSet,
  type WithAgentTools,
} from '#core';
import type { ToolApprovalPolicy } from '../approval/policy.js';
import type { CallSettings, LanguageModel, Warning } from '../model/language-model.js';
import { checkTools } from './check-tools.js';
import type { FinishEvent, StepResult } from './results.js';
import type { ReturnedMessage, StepMessage } from './step-message.js';
import type { StopCondition } from './stop-conditions.js';
import type { TelemetrySettings } from './telemetry.js';

export const DEFAULTS = {
  maxSteps: 20,
  maxRetries: 2,
  maxParallelTools: 16,
  // Reasoning models can be silent for minutes. See docs/limits.md for the sources.
  chunkMs: 5 * 60 * 1000,
  toolApprovalLifetimeMs: 24 * 60 * 60 * 1000,
};

// Timers fire at once when given more than this.
export const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** Time limits, in milliseconds. */
export interface Timeouts {
  /** The whole loop. */
  totalMs?: number;
  /** One step, with its tools. */
  stepMs?: number;
  /** Silence from a model, before its first byte too. Default: five minutes. `Infinity` turns it off. */
  chunkMs?: number;
  /** One tool call. The call ends as "outcome unknown", and the loop goes on. */
  toolMs?: number;
}

/** The settings that `prepareStep` can change. */
export interface StepSettings<Tools extends ToolSet = ToolSet> extends CallSettings {
  model: LanguageModel;
  /** The system prompt. */
  instructions?: string | SystemModelMessage | SystemModelMessage[];
  /** Enforced on every step. Use `prepareStep` to force a call in one step only. */
  toolChoice?: ToolChoice<keyof Tools & string>;
  /** The tools that the model is shown, and may call. Default: all. */
  activeTools?: ReadonlyArray<keyof Tools & string>;
}

/** Gives the settings for one step. What it leaves out stays as it was set for the loop. */
export type PrepareStep<Tools extends ToolSet = ToolSet, Session = unknown> = (
  step: ReplyOrigin<Session> & {
    stepNumber: number;
    steps: Array<StepResult<Tools>>;
    messages: StepMessage[];
    model: LanguageModel;
  },
) => Awaitable<(Partial<StepSettings<Tools>> & { messages?: ReturnedMessage[] }) | undefined | void>;

/** A failure, and the call that it belongs to if the loop goes on without it. */
export interface ErrorEvent<Session = unknown> extends Partial<ReplyOrigin<Session>> {
  error: unknown;
  toolCallId?: string;
  toolName?: string;
  /** Set when the provider only warned, and the step went ahead. */
  warning?: Warning;
}

/** The options that `generateText`, `streamText` and the handler share. */
export interface LoopSettings<Tools extends ToolSet = ToolSet, Session = unknown> extends StepSettings<NoInfer<Tools>> {
  tools?: Tools;
  /** Each tool's `context`, by tool name. */
  toolsContext?: { [Name in keyof WithAgentTools<NoInfer<Tools>>]?: unknown };
  /** Decides for each call, ahead of the tool's `needsApproval`. */
  toolApproval?: ToolApprovalPolicy<WithAgentTools<NoInfer<Tools>>, NoInfer<Session>>;
  /** How long a request for approval stays good. Default: 24 hours. */
  toolApprovalLifetimeMs?: number;
  /** The most model calls in one loop. Default: 20. */
  maxSteps?: number;
  /** Ends the loop after a step that would otherwise be followed by another. */
  stopWhen?: StopCondition<NoInfer<Tools>> | Array<StopCondition<NoInfer<Tools>>>;
  prepareStep?: PrepareStep<NoInfer<Tools>, NoInfer<Session>>;
  /** How many of a step's calls run at once. Default: 16. */
  maxParallelTools?: number;
  /** The most characters of one result that the model reads. The page gets all of it. Default: 100,000. */
  maxToolResultLength?: number;
  /** Further tries of a model call that the provider marks as retryable. Default: 2. */
  maxRetries?: number;
  /** A number is `totalMs`. */
  timeout?: number | Timeouts;
  telemetry?: TelemetrySettings;
  onStepFinish?: (step: StepResult<NoInfer<Tools>> & ReplyOrigin<NoInfer<Session>>) => Awaitable<unknown>;
  /** Called once, however the loop ends. */
  onFinish?: (event: FinishEvent<NoInfer<Tools>, NoInfer<Session>>) => Awaitable<unknown>;
  /** Gets each error whose text is kept from the model and the browser. Default: the console. */
  onError?: (event: ErrorEvent<NoInfer<Session>>) => Awaitable<unknown>;
}

export function timeoutsOf({ timeout }: LoopSettings): Timeouts {
  const { chunkMs = DEFAULTS.chunkMs, ...others } =
    typeof timeout === 'number' ? { totalMs: timeout } : (timeout ?? {});
  return chunkMs === Infinity ? others : { ...others, chunkMs };
}

export function checkRange(name: string, value: number | undefined, least: number, most = Infinity): void {
  if (value === undefined || (typeof value === 'number' && value >= least && value <= most)) return;
  const range = most === Infinity ? `at least ${least}` : `from ${least} to ${most}`;
  throw new RunError('invalid_options', `${name} must be a number ${range}. It is ${String(value)}.`);
}

export function checkModel(model: LanguageModel | undefined): void {
  if (model?.specificationVersion === 'v4' || model?.specificationVersion === 'v3') return;
  const message = "model must be a LanguageModelV4 or V3 object, such as openai('gpt-5') from @ai-sdk/openai.";
  throw new RunError('invalid_options', message);
}

const NO_STRUCTURED_OUTPUT = 'To get structured data, force a call to a tool with toolChoice.';
const FOREIGN_OPTIONS = {
  system: 'Use instructions.',
  output: NO_STRUCTURED_OUTPUT,
  experimental_output: NO_STRUCTURED_OUTPUT,
  experimental_telemetry: 'Use telemetry.',
  experimental_activeTools: 'Use activeTools.',
  experimental_context: 'Use toolsContext.',
};

/** Options of the AI SDK that no compiler has caught, and that would otherwise be ignored in silence. */
export function checkForeignOptions(options: object): void {
  for (const [name, advice] of Object.entries(FOREIGN_OPTIONS)) {
    if (Reflect.get(options, name) !== undefined) {
      throw new RunError('invalid_options', `There is no option ${name}. ${advice}`);
    }
  }
}

export function checkSettings(settings: LoopSettings): void {
  checkForeignOptions(settings);
  checkModel(settings.model);
  checkTools(settings.tools);
  checkRange('maxSteps', settings.maxSteps, 1);
  checkRange('maxToolResultLength', settings.maxToolResultLength, 1000);
  checkRange('maxRetries', settings.maxRetries, 0);
  checkRange('maxParallelTools', settings.maxParallelTools, 1);
  checkRange('toolApprovalLifetimeMs', settings.toolApprovalLifetimeMs, 1, 1e15);
  for (const [name, value] of Object.entries(timeoutsOf(settings))) {
    checkRange(`timeout.${name}`, value as number | undefined, 1, LONGEST_TIMEOUT_MS);
  }
}
