import { randomBytes } from 'node:crypto';
import type { z } from 'zod';
import { Queues } from '../base/queues.ts';
import { fail, ok, type Result } from '../base/result.ts';
import type { SystemAction } from '../game/action.ts';
import { type PlayerView, playerView } from '../game/audience.ts';
import type { Game } from '../game/game.ts';
import { openGame } from '../game/lobby.ts';
import { moveSchema } from '../game/moves.ts';
import type { Refusal } from '../game/refusal.ts';
import { DEFAULT_SETTINGS, settingChangesSchema } from '../game/settings.ts';
import { type Display, type StoredGame, seatedIds } from '../store/games.ts';
import { type Sender, stampOf } from './sender.ts';
import { type ActionResult, type ConnectionCheck, RunningGame, type TableParts } from './table.ts';

export type { ActionResult, Display, StoredGame };

/** A deck may lack a language, or the pictures that a mode or a style needs. */
const DECK_CONDITIONS = ['deck', 'language', 'mode', 'style'] as const;
/** After a kill, players lose at most this much sand. */
const KEEP_ALIVE_MS = 2000;
/** A connection that has been quiet for this long is checked. */
export const QUIET_MS = 3000;
/** The most games that one process takes on: as many as bench/load.ts plays. */
export const MAX_TABLES = 1000;

/** The one door for every front end, to every table of this process. An action is committed before anyone is told of it. */
export class Tables {
  private readonly byId = new Map<string, RunningGame>();
  private readonly byChannel = new Map<string, RunningGame>();
  private readonly byPlayer = new Map<string, RunningGame>();
  private readonly listeners: ((game: Game) => void)[] = [];
  private readonly subscribers = new Map<string, Set<(game: Game) => void>>();
  private readonly parts: TableParts;
  private cancelKeepAlive: (() => void) | undefined;
  private isConnected: (game: Game) => boolean = () => true;
  private checkConnection: ConnectionCheck = async () => {};

  constructor(parts: Pick<TableParts, 'store' | 'dealer' | 'policies' | 'clock' | 'log'>) {
    this.parts = {
      ...parts,
      queues: new Queues(),
      checkConnection: (game, time) => this.checkConnection(game, time),
      onCommit: (table, before) => this.committed(table, before),
    };
  }

  get size(): number {
    return this.byId.size;
  }

  get games(): Game[] {
    return [...this.byId.values()].map(({ game }) => game);
  }

  withId(gameId: string): Game | undefined {
    return this.byId.get(gameId)?.game;
  }

  inChannel(channelId: string): Game | undefined {
    return this.byChannel.get(channelId)?.game;
  }

  seatOf(playerId: string): Game | undefined {
    return this.byPlayer.get(playerId)?.game;
  }

  /** What one player may see of a game. */
  viewFor(gameId: string, playerId: string): PlayerView | undefined {
    const game = this.withId(gameId);
    return game && playerView(game, playerId);
  }

  /** Tells one player's view of each commit in a channel, from game to game. Returns the function that ends it. */
  subscribe(channelId: string, playerId: string, listener: (view: PlayerView) => void): () => void {
    const subscribers = this.subscribers.get(channelId) ?? new Set();
    const tell = (game: Game): void => listener(playerView(game, playerId));
    this.subscribers.set(channelId, subscribers.add(tell));
    return () => {
      if (subscribers.delete(tell) && subscribers.size === 0) this.subscribers.delete(channelId);
    };
  }

  /** Tells each commit of every game, with its secret. */
  onChange(listener: (game: Game) => void): void {
    this.listeners.push(listener);
  }

  /** Takes up the stored games of the servers that this process owns. Their clocks wait for `setConnected`. */
  async restore(owns: (guildId: string | null) => boolean): Promise<StoredGame[]> {
    const stored = (await this.parts.store.loadAll()).filter(({ game }) => owns(game.guildId));
    for (const { game, aliveAt } of stored) {
      const table = new RunningGame(this.parts, game);
      table.suspend('gateway', aliveAt);
      this.index(table, undefined);
    }
    this.scheduleKeepAlive();
    return stored;
  }

  /** Says which games' gateways are up now. The others' clocks have stood still `since` then. */
  setConnected(isConnected: (game: Game) => boolean, since: number = this.parts.clock.now()): void {
    this.isConnected = isConnected;
    for (const table of this.byId.values()) {
      if (isConnected(table.game)) table.resume('gateway');
      else table.suspend('gateway', Math.max(since, table.savedAt));
    }
  }

  /** A game's clock stands still while its players can't see the board. */
  setShown(gameId: string, isShown: boolean): void {
    const table = this.byId.get(gameId);
    if (isShown) table?.resume('board');
    else table?.suspend('board', this.parts.clock.now());
  }

  /** No deadline passes until `check` has made sure of the connection. It reports a dead one through `setConnected`. */
  checkConnectionWith(check: ConnectionCheck): void {
    this.checkConnection = check;
  }

  /** `settings` are those that differ from the defaults. */
  async open(wanted: Pick<Game, 'guildId' | 'channelId'> & { host: Sender; settings: unknown }): Promise<ActionResult> {
    const { guildId, channelId, host } = wanted;
    const { dealer, policies, queues, clock } = this.parts;
    const chosen = checked(settingChangesSchema, wanted.settings);
    if (!chosen.ok) return chosen;
    const settings = { ...DEFAULT_SETTINGS, ...chosen.value };
    const deck = await dealer.findDeck(guildId, settings, channelId);
    if (!deck.ok) return deck;
    // Without the note, the gallery only shows less. If the store is away, the commit says so.
    await policies.noteChannel(guildId, channelId).catch(() => {});
    return queues.run(channelId, async () => {
      if (this.byChannel.has(channelId)) return fail({ code: 'channelBusy' });
      if (this.size >= MAX_TABLES) return fail({ code: 'tooBusy' });
      const id = randomBytes(6).toString('hex');
      const opened = openGame({ id, guildId, channelId, host, settings: { ...settings, ...deck.value } }, clock.now());
      return opened.ok ? new RunningGame(this.parts, opened.value).create() : opened;
    });
  }

  /** Checks a player's move, stamps who and when, and commits it. `turn` is the one that its control was made for. */
  async submit(gameId: string, sender: Sender, unchecked: unknown, turn?: number): Promise<ActionResult> {
    const table = this.byId.get(gameId);
    if (!table) return fail({ code: 'stale' });
    const move = checked(moveSchema, unchecked);
    if (!move.ok) return move;
    const action = { turn, ...move.value, ...stampOf(sender, table.game, this.parts.clock.now()) };
    if (action.type !== 'configure' || !DECK_CONDITIONS.some((name) => name in action.changes)) {
      return table.act(action);
    }
    const { guildId, channelId, settings } = table.game;
    const found = await this.parts.dealer.findDeck(guildId, { ...settings, ...action.changes }, channelId);
    // A pack that has been deleted since it was chosen is no reason to refuse another change.
    if (!found.ok)
      return found.problem.code === 'unknownDeck' && !('deck' in action.changes) ? table.act(action) : found;
    const { deck, packSize } = found.value;
    return table.act({ ...action, changes: { ...action.changes, deck }, packSize });
  }

  /** For what befalls a game. A player's move goes through `submit`. */
  async act(gameId: string, action: SystemAction): Promise<ActionResult> {
    return this.byId.get(gameId)?.act(action) ?? fail({ code: 'stale' });
  }

  saveDisplay(gameId: string, display: Display): Promise<void> {
    return this.parts.store.saveDisplay(gameId, display);
  }

  /** Forgets an ended game, once there is nothing left to show of it. */
  remove(gameId: string): Promise<void> {
    return this.parts.store.remove(gameId);
  }

  async stop(): Promise<void> {
    this.cancelKeepAlive?.();
    this.cancelKeepAlive = undefined;
    for (const table of this.byId.values()) table.close();
    await this.parts.queues.drained();
    await this.markAlive(0);
  }

  private committed(table: RunningGame, before: Game | undefined): void {
    this.index(table, before);
    if (!before && !this.isConnected(table.game)) table.suspend('gateway', table.savedAt);
    for (const listener of [...this.listeners, ...(this.subscribers.get(table.game.channelId) ?? [])]) {
      // The action is committed, whatever a listener makes of it.
      try {
        listener(table.game);
      } catch (error) {
        this.parts.log.error({ err: error, game: table.game.id }, 'A change could not be shown');
      }
    }
  }

  private index(table: RunningGame, before: Game | undefined): void {
    const { game } = table;
    for (const id of seatedIds(before)) if (this.byPlayer.get(id) === table) this.byPlayer.delete(id);
    for (const id of seatedIds(game)) this.byPlayer.set(id, table);
    if (game.phase !== 'over') {
      this.byId.set(game.id, table);
      this.byChannel.set(game.channelId, table);
    } else if (this.byId.delete(game.id)) this.byChannel.delete(game.channelId);
  }

  private scheduleKeepAlive(): void {
    this.cancelKeepAlive = this.parts.clock.at(this.parts.clock.now() + KEEP_ALIVE_MS, async () => {
      await this.markAlive(KEEP_ALIVE_MS / 2);
      if (this.cancelKeepAlive) this.scheduleKeepAlive();
    });
  }

  // Tells a later start how long the bot was down. A recent commit says as much.
  private async markAlive(quietMs: number): Promise<void> {
    const now = this.parts.clock.now();
    const ticking = [...this.byId.values()].filter((table) => table.isTicking);
    if (this.cancelKeepAlive) for (const { game } of ticking) void this.checkConnection(game, now - QUIET_MS);
    const quiet = ticking.filter((table) => table.savedAt <= now - quietMs);
    await this.parts.store
      .markAlive(
        quiet.map(({ game }) => game.id),
        now,
      )
      .catch((error: Error) => this.parts.log.debug(`Could not note the time: ${error.message}`));
  }
}

function checked<Value>(schema: z.ZodType<Value>, input: unknown): Result<Value, Refusal> {
  const { data, error } = schema.safeParse(input);
  const [issue] = error?.issues ?? [];
  return issue ? fail({ code: 'badMove', text: issue.path.join('.') || issue.code }) : ok(data as Value);
}
