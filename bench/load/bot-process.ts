// The bot as hosts run it: compiled, and in a process of its own.
import { type ChildProcess, execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/base/package-root.ts';
import type { StandIn } from '../../src/playground/stand-in/stand-in.ts';

export interface Vitals {
  heapMb: number;
  residentMb: number;
  peakMb: number;
  cpuMs: number;
  /** Since the last question, and only with the setting PROBE_HOLDS. */
  longestHoldMs: number;
  /** Counted only with `--expose-gc`. */
  timers: number;
}

/** The commit of the release that the figures are compared with. */
const RELEASE = '8d46dec';

/** `npm run bench` has built it. */
export const BUILT_BOT: string = join(PACKAGE_ROOT, 'dist/src/cli/main.js');

/** Hands over the release's command. Unless BASELINE_BOT names a build's `dist/src/cli/main.js`, it is built from git. */
export async function withBaseline<Value>(use: (main: string) => Promise<Value>): Promise<Value> {
  if (process.env.BASELINE_BOT) return use(process.env.BASELINE_BOT);
  const cwd = mkdtempSync(join(tmpdir(), 'eight-crowns-release-'));
  try {
    execFileSync('git', ['clone', '--quiet', '--no-checkout', PACKAGE_ROOT, cwd]);
    execFileSync('git', ['checkout', '--quiet', RELEASE], { cwd });
    execFileSync(process.execPath, ['scripts/ready.js'], { cwd });
    return await use(join(cwd, 'dist/src/cli/main.js'));
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

export class BotProcess {
  private constructor(
    private readonly child: ChildProcess,
    private readonly folder: string,
    readonly startMs: number,
  ) {}

  static async start(
    main: string,
    { token, apiUrl }: StandIn,
    nodeOptions: string[] = [],
    settings: NodeJS.ProcessEnv = {},
  ): Promise<BotProcess> {
    const folder = mkdtempSync(join(tmpdir(), 'eight-crowns-bench-'));
    const started = performance.now();
    const child = fork(main, {
      cwd: folder,
      env: { PATH: process.env.PATH, DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, LOG_LEVEL: 'error', ...settings },
      execArgv: [...nodeOptions, '--import', new URL('probe.js', import.meta.url).href],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    await new Promise((resolve, reject) => {
      child.once('exit', () => reject(new Error('The bot did not start.')));
      child.stdout!.setEncoding('utf8').on('data', (text: string) => {
        if (text.includes('is running')) resolve(undefined);
        else process.stderr.write(text);
      });
    });
    return new BotProcess(child, folder, performance.now() - started);
  }

  async vitals(): Promise<Vitals> {
    this.child.send('vitals');
    return (await once(this.child, 'message'))[0];
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, 'exit');
    rmSync(this.folder, { recursive: true, force: true });
  }
}
