import { errorMessage } from '#core';
import type { Usage } from '../model/usage.js';

type Attributes = Record<string, string | number | boolean | string[] | undefined>;

interface Span {
  setAttributes(attributes: Attributes): unknown;
  setStatus(status: { code: number; message?: string }): unknown;
  end(): void;
}

/** Turns on OpenTelemetry spans for runs, steps, tools and approvals. */
export interface TelemetrySettings {
  /** Such as `trace.getTracer('chat')` from `@opentelemetry/api`. */
  tracer: {
    startActiveSpan<F extends (span: Span) => unknown>(
      name: string,
      options: { attributes: Attributes },
      loop: F,
    ): unknown;
  };
  /** Adds prompts and tool inputs to the spans. */
  recordInputs?: boolean;
  /** Adds replies, tool outputs and error messages to the spans. */
  recordOutputs?: boolean;
  /** Set on every span. */
  attributes?: Attributes;
}

const STATUS_ERROR = 2;

// The values that OpenTelemetry's conventions for generative AI give, by the start of a package's provider id.
const PROVIDER_NAMES: Array<[RegExp, string]> = [
  [/^(google\.)?vertex|^googleVertex/, 'gcp.vertex_ai'],
  [/^google/, 'gcp.gemini'],
  [/^(amazon-)?bedrock/, 'aws.bedrock'],
  [/^azure/, 'azure.ai.openai'],
  [/^mistral/, 'mistral_ai'],
  [/^xai/, 'x_ai'],
];

/** A package's id names its API too, as in `openai.responses`. */
export function conventionalProvider(provider: string): string {
  return PROVIDER_NAMES.find(([pattern]) => pattern.test(provider))?.[1] ?? provider.replace(/\..*/, '');
}

/** A span that keeps content out unless the app has asked for it. */
export class TracedWork {
  constructor(
    private readonly span: Span,
    private readonly settings: TelemetrySettings,
  ) {}

  set(attributes: Attributes): void {
    this.span.setAttributes(attributes);
  }

  setInput(name: string, value: unknown): void {
    if (this.settings.recordInputs) this.set({ [name]: JSON.stringify(value) });
  }

  setOutput(name: string, value: unknown): void {
    if (this.settings.recordOutputs) this.set({ [name]: JSON.stringify(value) });
  }

  setResponse({ finishReason, usage }: { finishReason: string; usage: Usage }): void {
    this.set({
      'gen_ai.response.finish_reasons': [finishReason],
      'gen_ai.usage.input_tokens': usage.inputTokens,
      'gen_ai.usage.output_tokens': usage.outputTokens,
    });
  }

  fail(error: unknown): void {
    this.set({ 'error.type': error instanceof Error ? error.name : '_OTHER' });
    this.span.setStatus({ code: STATUS_ERROR, message: this.settings.recordOutputs ? errorMessage(error) : undefined });
  }
}

/** Runs `work`, inside a span if there is a tracer. */
export function traced<T>(
  settings: TelemetrySettings | undefined,
  name: string,
  work: (span?: TracedWork) => Promise<T>,
): Promise<T> {
  if (!settings?.tracer) return work();
  return settings.tracer.startActiveSpan(name, { attributes: { ...settings.attributes } }, async (span) => {
    const tracedWork = new TracedWork(span, settings);
    try {
      return await work(tracedWork);
    } catch (error) {
      tracedWork.fail(error);
      throw error;
    } finally {
      span.end();
    }
  }) as Promise<T>;
}
