// A request with files, as `multipart/form-data`. A FormData would stream each part through a Blob, at many times the cost.
import { randomUUID } from 'node:crypto';
import type { RawFile } from 'discord.js';

export interface RequestBody {
  contentType: string;
  parts: Uint8Array[];
}

export function multipart(json: unknown, files: readonly RawFile[]): RequestBody {
  const boundary = randomUUID();
  const head = (disposition: string, contentType: string): Buffer =>
    Buffer.from(
      `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${contentType}\r\n\r\n`,
    );
  const parts = files.flatMap(({ name, data, contentType = 'application/octet-stream' }, index) => [
    head(`name="files[${index}]"; filename="${name.replace(/["\r\n]/g, encodeURIComponent)}"`, contentType),
    data instanceof Uint8Array ? data : Buffer.from(String(data)),
    Buffer.from('\r\n'),
  ]);
  const payload = `--${boundary}\r\nContent-Disposition: form-data; name="payload_json"\r\n\r\n${JSON.stringify(json ?? {})}\r\n`;
  return {
    contentType: `multipart/form-data; boundary=${boundary}`,
    parts: [...parts, Buffer.from(`${payload}--${boundary}--\r\n`)],
  };
}
