// A post can go through without our hearing of it: its answer gets lost, or the process is killed.
// Before anything more is posted, the channel is searched for such strays, so that none is doubled.
import type { APIMessage } from 'discord.js';
import { PAGE, routeTo } from '../pacing/courier.ts';
import { verdictOn } from '../pacing/failure.ts';
import type { Step } from '../pacing/pacer.ts';
import { nextAnnouncement } from './announcements.ts';
import { turnOfMessage } from './recognise.ts';
import type { Show } from './show.ts';

/** A post that has failed on its way back may still be landing. */
const LANDING_MS = 500;

export class Strays {
  /** Set until the search is through. `after` is the last message that it has seen. */
  private search: { after: string | null; notBefore: number } | undefined;
  /** Where the history can't be read, the gateway's echoes of the bot's posts stand in for it. */
  private echoes: APIMessage[] = [];

  constructor(
    private readonly show: Show,
    isRestored: boolean,
  ) {
    if (isRestored) this.search = { after: show.display.lastPostId, notBefore: 0 };
  }

  get areSuspected(): boolean {
    return this.search !== undefined;
  }

  suspect(): void {
    this.search = { after: this.show.display.lastPostId, notBefore: performance.now() + LANDING_MS };
  }

  heard(message: APIMessage): void {
    if (!this.show.access.canReadHistory) this.echoes = [...this.echoes.slice(-4), message];
  }

  searchStep(): Step {
    const { game, studio, access } = this.show;
    const { after = null, notBefore = 0 } = this.search ?? {};
    const run = async (): Promise<'unneeded' | undefined> => {
      if (!access.canReadHistory) {
        this.claim(this.echoes.splice(0));
        this.search = undefined;
        return 'unneeded';
      }
      try {
        const page = await studio.courier.list(game.channelId, after);
        const last = page.at(-1);
        this.claim(page.filter(({ author }) => studio.isOwn(author.id)));
        this.search = after && last && page.length === PAGE ? { after: last.id, notBefore } : undefined;
      } catch (error) {
        if (access.judge(verdictOn(error), error) === 'never') this.search = undefined;
      }
    };
    return { urgency: 'event', route: routeTo({ channelId: game.channelId }, 'list'), notBefore, run };
  }

  /** Takes the bot's messages, oldest first, and records those that are this game's. */
  private claim(messages: readonly APIMessage[]): void {
    const { show } = this;
    for (const message of messages) {
      if (!show.isAfterLastPost(message.id)) continue;
      const turn = turnOfMessage(message, show.game.id);
      // Before the game's first post, a message with the same words is an earlier game's.
      const announcement = show.display.lastPostId === null ? undefined : nextAnnouncement(show);
      if (turn !== undefined) show.stage.adopt(message.id, turn);
      else if (announcement?.view().content.trim() === message.content) {
        show.notePost(message.id);
        announcement.markDone();
        show.saveDisplay();
      }
    }
  }
}
