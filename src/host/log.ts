import { type DestinationStream, pino } from 'pino';
import type { Log } from '../base/log.ts';
import { withoutSecrets } from './secrets.ts';
import type { HostSettings } from './settings.ts';

/** JSON lines for a service manager, and plain sentences in a terminal. */
export function createLog(
  { logLevel, token }: Pick<HostSettings, 'logLevel' | 'token'>,
  destination?: DestinationStream,
): Log {
  // An error's other fields can hold a whole request, with its token or a king's secret.
  const err = (error: unknown): string => (error instanceof Error ? (error.stack ?? error.message) : String(error));
  const hooks = { streamWrite: (line: string) => withoutSecrets(line, token) };
  const options = { level: logLevel, base: undefined, serializers: { err }, hooks };
  return pino(options, destination ?? (process.stdout.isTTY ? { write: printPlainly } : process.stdout));
}

function printPlainly(line: string): void {
  const { time, msg, err } = JSON.parse(line);
  console.log([new Date(time).toLocaleTimeString(), msg, err].filter(Boolean).join(' '));
}
