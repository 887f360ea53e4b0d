// Brings a game's channel in line with its state: each finished turn's reveal, then the stage or the closing message.
// The stage is the one message that is edited: the lobby, or the current turn's board.
import { type APIMessage, RESTJSONErrorCodes as Code, RateLimitError } from 'discord.js';
import { publicView } from '../../game/audience.ts';
import { boardView } from '../../views/board.ts';
import { closingView } from '../../views/closing.ts';
import { lobbyView } from '../../views/lobby.ts';
import { revealView } from '../../views/reveal.ts';
import type { View } from '../../views/view.ts';
import { type Destination, refusalCode, routeTo, type Token } from '../pacing/courier.ts';
import type { Lane, Step, Urgency } from '../pacing/pacer.ts';
import { blockers } from '../permissions.ts';
import { isDeadToken, LiveMessage } from './live-message.ts';
import { turnOfMessage } from './recognise.ts';
import type { Show } from './show.ts';

const CHAT_BEFORE_REPOST = 8;
const REPOST_GAP_MS = 1000;
/**
 * With more tables than this, their edits would crowd the global rate limit. Boards are then posted as follow-ups,
 * which their token can edit from outside it. A plain post looks tidier, and has a nonce.
 */
const FEW_TABLES = 20;
/** A board isn't posted with a token that dies sooner than this. */
const TOKEN_LIFE_MS = 60_000;

const CHANNEL_LOST: number[] = [
  Code.UnknownChannel,
  Code.UnknownGuild,
  Code.ThreadLocked,
  Code.CannotSendMessagesToThisUser,
];
const FORBIDDEN: number[] = [Code.MissingAccess, Code.MissingPermissions];
const BEYOND_EDITING: number[] = [
  Code.UnknownMessage,
  Code.InvalidActionOnArchivedThread,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
];

export class ChannelLane implements Lane {
  stage: LiveMessage | undefined;
  /** The newest answered interaction in the channel. */
  token: Token | undefined;
  /** A new game waits while its command answers with the lobby itself. */
  isHeld: boolean;
  /** After a 403, until permissions change. */
  isForbidden = false;
  private chatBelow = 0;
  private postedAt = 0;
  /** A stage that Discord refused for its content waits for the next change. */
  private isStageRefused = false;
  /** Posts that went through unconfirmed. `unknown` after a restart or a lost answer, until we have looked. */
  private strays: APIMessage[] | 'unknown';

  constructor(
    private readonly show: Show,
    isRestored: boolean,
  ) {
    const { stage } = show.display;
    this.isHeld = !isRestored;
    this.strays = isRestored ? 'unknown' : [];
    if (stage) this.stage = new LiveMessage(stage.messageId, show.game.channelId, show.studio.clock);
  }

  outdate(urgency: Urgency): void {
    this.isStageRefused = false;
    this.stage?.outdate(urgency);
  }

  heardChat(): void {
    this.chatBelow++;
  }

  repost(): void {
    this.chatBelow = Number.POSITIVE_INFINITY;
  }

  /** A post may or may not have gone through. */
  doubt(): void {
    this.strays = 'unknown';
  }

  lostMessage(messageId: string): void {
    if (this.stage?.id === messageId) this.setStage(undefined, 0, { isOldOneGone: true });
  }

  nextStep(): Step | undefined {
    const { game, display, studio } = this.show;
    if (this.isHeld || this.isForbidden || game.ending?.kind === 'channelLost') return undefined;
    if (blockers(studio.lacks(game.channelId)).length > 0) return undefined;
    if (this.strays === 'unknown') return this.lookForStrays();

    const finished = game.history[display.announced];
    if (finished) {
      return this.announce(
        `r${finished.number}`,
        () => revealView(game, finished),
        () => display.announced++,
      );
    }
    const { ending } = game;
    if (!ending) return this.stageStep();
    if (display.isClosed) return undefined;
    return this.announce(
      'end',
      () => closingView(game, ending),
      () => {
        display.isClosed = true;
        this.setStage(undefined, 0);
      },
    );
  }

  async stageView(): Promise<View> {
    const { studio, sheets } = this.show;
    const packNames = this.show.game.turn ? [] : await studio.dealer.packNames(this.show.game.guildId);
    const game = publicView(this.show.game);
    if (!game.turn) return lobbyView(game, packNames);
    return boardView(game, game.turn, {
      now: studio.clock.now(),
      canReadChat: studio.canReadChat || !game.guildId,
      isKingsDmClosed: sheets.isDmClosed,
    });
  }

  /** Makes a message the stage, and has the old one taken away. */
  setStage(message: LiveMessage | undefined, turn: number, { isOldOneGone = false } = {}): void {
    const { display } = this.show;
    if (this.stage && !isOldOneGone && this.stage.id !== message?.id)
      this.show.discard(this.stage.id, this.stage.address);
    this.stage = message;
    display.stage = message ? { turn, messageId: message.id } : null;
    if (message) this.notePost(message.id);
    this.chatBelow = 0;
    this.postedAt = performance.now();
    this.show.saveDisplay();
  }

  private stageStep(): Step | undefined {
    const { game, display, studio } = this.show;
    const isCurrent = this.stage && display.stage?.turn === (game.turn?.number ?? 0);
    if (!isCurrent) return this.isStageRefused ? undefined : this.postStage('event');
    // Chat during a long pause shouldn't be chased by the board.
    const limit = game.pausedAt === null ? CHAT_BEFORE_REPOST : Number.POSITIVE_INFINITY;
    if (this.chatBelow >= limit) return { ...this.postStage('stroke'), notBefore: this.postedAt + REPOST_GAP_MS };

    const { stage } = this;
    return stage?.editStep(
      studio.courier,
      () => this.stageView(),
      (code, error) => {
        if (code === Code.UnknownMessage) this.lostMessage(stage.id);
        else if (BEYOND_EDITING.includes(code)) this.setStage(undefined, 0);
        else if (this.judgeRefusal(code, error) === 'skip') stage.letGo();
      },
    );
  }

  private postStage(urgency: Urgency): Step {
    const { studio, display } = this.show;
    const to = this.destination();
    const run = async (): Promise<void> => {
      const { game } = this.show;
      const turn = game.turn?.number ?? 0;
      const view = await this.stageView();
      const posted = await this.post(to, view, `s${turn}-${display.lastPostId?.slice(-7) ?? ''}`);
      if (posted === 'retry') return;
      if (posted === 'skip') {
        this.isStageRefused = true;
        this.chatBelow = 0;
        return;
      }
      // A repeated nonce brings back the first message, which may show an older state.
      const stage = new LiveMessage(
        posted.id,
        game.channelId,
        studio.clock,
        posted.content === view.content ? view : undefined,
      );
      if ('token' in to) stage.useToken(to.token, 'followUp');
      // Whatever changed while the post was on its way went to the old stage.
      stage.outdate('stroke');
      this.setStage(stage, turn);
    };
    return { urgency, route: routeTo(to, 'post'), run };
  }

  private announce(nonce: string, makeView: () => View, markDone: () => void): Step {
    const to = this.destination();
    const run = async (): Promise<void> => {
      const view = makeView();
      const strays = this.strays === 'unknown' ? [] : this.strays;
      const stray = strays.find(({ content }) => content === view.content);
      this.strays = strays.filter((message) => message !== stray);
      const posted = stray ?? (await this.post(to, view, nonce));
      if (posted === 'retry') return;
      if (posted !== 'skip') this.notePost(posted.id);
      markDone();
      await this.show.saveDisplay();
    };
    return { urgency: 'event', route: routeTo(to, 'post'), run };
  }

  private async post(to: Destination, view: View, nonce: string): Promise<APIMessage | 'retry' | 'skip'> {
    try {
      return await this.show.studio.courier.post(to, view, this.show.game.id + nonce);
    } catch (error) {
      const code = refusalCode(error);
      if (code === undefined) {
        if (!(error instanceof RateLimitError)) this.doubt();
        throw error;
      }
      if (!isDeadToken(error)) return this.judgeRefusal(code, error);
      this.token = undefined;
      return 'retry';
    }
  }

  private judgeRefusal(code: number, error: unknown): 'retry' | 'skip' {
    if (CHANNEL_LOST.includes(code) || FORBIDDEN.includes(code)) {
      this.isForbidden = true;
      if (CHANNEL_LOST.includes(code)) this.show.loseChannel();
      return 'retry';
    }
    this.show.studio.log.error(
      { game: this.show.game.id, code },
      `Discord refused a message: ${(error as Error).message}`,
    );
    return 'skip';
  }

  private lookForStrays(): Step {
    const { game, display, studio } = this.show;
    const run = async (): Promise<void> => {
      const canLook = !studio.lacks(game.channelId).includes('ReadMessageHistory');
      const messages = !canLook
        ? []
        : await studio.courier.list(game.channelId, display.lastPostId).catch((error: unknown) => {
            const code = refusalCode(error);
            if (code === undefined) throw error;
            this.judgeRefusal(code, error);
            return [];
          });
      const own = messages.filter(({ author }) => studio.isOwn(author.id));
      // Before its first post, what the channel holds is from earlier games.
      this.strays = display.lastPostId === null ? [] : own;
      for (const message of own) {
        const turn = turnOfMessage(message, game.id);
        if (turn !== undefined) this.setStage(new LiveMessage(message.id, game.channelId, studio.clock), turn);
      }
    };
    return { urgency: 'event', route: routeTo({ channelId: game.channelId }, 'list'), run };
  }

  private notePost(messageId: string): void {
    const { display } = this.show;
    if (BigInt(messageId) > BigInt(display.lastPostId ?? 0)) display.lastPostId = messageId;
  }

  private destination(): Destination {
    const { studio, game } = this.show;
    const { token } = this;
    const isWorthIt = token && studio.tables.size > FEW_TABLES && token.expiresAt - studio.clock.now() > TOKEN_LIFE_MS;
    // Without a nonce, only a look at the channel can tell whether a post went through.
    return isWorthIt && !studio.lacks(game.channelId).includes('ReadMessageHistory')
      ? { token }
      : { channelId: game.channelId };
  }
}
