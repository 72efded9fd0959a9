import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** Builds the pages in memory and serves only those, so that no request can reach a file on the disk. */
export async function buildSite(): Promise<(pathname: string) => Response> {
  const root = fileURLToPath(new URL('../..', import.meta.url));
  const { output } = (await build({ root, logLevel: 'error', build: { write: false } })) as Rolldown.RolldownOutput;
  const files = new Map(output.map((file) => [`/${file.fileName.replace(/(index)?\.html$/, '')}`, file]));

  return (pathname) => {
    const file = files.get(pathname);
    if (!file) return new Response('Not found', { status: 404 });
    const headers = {
      'content-type': CONTENT_TYPES[extname(file.fileName)] ?? 'application/octet-stream',
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'x-content-type-options': 'nosniff',
    };
    return new Response((file.type === 'chunk' ? file.code : file.source) as BodyInit, { headers });
  };
}
