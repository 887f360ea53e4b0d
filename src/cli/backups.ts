// `eight-crowns backup FILE` and `eight-crowns restore FILE`.
import { resolve } from 'node:path';
import { readSettings } from '../host/settings.ts';
import { restoreBackup } from '../store/backup/restore.ts';
import { writeBackup } from '../store/backup/write.ts';
import { describeLocation } from '../store/location.ts';

export async function backUp(file: string): Promise<number> {
  const settings = readSettings();
  await writeBackup(settings, resolve(file));
  console.log(`Wrote ${resolve(file)}, a backup of ${describeLocation(settings)}.`);
  return 0;
}

export async function restore(file: string): Promise<number> {
  const settings = readSettings();
  const kept = await restoreBackup(settings, resolve(file), Date.now());
  console.log(`Restored ${resolve(file)} into ${describeLocation(settings)}.`);
  if (kept) console.log(`The data that it replaced is in ${kept}`);
  return 0;
}
