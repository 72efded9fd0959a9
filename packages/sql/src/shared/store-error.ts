import { errorMessage, ToolchatError } from '#core';

/** The database can't be used at all, as opposed to refusing one statement. */
export class StoreError extends ToolchatError {
  constructor(code: 'store_unavailable' | 'store_too_new', message: string, options?: ErrorOptions) {
    super('StoreError', code, message, options);
  }
}

export function unavailable(problem: string, cause: unknown): StoreError {
  // Node reports a refused connection to a host with several addresses as one error without a message.
  const reason = errorMessage(cause instanceof AggregateError ? cause.errors[0] : cause);
  return new StoreError('store_unavailable', `${problem}: ${reason}`, { cause });
}
