// The live board under load, beside a bare relay that gets the same messages. The bot keeps each channel's board current
// meanwhile, on a stand-in with Discord's limits. LIVE_TABLES and LIVE_SECONDS set the size and the length.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SOCKET_PATH } from '../src/live/protocol.ts';
import { StandIn } from '../src/playground/stand-in/stand-in.ts';
import { freePort } from '../test/support/postgres.ts';
import { type Figure, percentile } from './figure.ts';
import { LiveTable, PAGES, STROKE_MS, startLiveGame, Timings } from './live/table.ts';
import { BotProcess, BUILT_BOT } from './load/bot-process.ts';

const [TABLES, SECONDS] = [Number(process.env.LIVE_TABLES ?? 100), Number(process.env.LIVE_SECONDS ?? 30)];
const SEATED_EVERY_MS = 150;
/** For the first boards and sheets, which all tables want at once. */
const SETTLE_MS = 5000;

async function measure(
  seat: (table: LiveTable, index: number) => Promise<void>,
  onStart?: () => Promise<void>,
): Promise<Timings> {
  const timings = new Timings();
  const tables = Array.from({ length: TABLES }, () => new LiveTable(timings));
  await Promise.all(tables.map(seat));
  await sleep(SETTLE_MS);
  await onStart?.();
  const playing = tables.map((table, index) => sleep((index * STROKE_MS) / TABLES).then(() => table.play()));
  await sleep(SECONDS * 1000);
  timings.isOver = true;
  await Promise.all(playing);
  await sleep(1000);
  for (const table of tables) table.close();
  return timings;
}

/** The kilobytes that come with gzip for a file and for all that it loads at once, fonts aside. */
async function firstLoadKb(url: URL, seen = new Set<string>()): Promise<number> {
  if (seen.has(url.href)) return 0;
  seen.add(url.href);
  const response = await fetch(url, { headers: { 'accept-encoding': 'gzip' } });
  if (!response.ok) throw new Error(`${url} was answered with ${response.status}.`);
  const needed = (await response.text()).matchAll(/(?:href=|src=|from|import)"([\w./-]+\.(?:js|css|svg))"/g);
  let total = Number(response.headers.get('content-length')) / 1000;
  for (const [, path] of needed) total += await firstLoadKb(new URL(path!, url), seen);
  return total;
}

async function measureBot() {
  const standIn = await StandIn.start({ latencyMs: 80, keepTraffic: false, acknowledgeMs: 30_000 });
  const port = await freePort();
  const url = new URL(`http://127.0.0.1:${port}/`);
  const settings = { PUBLIC_URL: url.href, WEB_PORT: String(port) };
  const bot = await BotProcess.start(BUILT_BOT, standIn, [], settings);
  try {
    let before = { cpuMs: 0, at: 0 };
    const timings = await measure(
      async (table, index) => {
        await sleep(index * SEATED_EVERY_MS);
        const guild = standIn.addGuild();
        const players = Array.from({ length: PAGES }, (_, seat) => guild.addMember(`Player ${seat + 1}`));
        for (const token of await startLiveGame(guild.addChannel('games'), players))
          await table.open(new URL(SOCKET_PATH, url), token);
      },
      async () => {
        before = { ...(await bot.vitals()), at: performance.now() };
      },
    );
    const { cpuMs, peakMb } = await bot.vitals();
    const cpu = (100 * (cpuMs - before.cpuMs)) / (performance.now() - before.at);
    return { timings, loadKb: await firstLoadKb(url), peakMb, cpu };
  } finally {
    await bot.stop();
    await standIn.stop();
  }
}

async function measureRelay(): Promise<Timings> {
  const relay = fork(new URL('live/relay.js', import.meta.url), { execArgv: [] });
  const [port] = await once(relay, 'message');
  return measure(async (table, index) => {
    for (let page = 0; page < PAGES; page++) await table.open(new URL(`http://127.0.0.1:${port}/${index}`));
  }).finally(() => relay.kill());
}

export async function run(): Promise<Figure[]> {
  const { timings, loadKb, peakMb, cpu } = await measureBot();
  const relayed = await measureRelay();
  const figure = (name: string, unit: string, read: (run: Timings) => number, aim?: number): Figure => ({
    name: `${TABLES} tables of ${PAGES} pages, ${name}`,
    value: read(timings),
    unit,
    aim,
    baseline: { name: 'a bare relay', value: read(relayed) },
  });
  return [
    figure('strokes measured', '', (run) => run.strokes),
    figure(
      'strokes that had not reached a page at the end',
      '',
      (run) => run.strokes * (PAGES - 1) - run.moveMs.length,
      1,
    ),
    figure('move to the other pages, median', 'ms', (run) => percentile(run.moveMs, 0.5)),
    figure('move to the other pages, 95th percentile', 'ms', (run) => percentile(run.moveMs, 0.95), 50),
    figure('finger to the other pages, 95th percentile', 'ms', (run) => percentile(run.motionMs, 0.95)),
    { name: 'CPU of the bot', value: cpu, unit: '% of a core' },
    { name: 'peak memory of the bot', value: peakMb, unit: 'MB' },
    { name: 'first load of the page, with gzip and without fonts', value: loadKb, unit: 'kB', aim: 200 },
  ];
}
