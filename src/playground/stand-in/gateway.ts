import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { GatewayCloseCodes as Close, GatewayIntentBits, GatewayOpcodes as Op } from 'discord-api-types/v10';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import type { Guild } from './model/guild.ts';
import type { Dispatch, World } from './model/world.ts';
import { shardOf } from './snowflakes.ts';
import { applicationFlags, botUserJson } from './wire/application.ts';
import { guildCreateJson } from './wire/guild.ts';

const IDENTIFIES_A_DAY = 1000;
const DAY_MS = 24 * 60 * 60_000;
const GUILDS_PER_SHARD = 2500;
const REPLAY_LIMIT = 20_000;
const RESUMABLE_FOR_MS = 5 * 60_000;

const frameSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.Heartbeat), d: z.int().nullable() }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({ op: z.literal(Op.Resume), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
  z.object({ op: z.literal(Op.PresenceUpdate) }),
]);
type Data<Code> = Extract<z.infer<typeof frameSchema>, { op: Code; d: unknown }>['d'];

interface Session {
  id: string;
  intents: number;
  shard: number;
  shardCount: number;
  sequence: number;
  /** The latest frames, up to `sequence`, that no heartbeat has confirmed. */
  unconfirmed: string[];
  socket: WebSocket | undefined;
  detachedAt: number;
}

export interface GatewayDrop {
  /** Whether the bot may resume and get the missed events. True unless set. */
  resumable?: boolean;
  /** Real time until the gateway greets anyone again. With Infinity, until it is restored. */
  downMs?: number;
  /** The connection stays open and goes dead, which only a missed heartbeat reveals. */
  silent?: boolean;
  /** Drops this shard alone. */
  shard?: number;
}

export class Gateway {
  identifies = 0;
  resumes = 0;
  readonly #world: World;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  readonly #sessions = new Map<string, Session>();
  readonly #dead = new WeakSet<WebSocket>();
  #day = { start: 0, identifies: 0 };
  /** While the gateway is down: the connections that wait for their hello. */
  #waiting: WebSocket[] | undefined;
  #comeback: NodeJS.Timeout | undefined;

  constructor(world: World) {
    this.#world = world;
    world.events.on('dispatch', (event) => this.#route(event));
  }

  get url(): string {
    return `${this.#world.origin.replace('http', 'ws')}/gateway`;
  }

  get connectedShards(): number[] {
    return [...this.#sessions.values()].filter(({ socket }) => socket).map(({ shard }) => shard);
  }

  get startLimit(): object {
    const { start, identifies } = this.#today();
    const remaining = Math.max(0, IDENTIFIES_A_DAY - identifies);
    const reset_after = Math.round(start + DAY_MS - this.#world.now());
    return { total: IDENTIFIES_A_DAY, remaining, reset_after, max_concurrency: this.#world.settings.maxConcurrency };
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (frame) => this.#receive(socket, String(frame)));
      socket.on('close', (code) => this.#detach(socket, code !== 1000 && code !== 1001));
      if (this.#waiting) this.#waiting.push(socket);
      else this.#greet(socket);
    });
  }

  drop({ resumable = true, downMs = 0, silent = false, shard }: GatewayDrop): void {
    for (const socket of this.#server.clients) {
      if (shard !== undefined && this.#sessionOf(socket)?.shard !== shard) continue;
      this.#detach(socket, resumable);
      this.#dead.add(socket);
      if (!silent) socket.close(resumable ? Close.UnknownError : Close.SessionTimedOut);
    }
    if (!resumable && shard === undefined) this.#sessions.clear();
    if (downMs === 0) return;
    this.#waiting ??= [];
    clearTimeout(this.#comeback);
    if (Number.isFinite(downMs)) this.#comeback = setTimeout(() => this.restore(), downMs);
  }

  restore(): void {
    clearTimeout(this.#comeback);
    for (const socket of this.#waiting ?? []) this.#greet(socket);
    this.#waiting = undefined;
  }

  stop(): void {
    clearTimeout(this.#comeback);
    for (const socket of this.#server.clients) socket.terminate();
    this.#server.close();
  }

  #greet(socket: WebSocket): void {
    send(socket, Op.Hello, { heartbeat_interval: this.#world.settings.heartbeatMs });
  }

  #receive(socket: WebSocket, text: string): void {
    if (this.#dead.has(socket)) return;
    const frame = parseFrame(text);
    const session = this.#sessionOf(socket);
    if (!frame) {
      socket.close(Close.DecodeError, 'Error while decoding payload.');
    } else if (frame.op === Op.Heartbeat) {
      session?.unconfirmed.splice(0, session.unconfirmed.length - (session.sequence - (frame.d ?? 0)));
      send(socket, Op.HeartbeatAck, null);
    } else if (frame.op === Op.PresenceUpdate) {
      if (!session) socket.close(Close.NotAuthenticated, 'Not authenticated.');
    } else if (session) {
      socket.close(Close.AlreadyAuthenticated, 'Already authenticated.');
    } else if (frame.d.token.replace(/^Bot /, '') !== this.#world.token) {
      socket.close(Close.AuthenticationFailed, 'Authentication failed.');
    } else if (frame.op === Op.Identify) {
      this.#identify(socket, frame.d);
    } else {
      this.#resume(socket, frame.d);
    }
  }

  #identify(socket: WebSocket, { intents, shard: [shard, shardCount] }: Data<Op.Identify>): void {
    const world = this.#world;
    this.identifies++;
    const refusal = this.#refusalOf(intents, shard, shardCount);
    if (refusal) {
      socket.close(...refusal);
      return;
    }
    const guilds = this.#guildsOn(shard, shardCount);
    const id = randomUUID();
    const session: Session = { id, intents, shard, shardCount, sequence: 0, unconfirmed: [], socket, detachedAt: 0 };
    this.#sessions.set(id, session);
    this.#deliver(session, 'READY', {
      v: 10,
      user: botUserJson(world),
      guilds: guilds.map((guild) => ({ id: guild.id, unavailable: true })),
      session_id: id,
      resume_gateway_url: this.url,
      shard: [shard, shardCount],
      application: { id: world.bot.id, flags: applicationFlags(world) },
    });
    if (intents & GatewayIntentBits.Guilds) {
      for (const guild of guilds) this.#deliver(session, 'GUILD_CREATE', guildCreateJson(world, guild));
    }
    world.changed({ kind: 'gateway' });
  }

  #refusalOf(intents: number, shard: number, shardCount: number): [Close, string] | undefined {
    const { GuildMembers, GuildPresences, MessageContent } = GatewayIntentBits;
    const forbidden = GuildMembers | GuildPresences | (this.#world.settings.messageContent ? 0 : MessageContent);
    if (++this.#today().identifies > IDENTIFIES_A_DAY) {
      this.#world.resetToken();
      return [Close.AuthenticationFailed, 'Authentication failed.'];
    }
    if (shard < 0 || shard >= shardCount) return [Close.InvalidShard, 'Invalid shard.'];
    if (intents & forbidden) return [Close.DisallowedIntents, 'Disallowed intent(s).'];
    if (this.#guildsOn(shard, shardCount).length > GUILDS_PER_SHARD)
      return [Close.ShardingRequired, 'Sharding required.'];
    return undefined;
  }

  #resume(socket: WebSocket, { session_id, seq }: Data<Op.Resume>): void {
    const session = this.#sessions.get(session_id);
    const missed = session ? session.sequence - seq : -1;
    if (!session || missed < 0 || missed > session.unconfirmed.length) {
      send(socket, Op.InvalidSession, false);
      return;
    }
    this.resumes++;
    session.socket?.terminate();
    session.socket = socket;
    for (const frame of session.unconfirmed.slice(session.unconfirmed.length - missed)) socket.send(frame);
    this.#deliver(session, 'RESUMED', {});
    this.#world.changed({ kind: 'gateway' });
  }

  #detach(socket: WebSocket, resumable: boolean): void {
    const session = this.#sessionOf(socket);
    if (!session) return;
    session.socket = undefined;
    session.detachedAt = performance.now();
    if (!resumable) this.#sessions.delete(session.id);
    this.#world.changed({ kind: 'gateway' });
  }

  #route({ name, guildId, intent, data }: Dispatch): void {
    for (const session of this.#sessions.values()) {
      const shard = guildId === undefined ? 0 : shardOf(guildId, session.shardCount);
      if (!session.socket && performance.now() - session.detachedAt > RESUMABLE_FOR_MS) {
        this.#sessions.delete(session.id);
      } else if (shard === session.shard && (intent === undefined || session.intents & intent)) {
        this.#deliver(session, name, data(session.intents));
      }
    }
  }

  #deliver(session: Session, name: string, data: object): void {
    const frame = JSON.stringify({ op: Op.Dispatch, t: name, s: ++session.sequence, d: data });
    if (session.unconfirmed.push(frame) > REPLAY_LIMIT) session.unconfirmed.splice(0, REPLAY_LIMIT / 4);
    session.socket?.send(frame);
  }

  #sessionOf(socket: WebSocket): Session | undefined {
    return [...this.#sessions.values()].find((session) => session.socket === socket);
  }

  #guildsOn(shard: number, shardCount: number): Guild[] {
    return this.#world.botGuilds().filter(({ id }) => shardOf(id, shardCount) === shard);
  }

  #today(): { start: number; identifies: number } {
    const now = this.#world.now();
    if (now - this.#day.start >= DAY_MS) this.#day = { start: now, identifies: 0 };
    return this.#day;
  }
}

function send(socket: WebSocket, op: Op, d: unknown): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}

function parseFrame(text: string): z.infer<typeof frameSchema> | undefined {
  try {
    return frameSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
