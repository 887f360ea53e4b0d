// What one server feels while a member of another asks for costly things, as fast as the flood gate allows.
import { setTimeout as sleep } from 'node:timers/promises';
import { StandIn } from '../src/playground/stand-in/stand-in.ts';
import { startGame, TRACE } from './bot/game.ts';
import { type Figure, percentile, timeRuns } from './figure.ts';
import { BotProcess, BUILT_BOT, withBaseline } from './load/bot-process.ts';
import { BURSTS, type Burst } from './neighbours/bursts.ts';

async function measure(program: string, burst: Burst) {
  const standIn = await StandIn.start({ keepTraffic: false, acknowledgeMs: 120_000 });
  const [busy, other] = [standIn.addGuild(), standIn.addGuild()];
  const bot = await BotProcess.start(program, standIn, [], { PROBE_HOLDS: '1' });
  try {
    const { channel, king, guesser } = await startGame(other, { mode: 'artist' });
    await king.command(channel, 'king choose', { word: 'maze' });
    const requests = await burst(standIn, busy);
    await bot.vitals();
    const asked = Promise.all(requests.map((ask) => ask()));
    const timeTrace = async () => {
      await sleep(300);
      await king.command(channel, 'king trace', { path: TRACE });
      const hasTrace = () => channel.messages.some(({ picture }) => picture?.name === 'board.gif');
      await standIn.until(hasTrace, 'the trace', 120_000);
    };
    const acknowledgements: number[] = [];
    const timeCommands = async () => {
      for (let asks = 0; asks < 20; asks++) {
        acknowledgements.push(...(await timeRuns(1, () => guesser.command(channel, 'crowns leaderboard'))));
        await sleep(250);
      }
    };
    const [[traceMs]] = await Promise.all([timeRuns(1, timeTrace), timeCommands(), asked]);
    const { peakMb, longestHoldMs } = await bot.vitals();
    return { traceMs: traceMs! - 300, commandMs: percentile(acknowledgements, 1), peakMb, longestHoldMs };
  } finally {
    await bot.stop();
    await standIn.stop();
  }
}

export function run(): Promise<Figure[]> {
  return withBaseline(async (release) => {
    const figures: Figure[] = [];
    for (const [name, burst] of Object.entries(BURSTS)) {
      const [measured, baseline] = [await measure(BUILT_BOT, burst), await measure(release, burst)];
      const figure = (what: string, key: keyof typeof measured, unit: string, aim?: number): Figure => ({
        name: `${name}: ${what}`,
        value: measured[key],
        unit,
        aim,
        baseline: { name: 'the release', value: baseline[key] },
      });
      figures.push(
        figure('another server’s trace shows', 'traceMs', 'ms'),
        figure('its slowest command is acknowledged', 'commandMs', 'ms', 3000),
        figure('longest turn of the event loop', 'longestHoldMs', 'ms'),
        figure('peak memory', 'peakMb', 'MB', 600),
      );
    }
    return figures;
  });
}
