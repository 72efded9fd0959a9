import { errorMessage } from '#core';
import { MAX_NESTING } from '../nesting.js';
import { refusal } from '../refusal.js';
import { asRecord } from './fields.js';

/** Two bytes of JSON can take a hundred in memory. */
const MAX_VALUES = 1_000_000;

/** A request's body, refused as soon as it is known to pass `maxBytes`. */
export async function readBody(request: Request, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  const tooLarge = (): Error => refusal('too_large', `The request is over the limit of ${maxBytes} bytes. Send less.`);
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge();

  const pieces: Uint8Array[] = [];
  let size = 0;
  // Cancelling would close the socket before the refusal is read.
  for await (const piece of request.body?.values({ preventCancel: true }) ?? []) {
    size += piece.length;
    if (size > maxBytes) throw tooLarge();
    pieces.push(piece);
  }
  // Not a Blob, which Node is slow to make and read.
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

/** The position of the quote that ends the string which opens at `start`. */
function stringEnd(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

/** Refuses JSON that would cost too much to parse, before it is. */
function checkShape(text: string): void {
  const marks = /["[\]{},]/g;
  let depth = 0;
  let values = 0;
  while (marks.test(text)) {
    const mark = text[marks.lastIndex - 1];
    if (mark === '"') marks.lastIndex = stringEnd(text, marks.lastIndex - 1) + 1;
    else if (mark === '[' || mark === '{') depth++;
    else if (mark !== ',') depth--;
    if (mark !== ']' && mark !== '}') values++;
    if (depth > MAX_NESTING) throw refusal('bad_request', `The body is nested more than ${MAX_NESTING} levels deep.`);
    if (values > MAX_VALUES) {
      throw refusal('too_large', `The body holds more than about ${MAX_VALUES} keys and values.`);
    }
    // What follows is not JSON, and the parser will say so.
    if (depth <= 0) return;
  }
}

/** A request's JSON object. An empty body is an empty object. */
export async function readJsonBody(request: Request, maxBytes: number): Promise<Record<string, unknown>> {
  const text = new TextDecoder().decode(await readBody(request, maxBytes));
  checkShape(text);
  let body: unknown;
  try {
    body = JSON.parse(text || '{}');
  } catch (error) {
    throw refusal('bad_request', `The body is not JSON: ${errorMessage(error)}`);
  }
  return asRecord(body, 'The body');
}
