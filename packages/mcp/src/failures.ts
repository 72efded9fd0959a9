import { errorMessage, OutcomeUnknownError, ToolError } from '#core';

const INVALID_PARAMS = -32602;
/** Version 1 of the SDK has these codes for a closed connection and a timeout. They are not the server's. */
const UNANSWERED = new Set([-32000, -32001]);
/** The tool ran, and then the client's or the server's SDK refused its result. */
const BAD_OUTPUT = /output schema|Failed to validate structured content|Output validation error/;

interface Failure {
  code?: unknown;
  status?: unknown;
  name?: unknown;
  cause?: { code?: unknown };
}

/** No request was sent, whatever went wrong. */
export class ConnectError extends Error {
  constructor(cause: unknown) {
    super(`Connecting to the MCP server failed. ${errorMessage(cause)}`, { cause });
  }
}

/** Version 2 of the SDK has it in `status`, and version 1 in `code`. */
function httpStatus(error: unknown): number {
  const { status, code } = (error ?? {}) as Failure;
  return [status, code].find((value): value is number => typeof value === 'number' && value >= 100) ?? 0;
}

/** The server has forgotten this client, or has exited, so the request reached no tool. The protocol says 404; many say 400. */
export function isSessionLost(error: unknown): boolean {
  return [400, 404].includes(httpStatus(error)) || errorMessage(error) === 'Not connected';
}

/** Whether the server said no, or was never reached. */
function isRefusal(error: unknown): boolean {
  const { code, name, cause } = (error ?? {}) as Failure;
  const status = httpStatus(error);
  if (status > 0) return status >= 400 && status < 500 && status !== 408;
  if (typeof code === 'number') return code < -1 && !UNANSWERED.has(code);
  return (
    error instanceof ConnectError ||
    isSessionLost(error) ||
    name === 'UnauthorizedError' ||
    cause?.code === 'ECONNREFUSED'
  );
}

const badOutput = (cause: unknown): Error =>
  new OutcomeUnknownError('The MCP tool ran, but its result does not fit its output schema.', { cause });

/**
 * Lets the model read the failures that it can act on; the loop hides and reports the others. A model that reads "failed"
 * tries again, so whatever may have come after the tool ran is "outcome unknown".
 */
export function explainFailure(cause: unknown): unknown {
  if (BAD_OUTPUT.test(errorMessage(cause))) return badOutput(cause);
  if ((cause as Failure | undefined)?.code === INVALID_PARAMS) return new ToolError(errorMessage(cause), { cause });
  return isRefusal(cause) ? cause : new OutcomeUnknownError('The MCP server did not answer.', { cause });
}

/** The error for a result with `isError`. */
export function explainResult(text: string): Error {
  const error = new ToolError(text || 'The tool reported an error.');
  return /^(MCP error -32602: )?Output validation error/.test(text) ? badOutput(error) : error;
}
