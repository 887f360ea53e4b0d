// A busy bot posts its boards through interaction tokens, which have no nonce. Each fault is tried both ways.
import { describe, expect } from 'vitest';
import { FEW_TABLES } from '../../src/discord/showing/channel-access.ts';
import type { Person } from '../../src/playground/stand-in/stand-in.ts';
import { Evening, type EveningOptions } from '../support/evening.ts';
import { firstBold, type TableDriver } from '../support/table.ts';

export interface Venue {
  isCrowded: boolean;
  /** An evening on which faults are expected. */
  open(options?: EveningOptions): Promise<Evening>;
  /** The same with a game that has just started. */
  startGame(
    players: number,
    settings?: Record<string, string | number | boolean>,
    options?: EveningOptions,
  ): Promise<{ evening: Evening; table: TableDriver; players: [Person, Person, Person, ...Person[]] }>;
}

export function describeQuietAndCrowded(tests: (venue: Venue) => void) {
  describe.each([false, true])('crowded: %s', (isCrowded) => {
    const open = async (options?: EveningOptions) => {
      const evening = await Evening.start({ expectFaults: true, ...options });
      if (isCrowded) await gatherCrowd(evening);
      return evening;
    };
    tests({
      isCrowded,
      open,
      async startGame(players, settings, options) {
        const evening = await open(options);
        const table = evening.table(players);
        await table.start(settings);
        expect(table.stage.webhookId !== undefined).toBe(isCrowded);
        return { evening, table, players: table.players as [Person, Person, Person] };
      },
    });
  });
}

/** Paused games on another server, which outlast any jump of the clock. */
async function gatherCrowd(evening: Evening) {
  const guild = evening.standIn.addGuild({ name: 'Crowd' });
  const tables = Array.from({ length: FEW_TABLES }, () => evening.table(1, guild.addChannel('crowd')));
  await Promise.all(
    tables.map(async (table) => {
      await table.run(table.host, 'crowns solo');
      await table.run(table.host, 'crowns pause');
    }),
  );
  await evening.settled();
}

/** The channel's posts in brief: a reveal's motif, `board` or `closing`. */
export function outline({ posts }: TableDriver) {
  return posts.map((post) => (post.button(/^game:/) ? 'board' : post.button(/^again:/) ? 'closing' : firstBold(post)));
}

export function drawn(table: TableDriver, orders: string) {
  return table.until(() => table.stage.picture?.description?.endsWith(`Strokes: ${orders}.`), `${orders} on the board`);
}

/** The bot's requests that got that status. */
export function answered({ standIn }: Evening, status: number) {
  return standIn.traffic.filter((request) => request.status === status).map(({ method, path }) => `${method} ${path}`);
}

export function loggedErrors({ logged }: Evening) {
  return logged.filter((line) => JSON.parse(line).level >= 50);
}
