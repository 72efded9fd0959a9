/** `fetch` without the signal, because Node does not accept the one that jsdom makes. */
export const fetchFromJsdom = (url: string, init: RequestInit): Promise<Response> =>
  fetch(url, { ...init, signal: null });
