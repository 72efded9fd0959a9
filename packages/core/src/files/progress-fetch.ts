import type { HandlerTransport } from '../protocol/transport.js';

function responseOf(request: XMLHttpRequest): Response {
  const retryAfter = request.status === 429 && request.getResponseHeader('retry-after');
  const headers = retryAfter ? { 'retry-after': retryAfter } : undefined;
  return new Response(request.responseText || null, { status: request.status, headers });
}

/** A `fetch` that tells how much of its body has been sent, which the real one cannot. */
export function progressFetch(onProgress: (fraction: number) => void): HandlerTransport['fetch'] {
  return async (url, { method = 'GET', headers, body, credentials, signal }) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(method, url);
    request.withCredentials = credentials === 'include';
    new Headers(headers).forEach((value, name) => request.setRequestHeader(name, value));
    request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(total && loaded / total));

    const abort = (): void => request.abort();
    signal?.addEventListener('abort', abort);
    await new Promise((resolve) => {
      request.addEventListener('loadend', resolve);
      request.send(body as XMLHttpRequestBodyInit);
    });
    signal?.removeEventListener('abort', abort);
    if (request.status === 0) throw new TypeError('The upload did not reach the server.');
    return responseOf(request);
  };
}
