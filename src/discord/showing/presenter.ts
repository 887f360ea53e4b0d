import type { Game } from '../../game/game.ts';
import type { StoredGame } from '../../service/tables.ts';
import type { View } from '../../views/view.ts';
import { routeTo, type Token } from '../pacing/courier.ts';
import { blockers } from '../permissions.ts';
import { LiveMessage } from './live-message.ts';
import { Show } from './show.ts';
import type { Studio } from './studio.ts';

/** An answered interaction, whose token the game's messages can use. */
export interface Touch {
  token: Token;
  channelId: string;
  /** The message that the token knows as `@original`, if the game keeps it current. */
  message?: { id: string; turn: number; isPrivateSheet: boolean };
}

/** Messages follow state: the service tells the presenter each new state, and the presenter makes Discord show it. */
export class Presenter {
  private readonly shows = new Map<string, Show>();

  constructor(private readonly studio: Studio) {
    studio.tables.onChange((game) => this.update(game));
  }

  get size(): number {
    return this.shows.size;
  }

  restore(stored: readonly StoredGame[]): void {
    for (const { game, display } of stored) this.add(game, display);
  }

  /** Has `reply` post a new game's first stage. If it doesn't, the stage is posted like any other. */
  async introduce(gameId: string, reply: (view: View) => Promise<Touch | undefined>): Promise<void> {
    const show = this.shows.get(gameId);
    if (!show) return;
    try {
      const turn = show.game.turn?.number ?? 0;
      const view = await show.channel.stageView();
      const touch = await reply(view);
      if (touch?.message) {
        show.channel.setStage(new LiveMessage(touch.message.id, touch.channelId, this.studio.clock, view), turn);
        this.touch(show.game.id, touch);
      }
    } catch (error) {
      show.channel.doubt();
      throw error;
    } finally {
      show.channel.isHeld = false;
      show.refreshStage();
    }
  }

  touch(gameId: string, { token, channelId, message }: Touch): void {
    const show = this.shows.get(gameId);
    if (!show) return;
    if (channelId === show.game.channelId) {
      show.channel.token = token;
      show.channel.isForbidden = false;
    }
    if (message && message.id === show.channel.stage?.id) show.channel.stage.useToken(token, 'original');
    else if (message) show.sheets.useToken(message, token);
    show.wake();
  }

  repost(gameId: string): void {
    this.withShow(gameId, (show) => show.channel.repost());
  }

  heardChat(gameId: string): void {
    this.withShow(gameId, (show) => show.channel.heardChat());
  }

  lostMessage(gameId: string, messageId: string): void {
    this.withShow(gameId, (show) => show.channel.lostMessage(messageId));
  }

  permissionsChanged(guildId: string): void {
    for (const show of this.shows.values()) {
      if (show.game.guildId !== guildId) continue;
      show.channel.isForbidden = false;
      show.wake();
    }
  }

  /** Answers a typed message. Only a table's latest hint is worth a request. */
  hint(gameId: string, channelId: string, messageId: string, text: string): void {
    if (blockers(this.studio.lacks(channelId)).some((name) => name !== 'AttachFiles')) return;
    this.shows.get(gameId)?.errands.add('hint', {
      urgency: 'guess',
      route: routeTo({ channelId }, 'post'),
      run: () => this.studio.courier.say(channelId, text, messageId),
    });
  }

  async stop(): Promise<void> {
    await Promise.all([...this.shows.values()].map((show) => show.stop()));
  }

  private update(game: Game): void {
    const show = this.shows.get(game.id);
    if (show) show.update(game);
    else this.add(game);
  }

  private add(game: Game, stored?: StoredGame['display']): void {
    this.shows.set(game.id, new Show(this.studio, game, () => this.shows.delete(game.id), stored));
  }

  private withShow(gameId: string, change: (show: Show) => void): void {
    const show = this.shows.get(gameId);
    if (!show) return;
    change(show);
    show.wake();
  }
}
