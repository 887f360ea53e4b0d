import { join } from 'node:path';
import { Kysely } from 'kysely';
import { GameStore } from './games.ts';
import { migrate } from './migrations/index.ts';
import type { Database, Schema } from './schema.ts';
import { ServerStore } from './servers.ts';
import { sqliteDialect } from './sqlite.ts';

export const SQLITE_FILE = 'eight-crowns.db';

export interface StoreLocation {
  dataDir: string;
}

export class Store {
  readonly games: GameStore;
  readonly servers: ServerStore;

  private constructor(readonly database: Database) {
    this.games = new GameStore(database);
    this.servers = new ServerStore(database);
  }

  static async open({ dataDir }: StoreLocation): Promise<Store> {
    const database = new Kysely<Schema>({ dialect: sqliteDialect(join(dataDir, SQLITE_FILE)) });
    await migrate(database);
    return new Store(database);
  }

  close(): Promise<void> {
    return this.database.destroy();
  }
}
