import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { onTestFinished } from 'vitest';

/** A server on loopback, until the test ends. */
export async function serve(listener: RequestListener) {
  const asked: unknown[] = [];
  const server = createServer(listener).on('request', ({ url }) => asked.push(url));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked };
}

/** Begins an answer and never ends it. Garbage is collected meanwhile, as in a busy bot, which can lose a time limit. */
export const stall: RequestListener = (_, response) => {
  setFlagsFromString('--expose-gc');
  const collecting = setInterval(runInNewContext('gc'), 20);
  response.on('close', () => clearInterval(collecting)).write('and then nothing');
};
