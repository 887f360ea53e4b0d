// Writes test/fixtures/format-N.sql by playing with the real bot, and format-N.json with what its players knew.
// Run it with `npx tsx scripts/make-fixture.ts` whenever GAME_FORMAT has gone up. The earlier fixtures stay as they are.

import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { PACKAGE_ROOT } from '../src/base/package-root.ts';
import { createLog } from '../src/host/log.ts';
import { startBot } from '../src/host/start-bot.ts';
import { StandIn } from '../src/playground/stand-in/stand-in.ts';
import { GAME_FORMAT } from '../src/store/game-format.ts';
import { LiveServerStore } from '../src/store/live/servers.ts';
import { sqliteFile } from '../src/store/location.ts';
import { leaveTraces, type World } from '../test/store/traces.ts';
import { TestClock } from '../test/support/clock.ts';
import { TableDriver } from '../test/support/table.ts';

/** Plays a game to its end, and leaves one of each mode under way. */
async function play(world: World): Promise<object> {
  const guild = world.standIn.addGuild();
  let guests = 0;
  const tableOf = (count: number): TableDriver => {
    const players = Array.from({ length: count }, () => guild.addMember(`Joueur n° ${++guests} 👑`));
    return new TableDriver(world, guild.addChannel(`table-${guests}`), players);
  };
  const admin = guild.addMember('Fox', { permissions: ['ManageGuild', 'ManageMessages'] });
  await leaveTraces(world, guild, [admin, guild.addMember('Owl')]);

  const inThread = new TableDriver(world, guild.addChannel('general').addThread('side'), tableOf(2).players);
  await inThread.open({ language: 'de' });
  await inThread.run(inThread.host, 'crowns live');
  await inThread.run(admin, 'crowns-setup', { 'blocked-words': 'broccoli' });
  await inThread.run(admin, 'crowns-mod bar', { player: guild.addMember('Troll') });
  await tableOf(4).start({ mode: 'teams' });

  const artist = tableOf(2);
  await artist.start({ mode: 'artist' });
  await artist.run(artist.host, 'king choose', { word: 'teapot, kettle' });
  await artist.run(artist.host, 'king trace', { path: 'C8 M8 K10 E10 C8' });
  await artist.run(artist.host, 'crowns pause');

  const solo = tableOf(1).host;
  await solo.command(solo.dm, 'crowns solo');

  const coop = tableOf(3);
  await coop.start({ language: 'fr' });
  await coop.playTurn('guessed');
  await coop.playTurn('gaveUp');
  const { king, name } = await coop.ready();
  const guesser = coop.players.find((player) => player !== king);
  await coop.run(king, 'draw', { orders: '1-2, arc 3 4, ring 2' });
  guesser?.say(coop.channel, 'zeppelin');
  await coop.stageWith('zeppelin');

  return {
    at: world.clock.now(),
    guildId: guild.id,
    modes: ['artist', 'coop', 'coop', 'solo', 'teams'],
    coop: { channelId: coop.channel.id, playerIds: coop.players.map(({ id }) => id), guesserId: guesser?.id, name },
  };
}

/** As text, so that it can be read and compared. */
function dump(file: string): string {
  const database = new Sqlite(file);
  const column = (sql: string): string[] => database.prepare(sql).pluck().all() as string[];
  const inserts = column("select name from sqlite_master where type = 'table'").flatMap((table) => {
    const values = column(`select name from pragma_table_info('${table}')`).map((name) => `quote("${name}")`);
    return column(`select 'INSERT INTO "${table}" VALUES (' || ${values.join(" || ', ' || ")} || ')' from "${table}"`);
  });
  return `${[...column('select sql from sqlite_master where sql is not null'), ...inserts].join(';\n')};\n`;
}

const fixture = join(PACKAGE_ROOT, 'test/fixtures', `format-${GAME_FORMAT}`);
if (existsSync(`${fixture}.sql`)) {
  console.error(`${fixture}.sql exists. If that format has never been released, delete the file and run this again.`);
  process.exit(1);
}

const clock = new TestClock(Date.UTC(2030, 0, 10, 12));
const dataDir = mkdtempSync(join(tmpdir(), 'eight-crowns-'));
const standIn = await StandIn.start({ now: clock.now, rateLimitScale: 0.05 });
const live = { publicUrl: 'http://127.0.0.1/', host: '127.0.0.1', port: 0 };
const settings = { token: standIn.token, apiUrl: standIn.apiUrl, dataDir, port: 0, logLevel: 'warn', live } as const;
try {
  const running = await startBot(settings, createLog(settings), clock);
  // Only a process that shares the shards with others does this by itself.
  await new LiveServerStore(running.store.database).announce([1], 'http://127.0.0.1:8080');
  const known = await play({ standIn, clock }).finally(running.stop);
  writeFileSync(`${fixture}.sql`, dump(sqliteFile(settings)));
  writeFileSync(`${fixture}.json`, `${JSON.stringify(known, null, 2)}\n`);
  console.log(`Wrote ${fixture}.sql and .json.`);
} finally {
  await standIn.stop();
  rmSync(dataDir, { recursive: true });
}
