// The real `eight-crowns` command as a child process. It runs from dist/, which starts far sooner than the source.
import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { PACKAGE_ROOT } from '../../src/base/package-root.ts';
import type { StoreLocation } from '../../src/store/store.ts';

/** The process gets these settings and no others, whatever the developer's shell or `.env` holds. */
export type Variables = Record<string, string | number | undefined>;

export interface ProcessOptions {
  args?: string[];
  /** The working folder. By default a new, empty one. */
  cwd?: string;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

const MAIN = join(PACKAGE_ROOT, 'dist/src/cli/main.js');

/** The settings for a bot on that stand-in and that data. */
export function variablesFor(standIn: { token: string; apiUrl: string }, location: StoreLocation): Variables {
  return { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl, ...dataVariables(location) };
}

export function dataVariables({ dataDir, databaseUrl }: StoreLocation): Variables {
  return { DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
}

export class BotProcess {
  stdout = '';
  stderr = '';
  /** Resolves once all the output is in. */
  readonly exited: Promise<Exit>;
  private exit: Exit | undefined;
  private readonly child: ChildProcess;

  /** Starts the command without waiting for it. It is killed when the test ends. */
  constructor(variables: Variables, { args = [], cwd }: ProcessOptions = {}) {
    const folder = cwd ?? mkdtempSync(join(tmpdir(), 'eight-crowns-cwd-'));
    const { PATH, TMPDIR, SystemRoot } = process.env;
    const given = Object.entries({ PATH, TMPDIR, SystemRoot, ...variables }).filter(([, value]) => value !== undefined);
    const env = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
    this.child = spawn(process.execPath, [MAIN, ...args], { cwd: folder, env });
    for (const stream of ['stdout', 'stderr'] as const) {
      this.child[stream]!.setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
      });
    }
    this.exited = new Promise((resolve) =>
      this.child.once('close', (code, signal) => {
        this.exit = { code, signal };
        resolve(this.exit);
      }),
    );
    onTestFinished(async () => {
      await this.kill();
      if (!cwd) rmSync(folder, { recursive: true, force: true });
    });
  }

  /** Starts the bot, and waits until it is connected. */
  static async start(variables: Variables, options?: ProcessOptions) {
    const bot = new BotProcess(variables, options);
    await bot.says(/Eight Crowns is running|this is the playground/);
    return bot;
  }

  get pid() {
    return this.child.pid!;
  }

  get output() {
    return this.stdout + this.stderr;
  }

  get isRunning() {
    return this.exit === undefined;
  }

  /** Waits for that output, and fails if the process ends without it. */
  async says(pattern: RegExp) {
    await expect
      .poll(() => this.output, { timeout: 90_000, interval: 20 })
      .toSatisfy((output: string) => !this.isRunning || pattern.test(output));
    expect(this.output).toMatch(pattern);
    return pattern.exec(this.output)!;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.child.kill(signal);
    return this.exited;
  }

  /** kill -9. */
  kill() {
    return this.stop('SIGKILL');
  }
}

/** Runs the command to its end. */
export async function runCommand(args: string[], variables: Variables = {}, cwd?: string) {
  const command = new BotProcess(variables, { args, cwd });
  const { code } = await command.exited;
  return { code, stdout: command.stdout, stderr: command.stderr, output: command.output };
}
