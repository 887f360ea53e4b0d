import type { Language } from '../base/language.ts';
import type { Random } from '../base/random.ts';
import { fail, ok, type Result } from '../base/result.ts';
import type { Game } from '../game/game.ts';
import { IDEAS } from '../game/modes/artist.ts';
import type { Refusal } from '../game/refusal.ts';
import type { Settings } from '../game/settings.ts';
import { builtInMotifs } from '../motifs/built-in.ts';
import { type Deck, dealMotif, NOTHING_SEEN } from '../motifs/deal.ts';
import { isBuiltInDeck, type Motif } from '../motifs/motif.ts';
import type { Store } from '../store/store.ts';
import { Queues } from './queues.ts';

export type DeckChoice = Pick<Settings, 'deck' | 'packSize'>;

/** Brings each turn its sheet, and remembers what every server has seen. */
export class Dealer {
  private readonly queues = new Queues();

  constructor(private readonly store: Store) {}

  /** The names of a server's own packs. */
  async packNames(_guildId: string | null): Promise<string[]> {
    return [];
  }

  async photo(_photoId: string): Promise<Buffer | undefined> {
    return undefined;
  }

  async findDeck(_guildId: string | null, name: string, _language: Language): Promise<Result<DeckChoice, Refusal>> {
    return isBuiltInDeck(name) ? ok({ deck: name, packSize: null }) : fail({ code: 'unknownDeck', text: name });
  }

  /** The motif for the turn that is waiting for one, or an artist's ideas. */
  deal(game: Game, random: Random): Promise<Motif[]> {
    const placeId = game.guildId ?? game.channelId;
    const deck: Deck = { key: game.settings.deck ?? '', motifs: builtInMotifs(game.settings.deck ?? undefined) };
    return this.queues.run(placeId, async () => {
      let seen = (await this.store.servers.seen(placeId)) ?? NOTHING_SEEN;
      const isArtist = game.settings.mode === 'artist';
      const motifs: Motif[] = [];
      while (motifs.length < (isArtist ? IDEAS : 1)) {
        const dealt = dealMotif(deck, seen, random, (motif) => (motifs.includes(motif) ? 0 : 1));
        motifs.push(dealt.motif);
        seen = dealt.seen;
      }
      // An artist is shown names only, so the pictures stay unseen.
      if (!isArtist) await this.store.servers.saveSeen(placeId, seen);
      return motifs;
    });
  }
}
