import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { checkRows } from '../../src/host/doctor/rows.ts';
import { connect, using } from '../../src/store/connect.ts';
import { DailyMotifStore } from '../../src/store/daily/motifs.ts';
import { DailyPostStore } from '../../src/store/daily/posts.ts';
import { damagedGames, setAside, withoutPlayer } from '../../src/store/damage.ts';
import { GAME_FORMAT } from '../../src/store/game-format.ts';
import { photoIdsOf, readGameRow } from '../../src/store/game-row.ts';
import { inspect } from '../../src/store/inspect.ts';
import { applyMigrations, MIGRATIONS } from '../../src/store/migrations/index.ts';
import { JSON_COLUMNS } from '../../src/store/stored-json.ts';
import { WorkshopStore } from '../../src/store/workshop/workshop-store.ts';
import { BotHarness } from '../support/bot-harness.ts';
import { describeEachDatabase } from '../support/databases.ts';
import { Rules } from '../support/rules.ts';
import { contentsOf, rowsOf, tablesWith } from './samples.ts';
import { leaveTraces } from './traces.ts';

const without = (key: string) => (json: string) => JSON.stringify({ ...JSON.parse(json), [key]: undefined });
const DAMAGE: [string, 'state' | 'display', (json: string) => string][] = [
  ['a cut state', 'state', (json) => json.slice(0, -20)],
  ['a garbled secret', 'state', (json) => json.replace('"answers":["', '"answers":[')],
  ['a state without its players', 'state', without('players')],
  ['a cut display', 'display', (json) => json.slice(0, 30)],
  ['a display without its litter', 'display', without('litter')],
];

describeEachDatabase('damage', (openStore, newLocation) => {
  test.each(DAMAGE)('%s sets one game aside, and the rest goes on', async (_name, column, spoil) => {
    const location = await newLocation();
    const harness = await BotHarness.start({ settings: location });
    const [lost, sound] = [harness.table(2), harness.table(2, harness.guild.addChannel('other'))];
    await lost.start();
    await sound.start();
    const { name } = await lost.ready();
    await harness.settled();
    const { id } = harness.bot.tables.inChannel(lost.channel.id)!;
    await harness.running.stop();
    const { database } = await openStore(location);
    const row = () => database.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
    const damaged = spoil((await row())[column]!);
    await database
      .updateTable('games')
      .set({ [column]: damaged })
      .where('id', '=', id)
      .execute();
    const findings = await checkRows(location);
    expect(findings).toMatchObject([{ isFine: false, text: expect.stringContaining(id) }]);

    harness.logged.length = 0;
    await harness.startBot();
    await lost.postWith('couldn’t be read back');
    await expect.poll(row).toMatchObject({ [column]: damaged, damage: 'told' });
    const said = [findings[0]!.text, ...harness.logged.filter((line) => line.includes(id))];
    expect(said).toHaveLength(2);
    for (const line of said) expect(line).not.toContain(`${name}"`);
    expect(await checkRows(location)).toMatchObject([{ isFine: true, text: expect.stringContaining(id) }]);

    await harness.restart();
    await sound.playTurn('guessed');
    await harness.table(lost.players, harness.guild.addChannel('again')).start();
    expect(lost.posts.filter(({ content }) => content.includes('be read back'))).toHaveLength(1);

    const player = lost.players[1]!;
    const forgetting = harness.bot.privacy.forgetPlayer({ playerId: player.id, dmChannelId: undefined }, () => true);
    expect(await forgetting).toBe('forgotten');
    expect(await tablesWith(location, player.id)).toEqual([]);
    expect((await row()).state).not.toContain(player.name);
    expect((await row()).state).toContain(lost.host.name);
  });

  test('a row that has lost its finished turns holds up no start, and stays as it was', async () => {
    const location = await newLocation();
    const { database } = await openStore(location);
    const rows = ['null', '{}', '{"history":7}'].map((state, id) => ({
      id: `${id}`,
      state,
      format: GAME_FORMAT,
      alive_at: 0,
    }));
    await database.insertInto('games').values(rows).execute();
    const before = await rowsOf(database);
    await openStore(location);
    expect(await rowsOf(database)).toEqual(before);
    expect(await damagedGames(database)).toHaveLength(3);
  });

  test('a row of an old format that can’t be upgraded holds up no upgrade, and stays as it was', async () => {
    const location = await newLocation();
    const states = ['{"turn":{"secret":{"answers":["cat', 'null', '{"turn":{}}'];
    await using(await connect(location, 'maintain'), async (database) => {
      await applyMigrations(database, { '001-games': MIGRATIONS['001-games']! });
      const rows = states.map((state, id) => ({ id: `${id}`, format: 1, state, alive_at: 0 }));
      await database.insertInto('games').values(rows).execute();
    });
    expect(await checkRows(location)).toHaveLength(3);
    const { games, database } = await openStore(location);
    expect(await games.loadAll()).toEqual([]);
    for (const { id } of await damagedGames(database)) await setAside(database, id);
    expect(await inspect(location)).toBe('current');
    expect((await rowsOf(database)).games).toMatchObject(states.map((state) => ({ state, format: 1 })));
  });

  test('the sweep goes on past a damaged game, and leaves its photo', async () => {
    const { database } = await openStore();
    const photos = ['kept', 'spare'].map((id) => ({ id, guild_id: '1', owner_id: '2', bytes: Buffer.from(id) }));
    await database.insertInto('photos').values(photos).execute();
    const state = '{"turn":{"secret":{"photoId":"kept","ans';
    await database.insertInto('games').values({ id: 'a', guild_id: '1', format: 2, state, alive_at: 0 }).execute();
    await new WorkshopStore(database).photos.sweep('1');
    expect((await rowsOf(database)).photos).toMatchObject([{ id: 'kept' }]);
  });

  test('each other JSON column is named by the doctor, and stops no game', async () => {
    const location = await newLocation();
    const harness = await BotHarness.start({ at: Date.UTC(2030, 0, 10, 12), settings: location, expectFaults: true });
    const { guild } = harness;
    const players = [guild.addMember('Ada', { permissions: ['ManageGuild'] }), guild.addMember('Ben')];
    await leaveTraces(harness, guild, players);
    await harness.running.stop();
    expect(await checkRows(location)).toEqual([]);

    const { database, servers } = await openStore(location);
    const sound = await contentsOf(location);
    for (const name of JSON_COLUMNS) {
      const [table, column] = name.split('.') as [string, string];
      const setTo = (text: string) => sql`update ${sql.id(table)} set ${sql.id(column)} = ${text}`.execute(database);
      await setTo('{"answers":[hush');
      expect(await checkRows(location)).toMatchObject([{ isFine: false, text: expect.stringContaining(`${name} (`) }]);
      await setTo(sound[table]![0]![column]);
    }
    for (const [table, column] of JSON_COLUMNS.map((name) => name.split('.'))) {
      await sql`update ${sql.id(table!)} set ${sql.id(column!)} = '{"dailyChannelId":[hush'`.execute(database);
    }
    expect(await servers.settings(guild.id)).toEqual({});
    expect(await new DailyPostStore(database).subscribers()).toMatchObject([{ settings: {} }]);
    await expect(new DailyMotifStore(database).find(sound.daily_motifs![0]!.day)).rejects.toThrow(/is damaged/);

    await harness.startBot();
    const table = harness.table(players);
    await table.start();
    await table.playTurn('guessed');
    expect((await table.run(table.host, 'motif list')).content).toContain('no motifs');
    expect(harness.logged.join()).not.toContain('hush');
  });
});

test('a state that is cut anywhere is found damaged, and can still forget a player', () => {
  const rules = Rules.started(3);
  rules.playTurns('g');
  const { id, guildId } = rules.game;
  const playerId = rules.game.players[1]!.id;
  const game = { ...rules.game, names: { ...rules.game.names, [playerId]: 'Zq "Zq" \\ Zq' } };
  const state = JSON.stringify(game);
  const row = { id, guild_id: guildId, format: 2, state, display: null, alive_at: 0, damage: null };
  expect(readGameRow(row).ok).toBe(true);
  for (let length = 0; length < state.length; length++) {
    const cut = { ...row, state: state.slice(0, length) };
    expect([readGameRow(cut).ok, photoIdsOf(cut)]).toEqual([false, []]);
    expect(withoutPlayer(cut.state, playerId)).not.toMatch(RegExp(`Zq|"${playerId}"`));
  }
  for (const key of Object.keys(game)) expect(readGameRow({ ...row, state: without(key)(state) }).ok, key).toBe(false);
});
