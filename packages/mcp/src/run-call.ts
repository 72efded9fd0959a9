import { compact } from '#core';
import type { McpProgress, McpResult } from './client.js';
import { explainFailure, explainResult } from './failures.js';
import { outputText, type McpToolOutput } from './output.js';

/** Yields a call's progress, then its output. Progress that comes faster than it is read is skipped. */
export async function* runCall(
  send: (onProgress: (progress: McpProgress) => void) => Promise<McpResult>,
  signal: AbortSignal,
  keepsMeta: boolean,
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

  const result = await response.catch((error: unknown) =>
    Promise.reject(signal.aborted ? error : explainFailure(error)),
  );
  const { content = [], structuredContent, isError, _meta } = result;
  const output = compact({ content, structuredContent, _meta: keepsMeta ? _meta : undefined });
  if (isError) throw explainResult(outputText(output));
  yield output;
}
