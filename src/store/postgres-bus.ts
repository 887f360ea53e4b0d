// Carries messages between the bot's processes, with PostgreSQL's LISTEN and NOTIFY. Nothing is stored,
// so a process that is down misses them, as it misses the gateway's events.
import { randomUUID } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { CompiledQuery, sql } from 'kysely';
import pg from 'pg';
import type { Log } from '../base/log.ts';
import { clientConfig } from './postgres.ts';
import type { Database } from './schema.ts';

/** A notification holds under 8,000 bytes, so a long message goes in chunks. */
const CHUNK_LENGTH = 7900;
const RECONNECT_MS = 250;
const CHANNEL_PREFIX = 'eight_crowns_shard_';

/** A shard's id, or every process. */
type Recipient = number | 'all';

/**
 * Shard 0 runs this for every king's press, so it finds the table and notifies its shard in one round trip.
 * That takes Discord's formula for a server's shard, as in `shardOf`.
 */
const SEND_TO_SEAT = `select pg_notify('${CHANNEL_PREFIX}' || shard, chunk)
  from (
    select (coalesce(guild_id, '0')::bigint >> 22) % $3 as shard
    from seats join games on games.id = seats.game_id where player_id = $1
  ) as seat, unnest($2::text[]) as chunk
  where shard <> all($4::integer[])`;

export class PostgresBus<Sent> {
  private readonly subscribers: ((message: Sent) => void)[] = [];
  private client: pg.Client | undefined;
  private timer: NodeJS.Timeout | undefined;
  /** One statement's notifications arrive together and in order, so one message at most is half read. */
  private unfinished = { id: '', text: '' };

  constructor(
    private readonly url: string,
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  subscribe(listener: (message: Sent) => void): void {
    this.subscribers.push(listener);
  }

  async send(to: Recipient, message: Sent): Promise<void> {
    await sql`select pg_notify(${channelOf(to)}, chunk) from unnest(${chunksOf(message)}::text[]) as chunk`.execute(
      this.database,
    );
  }

  /** Sends it to the shard of the player's table. False if they have none, or if that is one of `shards.ids`. */
  async sendToSeat(
    playerId: string,
    message: Sent,
    shards: { count: number; ids: readonly number[] },
  ): Promise<boolean> {
    const values = [playerId, chunksOf(message), shards.count, shards.ids];
    return (await this.database.executeQuery(CompiledQuery.raw(SEND_TO_SEAT, values))).rows.length > 0;
  }

  /** Listens for the messages for those shards, and reconnects by itself whenever the connection is lost. */
  async receive(shardIds: readonly number[]): Promise<void> {
    const client = new pg.Client(clientConfig(this.url, 'play'));
    this.client = client;
    const reconnect = (): void => {
      if (this.client !== client) return;
      this.stop();
      this.timer = setTimeout(() => this.receive(shardIds), RECONNECT_MS);
    };
    client.on('error', reconnect).on('end', reconnect);
    client.on('notification', ({ payload = '' }) => this.takeChunk(payload));
    try {
      await client.connect();
      await client.query([...shardIds, 'all' as const].map((recipient) => `listen ${channelOf(recipient)}`).join(';'));
    } catch {
      reconnect();
    }
  }

  stop(): void {
    const { client } = this;
    this.client = undefined;
    clearTimeout(this.timer);
    client?.end().catch(() => {});
  }

  private takeChunk(chunk: string): void {
    const [id = '', chunksLeft, part = ''] = chunk.split(' ');
    const text = (this.unfinished.id === id ? this.unfinished.text : '') + part;
    this.unfinished = chunksLeft === '0' ? { id: '', text: '' } : { id, text };
    if (chunksLeft !== '0') return;
    try {
      const message: Sent = JSON.parse(inflateSync(Buffer.from(text, 'base64')).toString());
      for (const listener of this.subscribers) listener(message);
    } catch (error) {
      this.log.error({ err: error }, 'A message from another process could not be read');
    }
  }
}

function channelOf(recipient: Recipient): string {
  return CHANNEL_PREFIX + recipient;
}

function chunksOf(message: unknown): string[] {
  // zlib's usual tables take longer to clear than a few kilobytes take to compress.
  const text = deflateSync(JSON.stringify(message), {
    level: 1,
    windowBits: 12,
    memLevel: 5,
    chunkSize: 4000,
  }).toString('base64');
  const id = randomUUID();
  const count = Math.ceil(text.length / CHUNK_LENGTH);
  return Array.from({ length: count }, (_, index) =>
    [id, count - 1 - index, text.slice(index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH)].join(' '),
  );
}
