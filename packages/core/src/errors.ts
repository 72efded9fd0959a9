const BRAND = Symbol.for('toolchat.error');

/** The base of every error that toolchat raises. `code` is stable; `message` is for people. */
export class ToolchatError extends Error {
  constructor(
    name: string,
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = name;
    Object.defineProperty(this, BRAND, { value: name });
  }
}

/** Like `instanceof`, but also true for an error from a second copy of the package. */
export function hasErrorBrand(error: unknown, name: string): boolean {
  return (error as { [BRAND]?: string } | null | undefined)?.[BRAND] === name;
}

/** Throw this from a tool to show its message to the model and the person. Other errors stay on the server. */
export class ToolError extends ToolchatError {
  constructor(message: string, options?: ErrorOptions) {
    super('ToolError', 'tool_error', message, options);
  }

  static isInstance(error: unknown): error is ToolError {
    return hasErrorBrand(error, 'ToolError');
  }
}

/** Throw this from a tool that cannot tell whether it took effect, as after a timeout. The call ends as "outcome unknown". */
export class OutcomeUnknownError extends ToolchatError {
  constructor(message = 'The tool cannot tell whether it took effect.', options?: ErrorOptions) {
    super('OutcomeUnknownError', 'outcome_unknown', message, options);
  }

  static isInstance(error: unknown): error is OutcomeUnknownError {
    return hasErrorBrand(error, 'OutcomeUnknownError');
  }
}

/** Why a request or a stream failed. `docs/limits.md` explains each code. */
export type ChatErrorCode =
  | 'bad_request'
  | 'unauthorized'
  | 'forbidden'
  | 'forbidden_origin'
  | 'not_found'
  | 'method_not_allowed'
  | 'too_large'
  | 'unsupported_media_type'
  | 'rate_limited'
  | 'busy'
  | 'already_answered'
  | 'already_claimed'
  | 'invalid_answer'
  | 'tool_failed'
  | 'unknown_history'
  | 'server_error'
  | 'network'
  | 'bad_response'
  | 'interrupted'
  | 'run_failed'
  | 'model_unauthorized'
  | 'model_no_credit'
  | 'model_not_found'
  | 'model_overloaded'
  | 'model_timeout'
  | 'prompt_refused'
  | 'thread_too_long'
  | 'message_too_long'
  | 'too_many_rounds'
  | 'overtaken'
  | 'misuse';

const LASTING_CODES: readonly ChatErrorCode[] = [
  'bad_request',
  'forbidden_origin',
  'not_found',
  'method_not_allowed',
  'too_large',
  'unsupported_media_type',
  'already_answered',
  'invalid_answer',
  'unknown_history',
  'model_unauthorized',
  'model_no_credit',
  'model_not_found',
  'prompt_refused',
  'thread_too_long',
  'message_too_long',
  'misuse',
];

interface ChatErrorDetails extends ErrorOptions {
  status?: number;
  retryAfterMs?: number;
}

/** A failed request or stream, with a message that is safe to show. */
export class ChatError extends ToolchatError {
  declare readonly code: ChatErrorCode;
  /** The HTTP status, where there was a response. */
  declare readonly status: number | undefined;
  /** How long the server asked us to wait. */
  declare readonly retryAfterMs: number | undefined;

  constructor(code: ChatErrorCode, message: string, details: ChatErrorDetails = {}) {
    super('ChatError', code, message, details);
    this.status = details.status;
    this.retryAfterMs = details.retryAfterMs;
  }

  /** Whether trying the same again can help. */
  get isRetryable(): boolean {
    return !LASTING_CODES.includes(this.code);
  }

  static isInstance(error: unknown): error is ChatError {
    return hasErrorBrand(error, 'ChatError');
  }
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function hasCode(error: unknown, ...codes: ChatErrorCode[]): error is ChatError {
  return ChatError.isInstance(error) && codes.includes(error.code);
}

/** Whether the server answered and said no. After any other failure, a request may have arrived, and may work later. */
export const isRefusal = ({ status }: ChatError): boolean => status !== undefined && status < 500;

/** Whether a connection that failed with this error is worth making again without asking the person. */
export const isTransient = (error: unknown): boolean =>
  hasCode(error, 'network', 'interrupted', 'server_error', 'rate_limited');

/** Whether the server will never take the message that failed with this error. */
export const isFinalRefusal = (error: unknown): boolean => hasCode(error, 'bad_request', 'too_large', 'not_found');

/** Anything that breaks a request without being ours, such as a `headers` function that throws, counts as the network. */
export function asChatError(error: unknown): ChatError {
  return ChatError.isInstance(error) ? error : new ChatError('network', errorMessage(error), { cause: error });
}
