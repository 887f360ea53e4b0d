import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoreLocation } from '../location.ts';
import { backupFolder, writeBackup } from './write.ts';

const KEPT = 7;
const DAILY = /^daily-\d{4}-\d\d-\d\d\.db$/;
/** What a kill leaves of a backup that was under way. */
const UNFINISHED = /^daily-.*\.partial$/;

/** Takes the backup of this day in UTC unless it is there, and returns its path. Old ones go only after that. */
export async function backUpToday(
  location: StoreLocation,
  now: number,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const folder = backupFolder(location);
  const today = `daily-${new Date(now).toISOString().slice(0, 10)}.db`;
  if (existsSync(join(folder, today))) return undefined;
  await writeBackup(location, join(folder, today), signal);

  const names = (await readdir(folder)).sort().reverse();
  const outdated = names.filter((name) => DAILY.test(name) && name !== today).slice(KEPT - 1);
  for (const name of [...outdated, ...names.filter((name) => UNFINISHED.test(name))]) await rm(join(folder, name));
  return join(folder, today);
}
