import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { HostError } from '../base/host-error.ts';

export const LOOPBACK = '127.0.0.1';

export class PortTakenError extends HostError {
  constructor(port: number) {
    super(`Port ${port} is already in use. Stop the program that holds it, or set PORT to another number.`);
    this.name = 'PortTakenError';
  }
}

/** Returns the port, which the system picks when asked for 0. */
export function listenOnLoopback(server: Server, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) =>
      reject(error.code === 'EADDRINUSE' ? new PortTakenError(port) : error),
    );
    server.listen({ port, host: LOOPBACK, backlog: 4096 }, () => resolve((server.address() as AddressInfo).port));
  });
}

export function closeServer(server: Server): Promise<void> {
  return new Promise((resolve) => {
    server.close(() => resolve());
    server.closeAllConnections();
  });
}

/** Any website can make a visitor's browser call loopback. Its Origin gives it away, or its Host after DNS rebinding. */
export function isForeign({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return !/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) || (origin !== undefined && origin !== `http://${host}`);
}

export function refuseUpgrade(socket: Duplex): void {
  socket.on('error', () => socket.destroy());
  socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n', () => socket.destroy());
}
