import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Channel, Guild, Person } from '../../src/playground/stand-in/stand-in.ts';
import { GRACE_MS } from '../../src/service/privacy.ts';
import type { StoreLocation } from '../../src/store/store.ts';
import { contentsOf, tablesWith } from '../store/samples.ts';
import { leaveTraces } from '../store/traces.ts';
import { describeEachDatabase, describeWithPostgres } from '../support/databases.ts';
import { Evening, startGame } from '../support/evening.ts';
import { refusal } from '../support/table.ts';

const NOON = Date.UTC(2030, 0, 10, 12);
const HOUR_MS = 3_600_000;
const WAIT = { timeout: 30_000 };

const ask = async (person: Person, channel: Channel) => (await person.command(channel, 'crowns forget-me')).answer();

async function forget({ standIn }: Evening, person: Person, channel: Channel) {
  const question = await ask(person, channel);
  await person.press(question, /:yes$/);
  await standIn.until(() => question.content.includes('Your data is gone'), 'the confirmation', WAIT.timeout);
  expect(question.buttons).toEqual([]);
}

async function busyEvening(settings: StoreLocation) {
  const evening = await Evening.start({ at: NOON, settings, expectFaults: true });
  const leaver = evening.guild.addMember('Zebedee Quill', { permissions: ['ManageGuild'] });
  const others = evening.people(2);
  await leaveTraces(evening, evening.guild, [leaver, ...others]);
  return { evening, leaver, others };
}

/** Nothing but the backups is left out. */
function bytesIn(folder: string) {
  const files = readdirSync(folder).filter((name) => name.startsWith('eight-crowns.db'));
  return files.map((name) => readFileSync(join(folder, name), 'latin1')).join();
}

describeEachDatabase('forgetting', (_openStore, newLocation) => {
  test('a player leaves no id or name in any table, and their running game does not bring them back', async () => {
    const location = await newLocation();
    const { evening, leaver, others } = await busyEvening(location);
    await leaver.command(leaver.dm, 'crowns solo');
    await leaver.command(leaver.dm, 'crowns stop');
    const table = evening.table([leaver, ...others]);
    await table.start();
    await table.playTurn();
    await table.ready();
    leaver.say(table.channel, 'xylophone');
    await table.stageWith('xylophone');
    const traces = async () =>
      (
        await Promise.all([leaver.id, leaver.name, leaver.dm.id, 'xylophone'].map((text) => tablesWith(location, text)))
      ).flat();
    const unrelated = ['daily_motifs', 'daily_posts', 'exhibits', 'memberships', 'migrations', 'servers'];
    const related = Object.keys(await contentsOf(location)).filter((name) => !unrelated.includes(name));
    expect(new Set(await traces())).toEqual(new Set(related));
    const talliesOf = async ({ id }: Person) =>
      (await contentsOf(location)).tallies!.filter((row) => row.player_id === id);
    const theirs = await talliesOf(others[0]!);

    await forget(evening, leaver, table.channel);
    expect(await traces()).toEqual([]);
    expect(await talliesOf(others[0]!)).toEqual(theirs);
    expect(evening.bot.tables.seatOf(leaver.id)).toBeUndefined();

    await evening.restart();
    const rest = evening.table(others);
    await rest.endingTurn(() => rest.runOutTheClock());
    while (rest.turnNumber > 0) await rest.playTurn();
    await rest.closing();
    await evening.running.stop();
    expect(await traces()).toEqual([]);
    expect(bytesIn(location.dataDir)).not.toMatch(RegExp(`${leaver.id}|${leaver.name}`));
  });

  test('a player is also taken from a game that has ended but could not say so yet', async () => {
    const location = await newLocation();
    const { evening, table, players } = await startGame(2, {}, { settings: location, expectFaults: true });
    await table.ready();
    evening.standIn.inject({
      fault: 503,
      path: /channels\/\d+\/messages|webhooks\/\d+\/[^/]+$/,
      times: Number.POSITIVE_INFINITY,
    });
    await forget(evening, players[0], table.channel);
    expect((await contentsOf(location)).games).toHaveLength(1);
    expect(await tablesWith(location, players[1].id)).toContain('games');

    await forget(evening, players[1], table.channel);
    for (const { id } of table.players) expect(await tablesWith(location, id)).toEqual([]);
  });

  test('a server leaves no id in any table 30 days after the bot was removed, and others keep theirs', async () => {
    const location = await newLocation();
    const { evening } = await busyEvening(location);
    const { guild, standIn, clock, running } = evening;
    const other = standIn.addGuild();
    await evening.table(evening.people(2, other), other.addChannel('games')).start();
    await evening.table(2).start();
    guild.removeBot();
    await expect.poll(() => leftAt(evening, guild), WAIT).toBeGreaterThan(0);

    clock.advance(GRACE_MS - HOUR_MS);
    await running.chores.run();
    expect(await tablesWith(location, guild.id)).toEqual(
      expect.arrayContaining(['servers', 'motifs', 'turns', 'seen']),
    );
    clock.advance(HOUR_MS);
    await running.chores.run();
    expect(await tablesWith(location, guild.id)).toEqual([]);
    expect(await evening.bot.servers.settings(guild.id)).toEqual({});
    expect(await tablesWith(location, other.id)).toEqual(expect.arrayContaining(['seen', 'memberships']));
  });
});

test('it asks in private first, and a no keeps everything', async () => {
  const { evening, table, players } = await startGame(2);
  const question = await ask(players[0], table.channel);
  expect(question.ephemeralTo).toBe(players[0]);
  await players[0].press(question, /:no$/);
  await table.until(() => question.content.includes('Nothing was removed'));
  expect(await tablesWith(evening.settings, players[0].id)).toEqual(['games', 'seats']);
});

async function leftAt({ settings }: Evening, { id }: Guild) {
  return (await contentsOf(settings)).memberships!.find((row) => row.guild_id === id)?.left_at;
}

async function serverWithSettings() {
  const evening = await Evening.start({ expectFaults: true });
  await evening.bot.servers.change(evening.guild.id, { seconds: 45 });
  await evening.running.chores.run();
  const survives = async (milliseconds: number) => {
    evening.clock.advance(milliseconds);
    await evening.running.chores.run();
    return (await tablesWith(evening.settings, evening.guild.id)).includes('servers');
  };
  return { evening, guild: evening.guild, survives };
}

test('a removal while the bot was down counts from when it finds out', async () => {
  const { evening, guild, survives } = await serverWithSettings();
  await evening.running.stop();
  guild.removeBot();
  await evening.restart(2 * GRACE_MS);
  expect([await survives(0), await survives(GRACE_MS - HOUR_MS), await survives(HOUR_MS)]).toEqual([true, true, false]);
});

test('a removal between two gateway sessions counts too', async () => {
  const { evening, guild, survives } = await serverWithSettings();
  evening.standIn.dropGateway({ resumable: false });
  guild.removeBot();
  await expect.poll(() => leftAt(evening, guild), WAIT).toBeGreaterThan(0);
  expect(await survives(GRACE_MS)).toBe(false);
});

test('a server that is only unavailable keeps its data', async () => {
  const { evening, guild, survives } = await serverWithSettings();
  guild.tell('GUILD_DELETE', () => ({ id: guild.id, unavailable: true }));
  // Events come in order, so the bot has had that one once it has had the next.
  const next = evening.standIn.addGuild();
  await expect.poll(() => leftAt(evening, next), WAIT).toBeNull();
  expect([await survives(0), await survives(2 * GRACE_MS)]).toEqual([true, true]);
});

test.each(['runs', 'is down'])('adding the bot again while it %s calls the removal off', async (state) => {
  const { evening, guild, survives } = await serverWithSettings();
  guild.removeBot();
  await expect.poll(() => leftAt(evening, guild), WAIT).toBeGreaterThan(0);
  if (state === 'is down') await evening.running.stop();
  guild.addBot();
  if (state === 'is down') await evening.restart(2 * GRACE_MS);
  await expect.poll(() => leftAt(evening, guild), WAIT).toBeNull();
  expect(await survives(2 * GRACE_MS)).toBe(true);
});

describeWithPostgres('forgetting on PostgreSQL', (postgres, newLocation) => {
  test('a process leaves the servers and games of other shards alone, and says so to their players', async () => {
    const location = await newLocation();
    const evening = await Evening.start({ settings: location, standIn: { shards: 2 }, expectFaults: true });
    const far = evening.standIn.addGuild({ shard: 1 });
    const table = evening.table(2, far.addChannel('games'));
    const [player] = table.players;
    await table.open();
    await table.run(player!, 'crowns leave');
    evening.settings = { ...evening.settings, shardCount: 2, shardIds: [0] };
    await evening.restart();

    expect(await refusal(player!.press(await ask(player!, player!.dm), /:yes$/))).toMatch(/still running elsewhere/);
    evening.clock.advance(2 * GRACE_MS);
    await evening.running.chores.run();
    expect(await leftAt(evening, far)).toBeNull();
    expect(await tablesWith(location, player!.id)).toEqual(['games']);
  });

  test('while the database is away it says that nothing is gone, and the button works later', async () => {
    const location = await newLocation();
    const { table, players } = await startGame(3, {}, { settings: location, expectFaults: true });
    const question = await ask(players[2], table.channel);
    await postgres().kill();
    expect(await refusal(players[2].press(question, /:yes$/))).toMatch(/isn’t gone yet/);
    await postgres().restart();
    await players[2].press(question, /:yes$/);
    await table.until(() => question.content.includes('Your data is gone'));
    expect(await tablesWith(location, players[2].id)).toEqual([]);
  });
});
