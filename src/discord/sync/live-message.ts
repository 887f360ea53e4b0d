import { hash } from 'node:crypto';
import type { Clock } from '../../base/clock.ts';
import type { View } from '../../views/view.ts';
import { type Verdict, verdictOn } from '../rest/failure.ts';
import type { Step, Urgency } from '../rest/pacer.ts';
import { type Address, type RestClient, routeTo, type Token } from '../rest/rest-client.ts';
import { moreUrgent } from '../rest/weighted-queue.ts';
import { roomBelow } from './scroll.ts';

/** A minor change waits this long after an edit, so that it may share a stroke's edit. */
const QUIET_MS: Record<Urgency, number> = { event: 0, stroke: 0, sheet: 0, guess: 1000, tick: 2000, recap: 4000 };

interface Shown {
  /** Of the text and the controls. Keeping those themselves, for every table, is much of the garbage collector's work. */
  digest: string;
  pictureKey: string | undefined;
}

function shownOf({ content, rows, picture }: View): Shown {
  return { digest: hash('sha1', JSON.stringify([content, rows])), pictureKey: picture?.key };
}

/** A posted message that follows a view. It remembers what it shows, and uploads a picture only when that changes. */
export class LiveMessage {
  /** How much chat fits below it, going by what it last showed. */
  room: number = Number.POSITIVE_INFINITY;
  private shown: Shown | undefined;
  private wanted: Urgency | null = null;
  private editedAt: number;
  private viaToken: { token: Token; messageId: string } | undefined;

  /** A private reply has no channel to be reached through. Without `view`, there is no telling what it shows. */
  constructor(
    readonly id: string,
    private readonly channelId: string | null,
    private readonly clock: Clock,
    view?: View,
  ) {
    this.editedAt = clock.elapsed();
    if (view) this.noteShown(view);
    else this.forceEdit();
  }

  get isPrivate(): boolean {
    return this.channelId === null;
  }

  /** Undefined once a private reply's token has run out. */
  get address(): Address | undefined {
    if (this.viaToken && this.viaToken.token.expiresAt > this.clock.now()) return this.viaToken;
    return this.channelId === null ? undefined : { channelId: this.channelId, messageId: this.id };
  }

  /** A token knows the follow-ups that it posted by id, and its interaction's own message as `@original`. */
  useToken(token: Token, as: 'original' | 'followUp'): void {
    this.viaToken = { token, messageId: as === 'original' ? '@original' : this.id };
  }

  /** Stops using the token in that address, which has turned out to be dead. */
  dropToken(address: Address): void {
    if (this.viaToken === address) this.viaToken = undefined;
  }

  markStale(urgency: Urgency): void {
    this.wanted = moreUrgent(this.wanted, urgency);
  }

  /** Has it edited even if its view is the same. */
  forceEdit(): void {
    this.shown = undefined;
    this.wanted = 'event';
  }

  /** Drops an edit that can't be made. The next change tries again. */
  cancelEdit(): void {
    this.wanted = null;
  }

  /** The edit that is due, if any. It stays due after a refusal, unless `onRefusal` does something about that. */
  editStep(
    restClient: RestClient,
    view: () => View | Promise<View>,
    onRefusal: (verdict: Verdict, error: unknown) => void,
  ): Step | undefined {
    const { wanted: urgency, address } = this;
    if (!urgency || !address) return undefined;
    const run = async (): Promise<'edited' | 'unneeded' | 'refused'> => {
      this.wanted = null;
      try {
        return await this.edit(restClient, address, await view());
      } catch (error) {
        this.markStale(urgency);
        const verdict = verdictOn(error);
        if (verdict === 'deadToken' && 'token' in address) this.dropToken(address);
        else onRefusal(verdict, error);
        return 'refused';
      }
    };
    return { urgency, route: routeTo(address, 'edit'), notBefore: this.editedAt + QUIET_MS[urgency], run };
  }

  private async edit(restClient: RestClient, address: Address, view: View): Promise<'edited' | 'unneeded'> {
    const [before, after] = [this.shown, shownOf(view)];
    const keepPicture = before !== undefined && before.pictureKey === after.pictureKey;
    if (keepPicture && before.digest === after.digest) return 'unneeded';
    // If the answer gets lost, there is no telling what the message shows.
    this.shown = undefined;
    await restClient.edit(address, view, keepPicture);
    this.noteShown(view, after);
    this.editedAt = this.clock.elapsed();
    return 'edited';
  }

  private noteShown(view: View, shown: Shown = shownOf(view)): void {
    this.shown = shown;
    this.room = roomBelow(view);
  }
}
