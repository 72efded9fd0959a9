/** Calls the app without waiting for it, so that it can await anything. What it throws goes to the console. */
export function notify<Argument>(callback: ((argument: Argument) => unknown) | undefined, argument: Argument): void {
  if (callback) (async () => callback(argument))().catch((error: unknown) => console.error(error));
}
