import {
  checkFileSize,
  FILE_ID_PREFIX,
  generateId,
  inspectUpload,
  isPicture,
  PLAIN_BYTES,
  type FileLimits,
} from '#core';
import type { ThreadKey } from '../store/chat-store.js';
import { refusal } from '../refusal.js';
import { emptyResponse, jsonResponse, type Exchange } from './exchange.js';
import { asId } from './fields.js';
import { readBody } from './read-body.js';
import { cleanFilename, contentDisposition } from '../files/naming.js';
import { readOffice } from '../files/read-office.js';
import { referencePart, storeFile } from '../files/stored-files.js';

/** `POST /:id/files/prepare`: the limits. As a POST, it also gives an `anonymous()` browser its cookie. */
export async function prepareFiles({ runtime }: Exchange): Promise<Response> {
  const { fileBytes, fileTextLength } = runtime.limits;
  return jsonResponse({ fileBytes, fileTextLength } satisfies FileLimits);
}

/** `POST /:id/files?filename=`: stores the body, and answers with the part that refers to it. */
export async function postFile(exchange: Exchange, key: ThreadKey): Promise<Response> {
  const { request, query, runtime } = exchange;
  const { limits } = runtime;
  const contentType = request.headers.get('content-type') ?? '';
  if (/^multipart\//i.test(contentType)) {
    throw refusal('unsupported_media_type', 'Send the file itself as the body, with no form around it.');
  }
  const filename = cleanFilename(query.get('filename') ?? undefined);
  const bytes = await readBody(request, limits.fileBytes);
  checkFileSize(filename, bytes.length, limits.fileBytes);

  const declared = query.get('mediaType') ?? contentType;
  const { mediaType } = inspectUpload({ filename, mediaType: declared, bytes }, limits.fileTextLength);
  const file = { id: FILE_ID_PREFIX + generateId(), filename, mediaType, bytes };
  await readOffice(file, limits.fileTextLength);
  await storeFile(runtime, key, file);
  return jsonResponse(referencePart(runtime, key, file), 201);
}

/** `GET /:id/files/:fileId`: the bytes as they were uploaded, in a form that cannot run as a page, script or style. */
export async function getFile({ store }: Exchange, key: ThreadKey, fileId: string): Promise<Response> {
  const file = await store.getFile(key, asId(fileId, 'The file id'));
  if (!file) throw refusal('not_found', 'This thread has no such file.');
  const isShown = isPicture(file.mediaType);
  const headers = {
    'content-type': isShown ? file.mediaType : PLAIN_BYTES,
    'content-length': String(file.bytes.length),
    'content-disposition': contentDisposition(isShown ? 'inline' : 'attachment', file.filename),
    'content-security-policy': "default-src 'none'; sandbox",
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  };
  return new Response(file.bytes as Uint8Array<ArrayBuffer>, { headers });
}

/** `DELETE /:id/files/:fileId`: removes an upload that no message refers to. */
export async function deleteFile({ store }: Exchange, key: ThreadKey, fileId: string): Promise<Response> {
  if (await store.deleteUnsentFile(key, asId(fileId, 'The file id'))) return emptyResponse();
  throw refusal('not_found', 'This thread has no such unsent file. One that was sent is deleted with its thread.');
}
