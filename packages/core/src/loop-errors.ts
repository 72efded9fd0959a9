import { hasErrorBrand, ToolchatError } from './errors.js';
import type { FinishReason } from './protocol/ui-chunk.js';

/** Whether the model may, must or must not call a tool. */
export type ToolChoice<Name extends string = string> = 'auto' | 'none' | 'required' | { type: 'tool'; toolName: Name };

/** The model called a tool that does not exist, or that this step does not allow. */
export class NoSuchToolError extends ToolchatError {
  constructor(
    readonly toolName: string,
    readonly availableTools: string[],
  ) {
    const choices = availableTools.length > 0 ? `Available tools: ${availableTools.join(', ')}.` : 'No tools are.';
    super('NoSuchToolError', 'no_such_tool', `The tool "${toolName}" is not available. ${choices}`);
  }

  static isInstance(error: unknown): error is NoSuchToolError {
    return hasErrorBrand(error, 'NoSuchToolError');
  }
}

/** A call's input is not JSON, or does not fit the tool's schema. */
export class InvalidToolInputError extends ToolchatError {
  constructor(
    readonly toolName: string,
    problem: string,
  ) {
    super('InvalidToolInputError', 'invalid_tool_input', `Invalid input for the tool "${toolName}": ${problem}`);
  }

  static isInstance(error: unknown): error is InvalidToolInputError {
    return hasErrorBrand(error, 'InvalidToolInputError');
  }
}

/** A tool ran, but its output is not JSON, or does not fit its `outputSchema`. */
export class InvalidToolOutputError extends ToolchatError {
  constructor(
    readonly toolName: string,
    problem: string,
    options?: ErrorOptions,
  ) {
    const message = `The tool "${toolName}" ran, so do not repeat the call, but its output ${problem}`;
    super('InvalidToolOutputError', 'invalid_tool_output', message, options);
  }

  static isInstance(error: unknown): error is InvalidToolOutputError {
    return hasErrorBrand(error, 'InvalidToolOutputError');
  }
}

interface Violation {
  toolChoice: ToolChoice;
  provider: string;
  modelId: string;
  finishReason: FinishReason;
  content: ReadonlyArray<{ type: string }>;
}

function describeViolation(choice: ToolChoice): string {
  if (choice === 'none') return 'called a tool, though toolChoice is "none"';
  return `did not call ${typeof choice === 'object' ? `"${choice.toolName}"` : 'a tool'}, which toolChoice requires`;
}

/** The model did not keep to `toolChoice`. No tool of that step ran. */
export class ToolChoiceViolationError extends ToolchatError implements Violation {
  declare readonly toolChoice: ToolChoice;
  declare readonly provider: string;
  declare readonly modelId: string;
  declare readonly finishReason: FinishReason;
  /** What the model gave instead. */
  declare readonly content: ReadonlyArray<{ type: string }>;

  constructor(violation: Violation) {
    const message = `The model ${violation.modelId} ${describeViolation(violation.toolChoice)}.`;
    super('ToolChoiceViolationError', 'tool_choice_violation', message);
    Object.assign(this, violation);
  }

  static isInstance(error: unknown): error is ToolChoiceViolationError {
    return hasErrorBrand(error, 'ToolChoiceViolationError');
  }
}

/** The messages hold an approval that this server cannot show it asked for. Nothing ran. */
export class InvalidToolApprovalSignatureError extends ToolchatError {
  constructor(
    readonly approvalId: string,
    readonly toolCallId: string,
    problem: 'missing' | 'invalid',
  ) {
    super(
      'InvalidToolApprovalSignatureError',
      'invalid_approval_signature',
      `The signature of the approval "${approvalId}" is ${problem}, so its call did not run. Check that the request ` +
        'and its call come back unchanged, and that toolApprovalSecret and toolApprovalScope are the same as when ' +
        'it was made. Without toolApprovalSecret, only the process that made a request can verify it.',
    );
  }

  static isInstance(error: unknown): error is InvalidToolApprovalSignatureError {
    return hasErrorBrand(error, 'InvalidToolApprovalSignatureError');
  }
}

/** Why the loop failed, where the provider gave no error of its own, or what the app should know though it went on. */
export type RunErrorCode =
  | 'invalid_options'
  | 'invalid_tool_context'
  | 'model_interrupted'
  | 'timeout'
  | 'provider_warning'
  | 'approval_asked_again'
  | 'run_lapsed';

/** The tool loop was given something it cannot use, or the model's reply broke off or took too long. */
export class RunError extends ToolchatError {
  declare readonly code: RunErrorCode;

  constructor(code: RunErrorCode, message: string, options?: ErrorOptions) {
    super('RunError', code, message, options);
  }

  static isInstance(error: unknown): error is RunError {
    return hasErrorBrand(error, 'RunError');
  }
}
