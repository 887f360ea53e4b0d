// Whether the bot can hear its players. A connection may die without closing, and discord.js then takes up to two
// heartbeats, some 80 s, to notice. So a shard that has gone quiet is asked for a sign of life.
import type { EventEmitter } from 'node:events';
import { type Client, Events, GatewayOpcodes, SimpleShardingStrategy } from 'discord.js';
import type { Game } from '../game/game.ts';
import type { Bot } from './bot.ts';
import { type Shards, shardOf } from './shards.ts';

/** How long Discord may take to answer a heartbeat. */
const PATIENCE_MS = 2000;
/** A connection may send 120 times a minute. Questions take one a second, and a burst of 20. */
const QUESTION_MS = 1000;
const BURST_MS = 20 * QUESTION_MS;

/** One shard's connection. */
class Line {
  /** `silent`: it looks connected, but has left a question unanswered. */
  state: 'down' | 'up' | 'silent' = 'down';
  /** On the games' clock. */
  heardAt = 0;
  sendHeartbeat: () => Promise<void> = async () => {};
  private question: { answered: Promise<void>; settle(): void } | undefined;
  private restedAt = 0;

  constructor(private readonly onChange: (line: Line) => void) {}

  become(state: Line['state']): void {
    const wasUp = this.state === 'up';
    this.state = state;
    if (wasUp !== (state === 'up')) this.onChange(this);
    this.question?.settle();
  }

  heard(now: number): void {
    this.heardAt = now;
    if (this.state !== 'down') this.become('up');
  }

  /** Resolves once the line has been heard since that time, or is known to be dead. */
  check(time: number): Promise<void> | undefined {
    if (this.state !== 'up' || this.heardAt >= time) return undefined;
    this.question ??= this.ask();
    return this.question.answered;
  }

  private ask(): NonNullable<Line['question']> {
    const now = performance.now();
    const send = (): void => {
      this.restedAt = Math.max(now, this.restedAt) + QUESTION_MS;
      this.sendHeartbeat().catch(() => {});
      timer = setTimeout(() => this.become('silent'), PATIENCE_MS).unref();
    };
    let timer = setTimeout(send, Math.max(0, this.restedAt - BURST_MS - now)).unref();
    let resolve = (): void => {};
    const answered = new Promise<void>((settle) => {
      resolve = settle;
    });
    const settle = (): void => {
      clearTimeout(timer);
      this.question = undefined;
      resolve();
    };
    return { answered, settle };
  }
}

/** Stops a table's clock for as long as one of its lines is down, from the last time that it was heard. */
export class Hearing {
  private readonly lines = new Map<number, Line>();

  constructor(
    private readonly bot: Pick<Bot, 'tables' | 'clock' | 'log'>,
    private readonly shards: Shards,
  ) {
    for (const id of shards.ids) this.lines.set(id, new Line((line) => this.changed(id, line)));
  }

  /** Before the client logs in. */
  attach(client: Client): void {
    const { tables, clock } = this.bot;
    const heard = ({ shardId }: { shardId: number }): void => this.lines.get(shardId)?.heard(clock.now());
    const closed = ({ shardId }: { shardId: number }): void => this.lines.get(shardId)?.become('down');
    const connected = (id: number): void => this.lines.get(id)?.become('up');
    // This hook is discord.js's one door to the connections themselves.
    client.options.ws = {
      ...client.options.ws,
      buildStrategy: (manager) => {
        // discord.js doesn't pass on the names of the manager's events.
        (manager as unknown as EventEmitter).on('dispatch', heard).on('heartbeat', heard).on('closed', closed);
        for (const [id, line] of this.lines) {
          line.sendHeartbeat = async () => {
            const session = await manager.options.retrieveSessionInfo(id);
            await manager.send(id, { op: GatewayOpcodes.Heartbeat, d: session?.sequence ?? null });
          };
        }
        return new SimpleShardingStrategy(manager);
      },
    };
    client.on(Events.ShardReady, connected).on(Events.ShardResume, connected);
    tables.checkHearingWith(async (game, time) => {
      await Promise.all(this.linesOf(game).map((line) => line.check(time)));
    });
  }

  private changed(shardId: number, { state, heardAt }: Line): void {
    if (state === 'silent') this.bot.log.warn(`Shard ${shardId} has gone silent. Its games wait until it is back.`);
    this.bot.tables.hear((game) => this.linesOf(game).every((line) => line.state === 'up'), heardAt);
  }

  /** A table needs shard 0 as well, for its king's DM. */
  private linesOf({ guildId }: Game): Line[] {
    return [shardOf(guildId, this.shards.count), 0].flatMap((id) => this.lines.get(id) ?? []);
  }
}
