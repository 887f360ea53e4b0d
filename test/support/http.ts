import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { onTestFinished } from 'vitest';

/** Returns the port of a server on loopback, which closes with the test. */
export async function serveOnLoopback(listener?: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

/** The same by its origin, and with the paths that it is asked for. */
export async function serve(listener: RequestListener) {
  const asked: unknown[] = [];
  const port = await serveOnLoopback((request, response) => {
    asked.push(request.url);
    listener(request, response);
  });
  return { origin: `http://127.0.0.1:${port}`, asked };
}

/** Begins an answer and never ends it. Garbage is collected meanwhile, as in a busy bot, which can lose a time limit. */
export const stall: RequestListener = (_, response) => {
  setFlagsFromString('--expose-gc');
  const collecting = setInterval(runInNewContext('gc'), 20);
  response.on('close', () => clearInterval(collecting)).write('and then nothing');
};
