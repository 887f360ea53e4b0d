// Data as each released format stored it. scripts/make-fixture.ts writes the fixtures.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/base/package-root.ts';
import { restoreBackup } from '../../src/store/backup/restore.ts';
import { GAME_FORMAT } from '../../src/store/game-format.ts';
import { sqliteFile } from '../../src/store/location.ts';
import type { Store } from '../../src/store/store.ts';
import { BotHarness, startGame } from '../support/bot-harness.ts';
import { describeEachDatabase, openStoreAt, sqliteLocation } from '../support/databases.ts';
import { Rules } from '../support/rules.ts';
import { contentsOf } from './samples.ts';

const FORMATS = Array.from({ length: GAME_FORMAT }, (_, index) => index + 1);

async function load(format: number) {
  const read = (ending: string) => readFileSync(join(PACKAGE_ROOT, `test/fixtures/format-${format}.${ending}`), 'utf8');
  const location = await sqliteLocation();
  const file = new Sqlite(sqliteFile(location));
  file.exec(`BEGIN; ${read('sql')} COMMIT`);
  file.close();
  return { location, known: JSON.parse(read('json')) };
}

describeEachDatabase('a fixture', (openStore, newLocation) => {
  async function placed(format: number) {
    const { location: source, known } = await load(format);
    const rows = await contentsOf(source);
    const location = await newLocation();
    if (location.databaseUrl) await restoreBackup(location, sqliteFile(source), 0);
    return { location: location.databaseUrl ? location : source, known, rows };
  }

  test.each(FORMATS)('of format %d opens with every row', async (format) => {
    const { location, known, rows } = await placed(format);
    const games = await (await openStore(location)).games.loadAll();
    expect(games.map(({ game }) => game.settings.mode).sort()).toEqual(known.modes);

    const { games: _games, game_histories: _histories, migrations: _migrations, ...unchanging } = rows;
    for (const [table, content] of Object.entries(unchanging)) expect(content, table).not.toEqual([]);
    expect(await contentsOf(location)).toMatchObject(unchanging);
  });

  test.each(FORMATS)('of format %d has a turn that can be played to its end', async (format) => {
    const { location, known } = await placed(format);
    // Discord must know the server before the bot sees its games.
    const harness = await BotHarness.start({ at: known.at + 3_600_000, expectFaults: true });
    const guild = harness.standIn.addGuild({ id: known.guildId });
    const channel = guild.addChannel('games', { id: known.coop.channelId });
    const players = known.coop.playerIds.map((id: string) => guild.addMember('Player', { id }));
    harness.settings = { ...harness.settings, ...location };
    await harness.restart();

    const table = harness.table(players, channel);
    await table.run(table.host, 'crowns board');
    expect((await table.stageWith('zeppelin')).picture).toBeDefined();
    expect(table.turnNumber).toBe(3);
    await table.endingTurn(() =>
      table.players.find(({ id }) => id === known.coop.guesserId)!.say(channel, known.coop.name),
    );
    expect(harness.bot.tables.inChannel(channel.id)!.history).toMatchObject([
      { outcome: 'guessed' },
      { outcome: 'gaveUp' },
      { outcome: 'guessed', drawn: { length: 3 } },
    ]);
    expect(harness.logged.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  });

  test.each(FORMATS)('of format %d has a game of each mode that can be played to its result', async (format) => {
    const stored = await (await openStore((await placed(format)).location)).games.loadAll();
    for (const { game, aliveAt } of stored) {
      const rules = new Rules(1);
      Object.assign(rules, { game, now: aliveAt });
      if (game.pausedAt !== null) rules.do(game.hostId, 'resume');
      if (game.phase === 'lobby') rules.do(game.hostId, 'start');
      rules.deck = rules.deck.filter(({ answers }) => answers[game.settings.language]);
      while (rules.game.phase !== 'over') {
        if (rules.turn.kingId === null && rules.game.phase !== 'claim') rules.wait(5000);
        else if (rules.game.phase !== 'drawing') rules.begin();
        rules.say(rules.guesser, rules.answer);
        rules.wait(1000);
      }
      expect(rules.winners, game.settings.mode).not.toHaveLength(0);
      expect(rules.game.history.slice(game.history.length).map(({ outcome }) => outcome)).not.toContain('timeout');
    }
  });
});

test.each(FORMATS)(
  'format %d upgrades to the tables of a new install: no released migration was edited',
  async (format) => {
    const schemaOf = async ({ database }: Store) =>
      (await sql`select name, sql from sqlite_master order by name`.execute(database)).rows;
    const [upgraded, fresh] = [
      await openStoreAt((await load(format)).location),
      await openStoreAt(await sqliteLocation()),
    ];
    expect(await schemaOf(upgraded)).toEqual(await schemaOf(fresh));
  },
);

test.each(FORMATS)(
  'format %d upgrades to the fields of a new game: none was added without an upgrade',
  async (format) => {
    const fieldsOf = async ({ games }: Store) => {
      const { game, display } = (await games.loadAll()).find(
        ({ game }) => game.settings.mode === 'coop' && game.history.length > 0,
      )!;
      const parts = [game, game.settings, game.players[0], game.turn, game.turn!.secret, game.history[0], display];
      return parts.map((part) => Object.keys(part!).sort());
    };
    const { harness, table } = await startGame(2);
    await table.playTurn();
    await table.ready();
    await harness.settled();
    const upgraded = await openStoreAt((await load(format)).location);
    expect(await fieldsOf(upgraded)).toEqual(await fieldsOf(harness.running.store));
  },
);
