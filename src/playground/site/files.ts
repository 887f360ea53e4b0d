import { readFile } from 'node:fs/promises';
import type { RequestListener, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { assetPath, PACKAGE_ROOT } from '../../base/package-root.ts';
import { isForeign } from '../loopback.ts';
import type { Attachment, StandIn } from '../stand-in/stand-in.ts';

const RECENT_FILES = 50;

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const SAFETY_HEADERS = {
  'Content-Security-Policy': "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

const { resolve } = createRequire(import.meta.url);

/** The patterns admit no slash and no dot of their own, so a path can't leave its folder. */
function fileFor(path: string): string | undefined {
  if (path === '/') return assetPath('playground', 'index.html');
  if (/^\/[a-z-]+\.(css|svg)$/.test(path)) return assetPath('playground', path);
  if (/^\/page\/[a-z-]+\.js$/.test(path)) return join(PACKAGE_ROOT, 'dist/src/playground', path);
  const font = /^\/fonts\/((nunito|fredoka)-[a-z\d-]+\.woff2)$/.exec(path);
  return font ? resolve(`@fontsource/${font[2]}/files/${font[1]}`) : undefined;
}

/** Serves the page, and the messages' files under `/files/ID/NAME`. */
export function fileServer(standIn: StandIn): RequestListener {
  // An edit may replace a picture that the page is just fetching.
  let recent: Attachment[] = [];
  standIn.onChange((change) => {
    if ('message' in change) recent = [...new Set([...change.message.attachments, ...recent])].slice(0, RECENT_FILES);
  });

  async function serve(path: string, response: ServerResponse): Promise<void> {
    const id = /^\/files\/(\d+)\//.exec(path)?.[1] ?? '';
    const attachment = standIn.world.attachments.get(id) ?? recent.find((file) => file.id === id);
    if (attachment) return send(response, 200, attachment.contentType, attachment.bytes, 'max-age=86400, immutable');
    const file = fileFor(path);
    if (!file) return send(response, 404, 'text/plain', 'Not found.');
    send(response, 200, TYPES[extname(file)] ?? 'application/octet-stream', await readFile(file));
  }

  return (request, response) => {
    if (isForeign(request)) return send(response, 403, 'text/plain', 'The playground serves only this machine.');
    serve(request.url?.split('?')[0] ?? '/', response).catch(() => send(response, 404, 'text/plain', 'Not found.'));
  };
}

function send(response: ServerResponse, status: number, type: string, body: Buffer | string, cache = 'no-cache'): void {
  response.writeHead(status, { ...SAFETY_HEADERS, 'Content-Type': type, 'Cache-Control': cache }).end(body);
}
