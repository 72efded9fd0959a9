// Browsers throw when storage is blocked or full. The chat then works without its memory.

export function readTabValue(key: string): string | undefined {
  try {
    return sessionStorage.getItem(`toolchat:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value for as long as the tab lives. An empty one is removed. */
export function writeTabValue(key: string, value: string | undefined): void {
  try {
    // Removed first, so that a value too big to store does not leave an older one behind.
    sessionStorage.removeItem(`toolchat:${key}`);
    if (value) sessionStorage.setItem(`toolchat:${key}`, value);
  } catch {}
}
