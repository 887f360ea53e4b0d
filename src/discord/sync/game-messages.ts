import { Alarm } from '../../base/alarm.ts';
import { publicView } from '../../game/audience.ts';
import { isTypedMiss, kindOfChange, newReactions, strokesShown } from '../../game/changes.ts';
import type { Game } from '../../game/game.ts';
import type { Display } from '../../service/tables.ts';
import { nextTickAt } from '../../views/hourglass.ts';
import type { DiscordDeps } from '../deps.ts';
import { verdictOn } from '../rest/failure.ts';
import type { Urgency } from '../rest/pacer.ts';
import { routeTo } from '../rest/rest-client.ts';
import { BestEffortRequests } from './best-effort-requests.ts';
import { BoardMessage } from './board-message.ts';
import { BoardOutage } from './board-outage.ts';
import { ChannelAccess, isCrowded } from './channel-access.ts';
import { ChannelSync } from './channel-sync.ts';
import { DisplayRecord } from './display-record.ts';
import { PendingDeletes } from './pending-deletes.ts';
import { Reactions } from './reactions.ts';
import type { ChatMessage } from './scroll.ts';
import { SheetSync } from './sheet-sync.ts';
import { UnconfirmedPosts } from './unconfirmed-posts.ts';

/** An ended game whose last messages can't be posted is given up after this long. */
const LINGER_MS = 600_000;

/** All of one game's messages. It is told each new state, and its parts catch up as fast as Discord allows. */
export class GameMessages {
  readonly access: ChannelAccess;
  readonly board: BoardMessage;
  readonly unconfirmed: UnconfirmedPosts;
  readonly channel: ChannelSync;
  readonly sheets: SheetSync;
  private readonly deletes: PendingDeletes;
  private readonly requests: BestEffortRequests;
  private readonly reactions: Reactions;
  private readonly outage: BoardOutage;
  private readonly context: { deps: DiscordDeps; game: Game; display: DisplayRecord; isRestored: boolean };
  /** For the hourglass's next tick, or for giving up on an ended game. */
  private readonly alarm: Alarm;

  /** `stored` is given for a game from before a restart. */
  constructor(
    private readonly deps: DiscordDeps,
    game: Game,
    private readonly onDone: () => void,
    stored?: Display | null,
  ) {
    const display = new DisplayRecord(deps, game.id, stored, () => this.finish());
    this.context = { deps, game, display, isRestored: stored !== undefined };
    this.alarm = new Alarm(deps.clock, () => (this.game.ending ? this.finish() : this.markStale('tick')));
    this.requests = new BestEffortRequests(deps.pacer);
    this.sheets = new SheetSync(this.context, this.requests, (closedInTurn) => {
      if (closedInTurn !== undefined) this.board.pingKing(closedInTurn);
      this.refreshBoard();
    });
    this.access = new ChannelAccess(this.context, {
      onUnansweredPost: () => this.unconfirmed.scheduleSearch(),
      onChannelGone: () => this.onChannelGone(),
    });
    this.deletes = new PendingDeletes(this.context, this.access);
    this.board = new BoardMessage(this.context, this.access, this.deletes, () => this.sheets.noteBoardPosted());
    this.unconfirmed = new UnconfirmedPosts(this.context, this.access, this.board);
    this.outage = new BoardOutage(this.context, this.access, this.requests, {
      onTimeOutOver: () => this.wake(),
      onGivenUp: () => this.onChannelGone(),
    });
    this.channel = new ChannelSync(this.context, this.access, this.board, this.unconfirmed, this.outage);
    this.reactions = new Reactions(this.context, this.access);
    this.reactions.add(newReactions(undefined, game));
    this.markStale('event');
  }

  get game(): Game {
    return this.context.game;
  }

  update(game: Game): void {
    const before = this.game;
    this.context.game = game;
    this.reactions.add(newReactions(before, game));
    if (strokesShown(game) > strokesShown(before)) this.board.noteStroke();
    const kind = kindOfChange(before, game);
    this.markStale(kind, kind === 'guess' && isCrowded(this.deps) && isTypedMiss(before, game) ? 'recap' : kind);
  }

  refreshBoard(urgency: Urgency = 'event'): void {
    this.board.markStale(urgency);
    this.wake();
  }

  wake(): void {
    if (this.context.display.isRemoved) return;
    for (const source of [this.sheets, this.channel, this.deletes]) this.deps.pacer.wake(source);
  }

  /** Takes note of a message that pushes the board or a sheet up the screen. */
  noteChat(channelId: string, message: ChatMessage): void {
    this.sheets.noteChat(channelId, message);
    if (channelId === this.game.channelId && this.board.noteChat(message)) this.deps.pacer.wake(this.channel);
  }

  hint(channelId: string, messageId: string, text: string): void {
    const isInChannel = channelId === this.game.channelId;
    const run = async (): Promise<'unneeded' | undefined> => {
      if (isInChannel && !this.access.isOpen) return 'unneeded';
      try {
        await this.deps.restClient.say(channelId, text, messageId);
        this.noteChat(channelId, { authorId: 'bot', text, isHint: true });
      } catch (error) {
        const verdict = verdictOn(error);
        if (isInChannel) this.access.onRefusal(verdict, error);
        this.wake();
      }
    };
    this.requests.add('hint', { urgency: 'guess', route: routeTo({ channelId }, 'post'), run });
  }

  stop(): Promise<void> {
    this.alarm.set(undefined);
    this.outage.stop();
    return this.context.display.flushed();
  }

  private onChannelGone(): void {
    if (this.game.ending) this.finish();
    else
      this.deps.tables
        .act(this.game.id, { type: 'channelLost' })
        .catch((error: unknown) => this.deps.log.error({ err: error }, 'A game could not be ended'));
  }

  private markStale(urgency: Urgency, onBoard: Urgency = urgency): void {
    // The hourglass stands still, and the end of the outage is a change of its own.
    if (urgency === 'tick' && this.outage.isOn) return;
    this.sheets.markStale(urgency);
    this.refreshBoard(onBoard);
    if (this.game.ending?.kind === 'channelLost') this.finish();
    else this.setAlarm();
  }

  private setAlarm(): void {
    if (this.context.display.isRemoved) return;
    const now = this.deps.clock.now();
    this.alarm.set(this.game.ending ? now + LINGER_MS : nextTickAt(publicView(this.game), now));
  }

  private finish(): void {
    if (this.context.display.isRemoved) return;
    this.context.display.remove().then(this.onDone);
    this.channel.isHeld = true;
    this.outage.stop();
    this.deps.pacer.wake(this.channel);
    this.alarm.set(undefined);
  }
}
