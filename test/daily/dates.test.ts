// Each player has one go at each date, wherever its midnight is.
import { expect, test } from 'vitest';
import { dayOf } from '../../src/base/calendar.ts';
import { builtInMotifs } from '../../src/motifs/built-in.ts';
import { NOTHING_SEEN } from '../../src/motifs/deal.ts';
import { connect, using } from '../../src/store/connect.ts';
import { DailyMotifStore } from '../../src/store/daily/motifs.ts';
import { applyMigrations, MIGRATIONS } from '../../src/store/migrations/index.ts';
import type { Database } from '../../src/store/schema.ts';
import type { StoreLocation } from '../../src/store/store.ts';
import { contentsOf, tablesWith } from '../store/samples.ts';
import { BotHarness } from '../support/bot-harness.ts';
import { describeEachDatabase } from '../support/databases.ts';
import { answer, firstBold, refusal } from '../support/table.ts';
import { DAY, DailyPlayer, editing, HOUR, NOON } from './days.ts';

const FOX = '800000000000000001';
const CASTLE = '900000000000000001';

async function start(settings: StoreLocation, timezone: string, at: string) {
  const harness = await BotHarness.start({ at: Date.parse(at), settings });
  const guild = harness.standIn.addGuild({ id: CASTLE });
  const [fox, channel] = [guild.addMember('Fox', { id: FOX }), guild.addChannel('games')];
  await harness.bot.servers.change(guild.id, { timezone });
  const openAt = (time: string, where = channel) => {
    harness.clock.advance(Date.parse(time) - harness.clock.now());
    return DailyPlayer.open(harness, fox, where);
  };
  return { harness, fox, channel, openAt };
}

/** Tables from the time when every day was UTC's, with a guessed play at each of those times. */
async function olderData(location: StoreLocation, times: string[], more?: (database: Database) => Promise<unknown>) {
  await using(await connect(location, 'maintain'), async (database) => {
    await applyMigrations(database, Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 4)));
    for (const at of times.map(Date.parse)) {
      const play = { player_id: FOX, day: dayOf(at), misses: '[]', outcome: 'guessed', strokes: 0 };
      await database
        .insertInto('daily_plays')
        .values({ ...play, started_at: at, ended_at: at } as any)
        .execute();
    }
    await more?.(database);
  });
  return location;
}

describeEachDatabase('the daily’s date', (openStore, newLocation) => {
  test('turns at midnight in New York, so Monday at 18:00 and Tuesday at 20:00 are a streak', async () => {
    const { fox, channel, openAt } = await start(await newLocation(), 'America/New_York', '2027-03-08T17:00-05:00');
    const monday = await (await openAt('2027-03-08T18:00-05:00')).solve();
    expect(monday.content).toContain(`<t:${Date.parse('2027-03-09T00:00-05:00') / 1000}:f>`);
    expect((await openAt('2027-03-08T23:58-05:00')).board.content).toMatch(/March 8.*\n🎉/);
    const tuesday = await openAt('2027-03-09T20:00-05:00');
    expect((await tuesday.solve()).content).toMatch(/March 9.*Streak: 2 days/s);
    await openAt('2027-03-10T23:00-05:00');
    expect((await answer(fox.command(channel, 'crowns stats'))).picture!.description).toContain('Daily streak: 2');
  });

  test('is played once, in whichever zone, and a day away ends the streak in the east too', async () => {
    const { fox, openAt } = await start(await newLocation(), 'Asia/Tokyo', '2027-03-08T07:00+09:00');
    await (await openAt('2027-03-08T08:00+09:00')).solve();
    expect((await openAt('2027-03-08T20:00+09:00', fox.dm)).board.content).toMatch(/March 8.*\n🎉/);
    expect((await (await openAt('2027-03-10T08:00+09:00')).solve()).content).toContain('Streak: 1 day');
  });

  test.each([
    ['Asia/Tokyo', '08:00+09:00', 'Streak: 3 days'],
    ['America/New_York', '09:00-05:00', 'Streak: 3 days'],
    ['America/New_York', '21:00-05:00', 'Streak: 2 days'],
  ])('keeps a streak of UTC days in %s, played at %s', async (zone, time, streak) => {
    const [first, second, third, fourth] = [7, 8, 9, 10].map((day) => `2027-03-${`${day}`.padStart(2, '0')}T${time}`);
    const { openAt } = await start(await olderData(await newLocation(), [first!, second!]), zone, third!);
    const player = await openAt(third!);
    // In the evening in the west, that date was played the day before.
    if (player.board.button(/guess/)) await player.solve();
    expect(player.board.content).toContain(streak);
    const next = await (await openAt(fourth!)).solve();
    expect(next.content).toContain(streak.replace(/\d/, (days) => `${Number(days) + 1}`));
  });

  test('is past one that an earlier version’s post has revealed', async () => {
    const at = Date.parse('2027-03-08T20:00-05:00');
    const post = { guild_id: CASTLE, due_at: at, channel_id: '5', tried_at: at, is_done: 1 };
    const location = await olderData(await newLocation(), [], (database) =>
      database
        .insertInto('daily_posts')
        .values(post as any)
        .execute(),
    );
    const { openAt } = await start(location, 'America/New_York', '2027-03-08T21:00-05:00');
    expect((await openAt('2027-03-08T21:01-05:00')).board.content).toContain('March 9');
  });

  test('is not played again after forget-me, which leaves no id, and no mark once it is over', async () => {
    const location = await newLocation();
    const { harness, fox, channel, openAt } = await start(location, 'UTC', '2027-03-10T11:00Z');
    const board = await (await openAt('2027-03-10T12:00Z')).giveUp();
    const question = await answer(fox.command(channel, 'crowns forget-me'));
    await editing(harness, question, () => fox.press(question, /:yes$/));
    expect(await tablesWith(location, FOX)).toEqual([]);

    for (const where of [channel, fox.dm])
      expect(await refusal(fox.command(where, 'crowns daily'))).toContain('only one go');
    expect(await refusal(fox.press(board, /share/))).toContain('no such game');
    expect(await tablesWith(location, FOX)).toEqual([]);
    const other = await DailyPlayer.open(harness, harness.guild.addMember('Owl', { id: '800000000000000002' }));
    expect(other.board.content).toContain('Strokes: 0/');

    expect((await openAt('2027-03-11T13:00Z')).board.content).toContain('Strokes: 0/');
    await harness.running.maintenance.run();
    expect((await contentsOf(location)).daily_motifs!.map((row) => row.forgotten_marks)).toEqual(['', '']);
  });

  test('counts a motif of a later date as dealt', async () => {
    const motifs = new DailyMotifStore((await openStore()).database);
    const [motif] = builtInMotifs();
    await motifs.pin(dayOf(NOON + DAY), motif!, NOTHING_SEEN);
    expect(Object.keys((await motifs.seenBy(dayOf(NOON))).motifs)).toEqual([motif!.id]);
  });
});

test('solo in a DM skips through a whole deck and beyond, and shows no daily motif that is under way', async () => {
  // At 11:00 UTC the world has three dates.
  const harness = await BotHarness.start({ at: NOON - HOUR });
  const plants = builtInMotifs('plants');
  const motifs = new DailyMotifStore(harness.running.store.database);
  for (const index of [0, 1, 2]) await motifs.pin(dayOf(NOON) - 1 + index, plants[index]!, NOTHING_SEEN);
  const fox = harness.guild.addMember('Fox');
  const shown = () => fox.dm.messages.filter(({ content }) => content.startsWith('⏭️')).map(firstBold);
  for (let skips = 1; skips <= plants.length + 2; skips++) {
    harness.clock.skip(5000);
    harness.clock.advance(2000);
    if (!harness.bot.tables.seatOf(fox.id)) await answer(fox.command(fox.dm, 'crowns solo', { deck: 'plants' }));
    await answer(fox.command(fox.dm, 'crowns skip'));
    await harness.standIn.until(() => shown().length === skips, 'the reveal', 20_000);
  }
  expect(new Set(shown())).toEqual(new Set(plants.slice(3).map(({ answers }) => answers.en![0])));
});
