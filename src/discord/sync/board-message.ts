import { strokeShown } from '../../base/signals.ts';
import { publicView } from '../../game/audience.ts';
import { boardView } from '../../views/board.ts';
import { lobbyView } from '../../views/lobby.ts';
import { type Picture, renderedOnce, type View } from '../../views/view.ts';
import type { Verdict } from '../rest/failure.ts';
import type { Step, Urgency } from '../rest/pacer.ts';
import { routeTo, type Token } from '../rest/rest-client.ts';
import { moreUrgent } from '../rest/weighted-queue.ts';
import type { ChannelAccess } from './channel-access.ts';
import type { GameContext } from './game-context.ts';
import { offeringLiveBoard } from './live-button.ts';
import { LiveMessage } from './live-message.ts';
import type { PendingDeletes } from './pending-deletes.ts';
import { type ChatMessage, ScrollTracker } from './scroll.ts';

/** However fast the chat runs or a moderator deletes, a turn's board is posted no more often than this. */
const REPOST_GAP_MS = 1000;

/** The one message in a game's channel that is edited: the lobby, or the current turn's board. */
export class BoardMessage {
  private message: LiveMessage | undefined;
  /** The latest, which a repost uploads again. */
  private picture: Picture | undefined;
  private readonly scroll: ScrollTracker;
  private isRepostWanted = false;
  /** The turn whose king is owed a ping. Only a post pings, so the board is posted anew. */
  private ping: { turn: number; wasSent: boolean } | undefined;
  private posted = { turn: -1, at: 0 };
  /** A board that Discord refused for its content waits for the next change. */
  private isRefused = false;
  /** A repeated nonce brings back the first message, which may show an older state or be gone by now. */
  private mayBeRepeat: boolean;
  /** What has changed since the last post began. */
  private changedMeanwhile: Urgency | null = null;
  /** A deletion's event can arrive before the answer to the post. */
  private readonly deletedIds = new Set<string>();
  /** When each of the strokes that the board doesn't show yet was committed. */
  private strokeTimes: number[] = [];

  constructor(
    private readonly context: GameContext<'clock' | 'pacer' | 'restClient' | 'dealer' | 'canReadChat' | 'liveBoard'>,
    private readonly access: ChannelAccess,
    private readonly deletes: PendingDeletes,
    private readonly onPosted: () => void,
  ) {
    this.scroll = new ScrollTracker(context.deps.clock);
    const { board } = context.display;
    this.mayBeRepeat = context.isRestored;
    if (board) this.message = new LiveMessage(board.messageId, context.game.channelId, context.deps.clock);
  }

  markStale(urgency: Urgency): void {
    this.isRefused = false;
    this.changedMeanwhile = moreUrgent(this.changedMeanwhile, urgency);
    this.message?.markStale(urgency);
  }

  forceEdit(): void {
    this.message?.forceEdit();
  }

  noteStroke(): void {
    if (strokeShown.hasSubscribers) this.strokeTimes.push(this.context.deps.clock.elapsed());
  }

  /** Whether this chat message makes a repost due. */
  noteChat(message: ChatMessage): boolean {
    this.scroll.add(message);
    return this.scroll.repostAt(this.room) !== undefined;
  }

  repost(): void {
    this.isRepostWanted = true;
  }

  pingKing(turn: number): void {
    this.ping = { turn, wasSent: false };
  }

  /** False if the token's message isn't the board. */
  useToken(messageId: string, token: Token): boolean {
    if (this.message?.id === messageId) this.message.useToken(token, 'original');
    return this.message?.id === messageId;
  }

  onDeleted(messageId: string): void {
    if (this.context.display.isAfterLastPost(messageId)) this.deletedIds.add(messageId);
    if (this.message?.id !== messageId) return;
    this.message = undefined;
    this.context.display.markDeleted(messageId);
  }

  queueDelete(): void {
    if (this.message) this.deletes.add(this.message);
    this.message = undefined;
  }

  /** Makes a posted message the board, in place of the old one. `view` is what it is known to show. */
  adopt(messageId: string, turn: number, view?: View): void {
    const { display, game, deps } = this.context;
    this.forgetReposts();
    if (this.message?.id !== messageId) this.queueDelete();
    this.message = new LiveMessage(messageId, game.channelId, deps.clock, view);
    if (this.changedMeanwhile) this.message.markStale(this.changedMeanwhile);
    this.posted = { turn, at: deps.clock.elapsed() };
    display.replaceBoard({ turn, messageId });
    if (this.deletedIds.has(messageId)) this.onDeleted(messageId);
    this.deletedIds.clear();
    this.onPosted();
  }

  async render(): Promise<{ turn: number; view: View }> {
    const { deps, display } = this.context;
    const game = publicView(this.context.game);
    if (!game.turn) {
      // A lobby without the server's packs is better than none.
      const packNames = await deps.dealer.packNames(game.guildId, game.channelId).catch(() => []);
      return { turn: 0, view: offeringLiveBoard(this.context, lobbyView(game, packNames)) };
    }
    const view = boardView(game, game.turn, {
      now: deps.clock.now(),
      canReadChat: deps.canReadChat || !game.guildId,
      isKingsDmClosed: display.sheet?.turn === game.turn.number && display.sheet.messageId === null,
    });
    if (view.picture?.key !== this.picture?.key) this.picture = view.picture && renderedOnce(view.picture);
    return { turn: game.turn.number, view: offeringLiveBoard(this.context, { ...view, picture: this.picture }) };
  }

  nextStep(): Step | undefined {
    const { game, display, deps } = this.context;
    const { message } = this;
    const turn = game.turn?.number ?? 0;
    if (!message || display.board?.turn !== turn) return this.isRefused ? undefined : this.postStep('event', turn);
    if (this.kingToPing) return this.postStep('event', turn);

    // During a pause, chat causes no repost.
    const scrolledAt = game.pausedAt === null ? this.scroll.repostAt(message.room) : undefined;
    const repostAt = this.isRepostWanted ? 0 : scrolledAt;
    const edit = this.editStep(message);
    if (repostAt === undefined) return edit;
    // A repost can wait, and so leaves room for a reveal, unless it would show a stroke as well.
    return deps.pacer.soonest(this.postStep(edit?.urgency ?? 'guess', turn, repostAt), edit);
  }

  private get room(): number {
    return this.message?.room ?? Number.POSITIVE_INFINITY;
  }

  private get kingToPing(): string | undefined {
    const { phase, turn } = this.context.game;
    return phase === 'ready' && turn && turn.number === this.ping?.turn ? (turn.kingId ?? undefined) : undefined;
  }

  private forgetReposts(): void {
    this.scroll.reset(this.room);
    this.isRepostWanted = false;
    if (this.ping?.wasSent) this.ping = undefined;
  }

  private editStep(message: LiveMessage): Step | undefined {
    const onRefusal = (verdict: Verdict, error: unknown): void => {
      if (verdict === 'messageGone') this.onDeleted(message.id);
      // A post unarchives the thread.
      else if (verdict === 'archived') this.repost();
      else if (this.access.onRefusal(verdict, error) === 'later') return;
      message.cancelEdit();
    };
    const step = message.editStep(this.context.deps.restClient, async () => (await this.render()).view, onRefusal);
    return step && this.timed(step);
  }

  private postStep(urgency: Urgency, plannedTurn: number, wantedAt = 0): Step {
    const to = this.access.destination;
    const run = async (): Promise<'refused' | undefined> => {
      this.changedMeanwhile = null;
      const pingedId = this.kingToPing;
      const { turn, view } = await this.render();
      if (pingedId && this.ping) this.ping.wasSent = true;
      const isFirstTry = !this.mayBeRepeat;
      this.mayBeRepeat = true;
      const nonce = `s${turn}-${this.context.display.lastPostId?.slice(-7) ?? ''}`;
      const posted = await this.access.post(to, view, nonce, pingedId);
      if (posted === 'never') {
        this.isRefused = true;
        this.forgetReposts();
      }
      if (typeof posted === 'string') return 'refused';
      this.mayBeRepeat = false;
      this.adopt(posted.id, turn, isFirstTry ? view : undefined);
      if ('token' in to) this.message?.useToken(to.token, 'followUp');
    };
    const isRepost = this.posted.turn === plannedTurn && !this.kingToPing;
    const notBefore = Math.max(wantedAt, isRepost ? this.posted.at + REPOST_GAP_MS : 0);
    return this.timed({ urgency, route: routeTo(to, 'post'), notBefore, run });
  }

  private timed(step: Step): Step {
    const run = async (): Promise<unknown> => {
      const { display, game, deps } = this.context;
      if (display.board?.turn !== game.turn?.number && this.message) this.strokeTimes = [];
      const count = this.strokeTimes.length;
      const result = await step.run();
      const shown = result === 'refused' ? [] : this.strokeTimes.splice(0, count);
      for (const time of shown) strokeShown.publish({ milliseconds: deps.clock.elapsed() - time });
      return result;
    };
    return { ...step, run };
  }
}
