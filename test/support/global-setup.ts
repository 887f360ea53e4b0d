// Makes what the workers of a run share, each when a test first asks for it. They ask through `shared.ts`.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { TestProject } from 'vitest/node';
import { BUILD_STAMP, ROOT, readStamp, sourceFingerprint } from '../../scripts/fingerprint.js';
import type { Postgres } from './postgres.ts';
import type { Resources } from './shared.ts';

const MEMORY = '/dev/shm';
const ROOM_NEEDED = 2 * 2 ** 30;

/** In memory if there is room: SQLite's waits for a busy disk block the whole worker. */
function makeTemporaryFolder() {
  const stats = existsSync(MEMORY) ? statfsSync(MEMORY) : undefined;
  const parent = stats && stats.bavail * stats.bsize > ROOM_NEEDED ? MEMORY : tmpdir();
  const folder = mkdtempSync(join(parent, 'eight-crowns-'));
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o711);
  return folder;
}

/** Processes, pages and worker threads all run dist/. `npm test` has built it already, and a bare `vitest` has not. */
async function build() {
  if (readStamp(BUILD_STAMP) === sourceFingerprint()) return;
  await promisify(execFile)(process.execPath, ['scripts/build.js'], { cwd: ROOT });
}

export default async function setup(project: TestProject) {
  await build();
  project.onTestsRerun(build);
  const made = new Map<keyof Resources, Promise<unknown>>();
  const [onDisk, temporary] = [tmpdir(), makeTemporaryFolder()];
  project.provide('tmpdirOnDisk', onDisk);
  process.env.TMPDIR = temporary;
  // This also happens after a Ctrl-C, which skips the teardown.
  process.once('exit', () => rmSync(temporary, { recursive: true, force: true, maxRetries: 3 }));
  let postgres: Postgres | undefined;

  const makers: { [Name in keyof Resources]: () => Promise<Resources[Name]> } = {
    async cluster() {
      return (await import('./postgres.ts')).initCluster();
    },
    async postgres() {
      postgres = await (await import('./postgres.ts')).Postgres.start(await get('cluster'));
      return postgres.port;
    },
  };

  function get<Name extends keyof Resources>(name: Name) {
    if (!made.has(name)) made.set(name, makers[name]());
    return made.get(name) as Promise<Resources[Name]>;
  }

  const server = createServer(async (request, response) => {
    response.setHeader('connection', 'close');
    try {
      response.end(JSON.stringify(await get(request.url!.slice(1) as keyof Resources)));
    } catch (error) {
      response.writeHead(500).end(String(error));
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  project.provide('resourcesUrl', `http://127.0.0.1:${(server.address() as AddressInfo).port}`);

  return async () => {
    server.close();
    await Promise.allSettled(made.values());
    await postgres?.stop();
    process.env.TMPDIR = onDisk;
  };
}
