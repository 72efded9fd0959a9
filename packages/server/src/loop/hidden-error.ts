/** Stands in for an error's own message, which may hold secrets. */
export const HIDDEN_ERROR_TEXT = 'The tool failed.';
