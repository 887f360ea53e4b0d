// A busy bot posts its boards through interaction tokens, which have no nonce. Each fault is tried both ways.
import { describe, expect, onTestFinished } from 'vitest';
import { FEW_TABLES } from '../../src/discord/sync/channel-access.ts';
import type { Person } from '../../src/playground/stand-in/stand-in.ts';
import { BotHarness, type HarnessOptions } from '../support/bot-harness.ts';
import { firstBold, type TableDriver } from '../support/table.ts';

interface Options extends HarnessOptions {
  /** Set when the clock jumps further than a lobby lasts. The crowd is then of paused games, which cost more to open. */
  isLong?: boolean;
}

export interface Fixtures {
  isCrowded: boolean;
  /** A harness on which faults are expected. */
  open(options?: Options): Promise<BotHarness>;
  /** The same with a game that has just started. */
  startGame(
    players: number,
    settings?: Record<string, string | number | boolean>,
    options?: Options,
  ): Promise<{ harness: BotHarness; table: TableDriver; players: [Person, Person, Person, ...Person[]] }>;
}

export function describeQuietAndCrowded(tests: (fixtures: Fixtures) => void) {
  describe.each([false, true])('crowded: %s', (isCrowded) => {
    const open = async (options?: Options) => {
      const harness = await BotHarness.start({ expectFaults: true, ...options });
      if (isCrowded) await gatherCrowd(harness, options?.isLong);
      return harness;
    };
    tests({
      isCrowded,
      open,
      async startGame(players, settings, options) {
        const harness = await open(options);
        const table = harness.table(players);
        await table.start(settings);
        expect(table.stage.webhookId !== undefined).toBe(isCrowded);
        return { harness, table, players: table.players as [Person, Person, Person] };
      },
    });
  });
}

/** Tables on another server, which must last to the test's end. */
export async function gatherCrowd(harness: BotHarness, isLong = false) {
  const guild = harness.standIn.addGuild({ name: 'Crowd' });
  const tables = Array.from({ length: FEW_TABLES }, () => harness.table(1, guild.addChannel('crowd')));
  for (const table of tables) {
    for (const command of isLong ? ['crowns solo', 'crowns pause'] : ['crowns play'])
      await table.run(table.host, command);
  }
  await harness.settled();
  onTestFinished(() =>
    expect(tables.filter(({ channel }) => !harness.bot.tables.inChannel(channel.id))).toHaveLength(0),
  );
}

/** The channel's posts in brief: a reveal's motif, `board` or `closing`. */
export function outline({ posts }: TableDriver) {
  return posts.map((post) => (post.button(/^game:/) ? 'board' : post.button(/^again:/) ? 'closing' : firstBold(post)));
}

export function drawn(table: TableDriver, orders: string) {
  return table.until(() => table.stage.picture?.description?.endsWith(`Strokes: ${orders}.`), `${orders} on the board`);
}

/** The bot's requests that got that status. */
export function answered({ standIn }: BotHarness, status: number) {
  return standIn.traffic.filter((request) => request.status === status).map(({ method, path }) => `${method} ${path}`);
}

export function loggedErrors({ logged }: BotHarness) {
  return logged.filter((line) => JSON.parse(line).level >= 50);
}
