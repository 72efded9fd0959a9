import { compact, errorMessage, OutcomeUnknownError, ToolError } from '#core';
import type { McpProgress, McpResult } from './client.js';
import { outputText, type McpToolOutput } from './output.js';

const INVALID_PARAMS = -32602;
/** A timeout and a closed connection, in each version of the SDK. */
const UNANSWERED = new Set<unknown>(['REQUEST_TIMEOUT', 'CONNECTION_CLOSED', -32001, -32000]);

/** Lets the model read the failures that it can act on. The loop hides and reports the others. */
function explain(cause: unknown): unknown {
  const code = (cause as { code?: unknown } | undefined)?.code;
  if (code === INVALID_PARAMS) return new ToolError(errorMessage(cause), { cause });
  // `fetch` rejects with a TypeError, whether or not the request got through.
  if (UNANSWERED.has(code) || cause instanceof TypeError)
    return new OutcomeUnknownError('The MCP server did not answer.', { cause });
  return cause;
}

/** Yields a call's progress, then its output. Progress that comes faster than it is read is skipped. */
export async function* runCall(
  send: (onProgress: (progress: McpProgress) => void) => Promise<McpResult>,
  signal: AbortSignal,
): AsyncGenerator<McpToolOutput> {
  let unread: McpProgress | undefined;
  let isOver = false;
  let wake = (): void => {};

  const response = send(({ progress, total, message }) => {
    unread = compact({ progress, total, message });
    wake();
  });
  const end = (): void => {
    isOver = true;
    wake();
  };
  response.then(end, end);

  while (!isOver) {
    const progress = unread;
    unread = undefined;
    if (progress) yield { content: [], progress };
    else await new Promise<void>((resolve) => (wake = resolve));
  }

  const result = await response.catch((error: unknown) => Promise.reject(signal.aborted ? error : explain(error)));
  const output = compact({ content: result.content ?? [], structuredContent: result.structuredContent });
  if (result.isError) throw new ToolError(outputText(output) || 'The tool reported an error.');
  yield output;
}
