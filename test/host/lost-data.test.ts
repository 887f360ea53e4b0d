// The ways in which a host could lose data without being told.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkDatabase } from '../../src/host/doctor/machine.ts';
import { backUpToday } from '../../src/store/backup/daily.ts';
import { backupFolder } from '../../src/store/backup/folder.ts';
import { restoreBackup } from '../../src/store/backup/restore.ts';
import { writeBackup } from '../../src/store/backup/write.ts';
import { sizeOfFile, sqliteFile } from '../../src/store/location.ts';
import { Store } from '../../src/store/store.ts';
import { contentsOf, EVERY_BYTE, fill } from '../store/samples.ts';
import { temporaryFolder } from '../support/bot-harness.ts';
import { describeEachDatabase, openStoreAt, sqliteLocation } from '../support/databases.ts';
import { BotProcess, dataVariables, runCommand } from '../support/process.ts';
import { expectOneLine, processHarness } from '../support/process-harness.ts';

const DAY_MS = 24 * 60 * 60_000;
const NOW = Date.UTC(2030, 0, 10, 12);

async function botWithFiveMotifs() {
  const { table, location, variables } = await processHarness();
  const bot = await BotProcess.start(variables);
  const csv = `name,points,strokes\n${['kite', 'sail', 'tent', 'roof', 'hill'].map((name) => `${name},A1 B2,1-2\n`).join('')}`;
  const file = { name: 'five.csv', bytes: Buffer.from(csv) };
  await (await table.host.command(table.channel, 'motif import', { file })).answer();
  await table.open();
  return { bot, live: sqliteFile(location), copy: join(temporaryFolder(), 'copy.db') };
}

describeEachDatabase('the host’s data', (openStore, newLocation) => {
  test('is whole in a copy of the one file after a clean stop, and a restore says how much it was', async () => {
    const { bot, live, copy } = await botWithFiveMotifs();
    await bot.stop();
    expect(sizeOfFile(`${live}-wal`)).toBe(0);
    copyFileSync(live, copy);
    const { stdout } = await runCommand(['restore', copy], dataVariables(await newLocation()));
    expect(stdout).toContain(': 5 motifs, 1 game under way, 0 finished turns');
  });

  test('that is gone is missed by the doctor, and its last good backup outlasts the rotation', async () => {
    const before = await newLocation();
    await fill(await openStore(before));
    await backUpToday(before, NOW - DAY_MS);
    const lastGood = await backUpToday(before, NOW);
    const folder = backupFolder(before);
    const original = await contentsOf(before);

    const after = { ...(await newLocation()) };
    mkdirSync(backupFolder(after));
    for (const name of readdirSync(folder)) copyFileSync(join(folder, name), join(backupFolder(after), name));
    const newest = lastGood!.replace(folder, backupFolder(after));
    expect(await checkDatabase(after)).toMatchObject({ isFine: false, text: expect.stringContaining(newest) });

    // More new rows than were lost don't hide the loss.
    const { servers } = await openStore(after);
    for (let id = 10; id < 30; id++) await servers.saveSettings(`${id}`, {});
    for (let day = 1; day <= 9; day++) await backUpToday(after, NOW + day * DAY_MS);
    const days = [13, 14, 15, 16, 17, 18, 19].map((day) => `daily-2030-01-${day}.db`);
    expect(readdirSync(backupFolder(after)).sort()).toEqual([...days, 'last-good-2030-01-10.db']);
    const restored = await newLocation();
    await restoreBackup(restored, join(backupFolder(after), 'last-good-2030-01-10.db'), NOW);
    expect(await contentsOf(restored)).toEqual(original);
  });

  test('is not left half copied by a backup that is interrupted or killed', async () => {
    const location = await newLocation();
    const { database } = await openStore(location);
    const photos = Array.from({ length: 400 }, (_, id) => ({
      id: `${id}`,
      guild_id: '1',
      owner_id: '1',
      bytes: EVERY_BYTE,
    }));
    await database.insertInto('photos').values(photos).execute();
    const folder = temporaryFolder();
    async function interrupt(signal: NodeJS.Signals) {
      const backup = new BotProcess(dataVariables(location), { args: ['backup', 'monday.db'], cwd: folder });
      await expect.poll(() => readdirSync(folder), { timeout: 60_000, interval: 2 }).not.toEqual([]);
      await backup.stop(signal);
      return readdirSync(folder);
    }
    expect(await interrupt('SIGTERM')).toEqual([]);
    expect(await interrupt('SIGKILL')).toEqual([expect.stringMatching(/\.partial$/)]);

    const others = ['film.99999999.partial', `under-way.db.eight-crowns-${process.pid}.partial`];
    for (const name of [...others, 'tuesday.db.99999999.partial']) writeFileSync(join(folder, name), 'x');
    await writeBackup(location, join(folder, 'tuesday.db'));
    expect(readdirSync(folder).sort()).toEqual([...others, 'tuesday.db'].sort());
  });
});

test('a restore of a killed bot’s file takes in the -wal beside it, and warns if there is none', async () => {
  const { bot, live, copy } = await botWithFiveMotifs();
  await bot.kill();
  const restore = async () => (await runCommand(['restore', copy], dataVariables(await sqliteLocation()))).stdout;
  copyFileSync(live, copy);
  expect(await restore()).toMatch(/: 0 motifs.*\n.*copy it to .*copy\.db-wal/);
  copyFileSync(`${live}-wal`, `${copy}-wal`);
  expect(await restore()).toMatch(/: 5 motifs.*\n.*from .*copy\.db-wal beside it/);
});

test('an empty database file stops the start and fails the doctor, until its backup is restored', async () => {
  const { location, variables } = await processHarness();
  await (await fill(await Store.open(location))).close();
  const [original, backup] = [await contentsOf(location), await backUpToday(location, NOW)];
  const live = sqliteFile(location);
  for (const suffix of ['', '-wal', '-shm']) rmSync(live + suffix, { force: true });
  writeFileSync(live, '');
  writeFileSync(`${live}-wal`, 'the latest changes');
  writeFileSync(join(backupFolder(location), 'daily-2030-01-11.db'), '');

  const advice = /eight-crowns\.db is empty.*restore FILE\. The newest is .*daily-2030-01-10\.db/;
  expectOneLine(await runCommand([], variables), advice);
  expect(await checkDatabase(location)).toMatchObject({ isFine: false, text: expect.stringMatching(advice) });
  expect([sizeOfFile(live), readFileSync(`${live}-wal`, 'utf8')]).toEqual([0, 'the latest changes']);
  await restoreBackup(location, backup!, NOW);
  expect(await contentsOf(location)).toEqual(original);
});

test('a first start that was killed is made again', async () => {
  const location = await sqliteLocation();
  writeFileSync(`${sqliteFile(location)}.new`, 'half a file');
  await (await openStoreAt(location)).ping();
  expect(existsSync(`${sqliteFile(location)}.new`)).toBe(false);
});
