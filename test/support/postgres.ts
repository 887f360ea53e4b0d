// A throwaway PostgreSQL on loopback, which can be killed, frozen and started again.
import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';

export const HOW_TO_GET_POSTGRES =
  'Install PostgreSQL (Debian: sudo apt install postgresql), or put the folder with initdb and postgres on the PATH.';
export const POSTGRES_PASSWORD = 'throwaway-sesame';

const DEBIAN = '/usr/lib/postgresql';
const debianFolders = (existsSync(DEBIAN) ? readdirSync(DEBIAN) : []).map((version) => join(DEBIAN, version, 'bin'));
const binaries = [...debianFolders.reverse(), ...(process.env.PATH ?? '').split(delimiter)].find((folder) =>
  ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))),
);
export const hasPostgres = binaries !== undefined;

/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

/** It lies below the ports that the system hands out, so no other test's socket takes it while a server is down. */
export async function freePort(): Promise<number> {
  const port = randomInt(10_000, 32_000);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await new Promise((resolve) => server.close(resolve));
  return port;
}

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'eight-crowns-postgres-'));
  if (NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
  return folder;
}

const runIn = (cwd: string, command: string, args: string[]) => promisify(execFile)(command, args, { cwd, ...NOBODY });

/** Returns a folder for `Postgres.start` to copy, which is far quicker than another initdb. */
export async function initCluster() {
  if (!binaries) throw new Error(`PostgreSQL is missing. ${HOW_TO_GET_POSTGRES}`);
  const folder = newFolder();
  writeFileSync(join(folder, 'password'), POSTGRES_PASSWORD);
  if (NOBODY) chownSync(join(folder, 'password'), NOBODY.uid, NOBODY.gid);
  const options = '-D data -U crowns -A scram-sha-256 --pwfile=password -E UTF8 --no-locale --no-sync --wal-segsize=1';
  await runIn(folder, join(binaries, 'initdb'), options.split(' '));
  return folder;
}

const urlOf = (port: number, database: string) =>
  `postgres://crowns:${POSTGRES_PASSWORD}@127.0.0.1:${port}/${database}`;

async function query(port: number, sql: string) {
  const client = new pg.Client({ connectionString: urlOf(port, 'postgres') }).on('error', () => {});
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

/** The URL of a new, empty database. */
export async function createDatabase(port: number) {
  const name = `test_${randomInt(2 ** 47)}`;
  await query(port, `create database ${name}`);
  return urlOf(port, name);
}

export async function dropDatabase(url: string) {
  const { port, pathname } = new URL(url);
  await query(Number(port), `drop database ${pathname.slice(1)} with (force)`);
}

export class Postgres {
  private server: ChildProcess | undefined;
  private readonly stopWithUs = () => this.signalAll('SIGKILL');

  private constructor(
    private readonly folder: string,
    readonly port: number,
    private readonly isDurable: boolean,
  ) {}

  /** Starts on a copy of a folder from `initCluster`. A durable one runs as a host's would, for benchmarks. */
  static async start(cluster: string, { isDurable = false } = {}) {
    const folder = newFolder();
    await runIn(folder, 'cp', ['-Rp', join(cluster, 'data'), 'data']);
    const postgres = new Postgres(folder, await freePort(), isDurable);
    process.once('exit', postgres.stopWithUs);
    await postgres.restart();
    return postgres;
  }

  /** Ends every client's connection, and leaves the server running. */
  async dropConnections() {
    await query(
      this.port,
      "select pg_terminate_backend(pid) from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()",
    );
  }

  async advisoryLocks() {
    return (await query(this.port, "select 1 from pg_locks where locktype = 'advisory'")).rowCount;
  }

  /** kill -9 for the server and all its processes. */
  async kill() {
    const { server } = this;
    if (!server) return;
    const exited = once(server, 'exit');
    this.signalAll('SIGKILL');
    await exited;
  }

  /** Connections stay open, and nothing answers until `thaw`. */
  freeze() {
    this.signalAll('SIGSTOP');
  }

  thaw() {
    this.signalAll('SIGCONT');
  }

  /** Starts it on the same data and port, after killing it if it runs. */
  async restart() {
    await this.kill();
    let log = '';
    const keep = (text: Buffer) => {
      log = `${log}${text}`.slice(-2000);
    };
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(50)) {
      // It gives up while the killed processes still hold its memory.
      if (!this.server) this.spawnServer().stderr.on('data', keep);
      if (await query(this.port, 'select 1').catch(() => false)) return;
    }
    throw new Error(`PostgreSQL did not start:\n${log}`);
  }

  /** Undoes a `kill` or a `freeze`, if there was one. */
  async revive() {
    if (this.server) this.thaw();
    else await this.restart();
  }

  async stop() {
    process.off('exit', this.stopWithUs);
    this.thaw();
    if (this.server?.kill('SIGQUIT')) await once(this.server, 'exit');
    rmSync(this.folder, { recursive: true, force: true });
  }

  private spawnServer() {
    // Without fsync a commit still outlives a killed process, which is all that the tests do to it.
    const settings = [
      'listen_addresses=127.0.0.1',
      'unix_socket_directories=',
      ...(this.isDurable
        ? ['max_wal_size=1GB']
        : ['fsync=off', 'full_page_writes=off', 'autovacuum=off', 'shared_buffers=32MB']),
      'max_connections=300',
      'dynamic_shared_memory_type=mmap',
    ];
    const options = ['-D', 'data', '-p', String(this.port), ...settings.flatMap((setting) => ['-c', setting])];
    const server = spawn(join(binaries!, 'postgres'), options, {
      cwd: this.folder,
      stdio: ['ignore', 'ignore', 'pipe'],
      ...NOBODY,
    });
    this.server = server.once('exit', () => {
      this.server = undefined;
    });
    return server;
  }

  // Each of the server's children leads a process group of its own, so they are listed by their parent.
  private signalAll(signal: NodeJS.Signals) {
    const parent = this.server?.pid;
    if (!parent) return;
    process.kill(parent, 'SIGSTOP');
    const children = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' })
      .split('\n')
      .map((line) => line.trim().split(/\s+/).map(Number))
      .filter(([, parentId]) => parentId === parent);
    // A stopped parent reaps no child, so each of these ids is still that child's.
    for (const [child] of children) process.kill(child!, signal);
    process.kill(parent, signal);
  }
}
