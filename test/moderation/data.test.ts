// What moderation stores: through the upgrade, a backup, forget-me and a server's removal.
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../src/store/backup/restore.ts';
import { writeBackup } from '../../src/store/backup/write.ts';
import { connect, using } from '../../src/store/connect.ts';
import { forgetServer } from '../../src/store/hosting/forget.ts';
import { applyMigrations, MIGRATIONS } from '../../src/store/migrations/index.ts';
import { PolicyStore } from '../../src/store/moderation/policies.ts';
import { contentsOf, tablesWith } from '../store/samples.ts';
import { temporaryFolder } from '../support/bot-harness.ts';
import { describeEachDatabase } from '../support/databases.ts';
import { answer } from '../support/table.ts';
import { KITE } from '../workshop/support.ts';
import { moderated } from './support.ts';

const RELEASED = Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 4));

describeEachDatabase('moderation’s data', (openStore, newLocation) => {
  test('the filter is off for a server that version 1.0 knew in any one table, and on for a new one', async () => {
    const location = await newLocation();
    const known: string[] = [];
    await using(await connect(location, 'maintain'), async (database) => {
      await applyMigrations(database, RELEASED);
      for (const { name, columns } of await database.introspection.getTables()) {
        const isServer = (column: string) => column === 'guild_id' || column === 'place_id';
        if (!columns.some((column) => isServer(column.name))) continue;
        const values = columns.map((column) =>
          isServer(column.name) ? name : /int/i.test(column.dataType) ? 1 : '{}',
        );
        const names = sql.join(columns.map((column) => sql.id(column.name)));
        await sql`insert into ${sql.id(name)} (${names}) values (${sql.join(values)})`.execute(database);
        known.push(name);
      }
    });
    expect(known).toHaveLength(13);
    const policies = new PolicyStore((await openStore(location)).database);
    for (const guildId of known) expect((await policies.settings(guildId)).hasFilter, guildId).toBe(false);
    expect((await policies.settings('new')).hasFilter).toBe(true);
  });

  test('a backup holds it, forget-me takes the id but lifts no bar, and it goes with the server', async () => {
    const location = await newLocation();
    const { harness, ada, ben, cleo, run, refused, asModerator, draw, saying } = await moderated(
      { review: true, 'blocked-words': 'moist' },
      { settings: location },
    );
    await draw('apple', [ben, cleo], harness.channel.addThread('side'));
    await run(ada, 'new', KITE);
    await asModerator('crowns-mod bar', { player: ada });

    const [file, elsewhere] = [join(temporaryFolder(), 'backup.db'), await newLocation()];
    await writeBackup(location, file);
    await restoreBackup(elsewhere, file, 0);
    const [before, restored] = [await contentsOf(location), await contentsOf(elsewhere)];
    for (const table of ['policies', 'bars', 'threads', 'exhibits', 'motifs']) {
      expect(before[table], table).toHaveLength(1);
      expect(restored[table]).toEqual(before[table]);
    }

    const question = await answer(ada.command(harness.channel, 'crowns forget-me'));
    await ada.press(question, /:yes$/);
    await saying(question, 'Your data is gone');
    expect(await tablesWith(location, ada.id)).toEqual([]);
    await harness.restart();
    expect(await refused(ada, 'new', KITE)).toContain('barred you');
    expect((await run(ben, 'list')).content).not.toContain('kite');

    await forgetServer(harness.running.store.database, harness.guild.id);
    expect(await tablesWith(location, harness.guild.id)).toEqual([]);
  });
});
