import type { ChatErrorCode } from '#core';

/** Why a reply failed, in words that are safe to show. */
export function describeFailure(_error: unknown): { code: ChatErrorCode; message: string } {
  return { code: 'run_failed', message: 'Something went wrong while writing the reply. Try again.' };
}
