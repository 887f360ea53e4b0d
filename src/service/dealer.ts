import type { Clock } from '../base/clock.ts';
import { Queues } from '../base/queues.ts';
import { type Random, shuffled } from '../base/random.ts';
import { fail, ok, type Result } from '../base/result.ts';
import { filterInSlices } from '../base/slices.ts';
import type { Game } from '../game/game.ts';
import { rulesOf } from '../game/modes/index.ts';
import type { Refusal } from '../game/refusal.ts';
import type { Settings } from '../game/settings.ts';
import { IDEAS } from '../game/styles/words.ts';
import { builtInMotifs } from '../motifs/built-in.ts';
import { type Deck, dealMotif, NOTHING_SEEN, type Seen, unseenIn } from '../motifs/deal.ts';
import { type Difficulties, easiest, rankByProgress, readDifficulties } from '../motifs/difficulty.ts';
import { drawableWords } from '../motifs/drawable-words.ts';
import { EASY_DECK, isBuiltInDeck, isOfferedDeck, type Motif } from '../motifs/motif.ts';
import { type Listing, OWN_ID_PREFIX } from '../motifs/own-motif.ts';
import { findPack } from '../motifs/pack-name.ts';
import { DailyMotifStore } from '../store/daily/motifs.ts';
import type { Store } from '../store/store.ts';
import { WorkshopStore } from '../store/workshop/workshop-store.ts';
import { oldestOpenDay } from './daily/schedule.ts';
import type { Policies, PolicyPlace } from './moderation/policies.ts';
import { packsIn } from './workshop/checks.ts';
import { bestSheets, inOfferOrder, meetsNeed, playableDeck, possibleIdeas } from './workshop/pack-deal.ts';

export type DeckChoice = Pick<Settings, 'deck' | 'packSize'>;

interface Deal {
  motif: Motif;
  seen: Seen;
}

/** Brings each turn its sheet, and remembers what every server has seen. */
export class Dealer {
  private readonly queues = new Queues();
  private readonly workshop: WorkshopStore;
  private readonly dailyMotifs: DailyMotifStore;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly policies: Policies,
    private readonly difficulties: Difficulties = readDifficulties(),
  ) {
    this.dailyMotifs = new DailyMotifStore(store.database);
    this.workshop = new WorkshopStore(store.database);
  }

  /** The names of a server's own packs that have something to deal in that channel. */
  async packNames(guildId: string | null, channelId?: string): Promise<string[]> {
    return packsIn(await this.publicListings({ guildId, channelId })).sort((a, b) => a.localeCompare(b, 'en'));
  }

  photo(photoId: string): Promise<Buffer | undefined> {
    return this.workshop.photos.bytes(photoId);
  }

  async findDeck(guildId: string | null, settings: Settings, channelId?: string): Promise<Result<DeckChoice, Refusal>> {
    const { deck: name, language } = settings;
    const listings = name === null || isBuiltInDeck(name) ? [] : await this.publicListings({ guildId, channelId });
    const deck = findPack(packsIn(listings), name ?? '');
    if (deck === undefined) {
      if (name !== null && !isOfferedDeck(name)) {
        const { isRude } = await this.policies.at({ guildId, channelId });
        return fail(isRude(name) ? { code: 'rudeWord' } : { code: 'unknownDeck', text: name });
      }
      const isEmpty = this.builtInDeck(settings).motifs.length === 0;
      return isEmpty ? fail({ code: 'deckLacksLanguage', text: name ?? 'all' }) : ok({ deck: name, packSize: null });
    }
    const motifs = listings.filter((motif) => motif.pack === deck && motif.names[language]);
    if (motifs.length === 0) return fail({ code: 'deckLacksLanguage', text: deck });
    const { needs } = rulesOf({ settings }).styleOf({ settings, turn: null });
    const packSize = motifs.filter((motif) => meetsNeed(motif, needs)).length;
    if (packSize > 0) return ok({ deck, packSize });
    const hasSheets = motifs.some((motif) => meetsNeed(motif, 'sheet'));
    return fail({ code: hasSheets ? 'deckLacksStrokes' : 'deckLacksSheets', text: deck });
  }

  /** The motif for the turn that is waiting for one, or the ideas for its king. */
  deal(game: Game, random: Random): Promise<Motif[]> {
    const placeId = game.guildId ?? game.channelId;
    return this.queues.run(placeId, async () => {
      const seen = (await this.store.servers.seen(placeId)) ?? NOTHING_SEEN;
      // Ideas are names only, so the pictures stay unseen.
      if (rulesOf(game).styleOf(game).needs === 'ideas') return this.ideas(game, seen, random);
      const dealt = (await this.dealFromPack(game, seen, random)) ?? (await this.dealBuiltIn(game, seen, random));
      await this.store.servers.saveSeen(placeId, dealt.seen);
      return [dealt.motif];
    });
  }

  private async publicListings(place: PolicyPlace): Promise<Listing[]> {
    if (place.guildId === null) return [];
    const { isPublic } = await this.policies.at(place);
    return filterInSlices(place.guildId, await this.workshop.motifs.listings(place.guildId), isPublic);
  }

  private async dealBuiltIn(game: Game, seen: Seen, random: Random): Promise<Deal> {
    const deck = await this.dealableDeck(game);
    const unseen = unseenIn(deck, seen);
    const { turnsPlayed, turnCount } = rulesOf(game);
    const progress = { played: turnsPlayed(game), turns: turnCount(game) };
    const rank = rankByProgress(unseen.length > 0 ? unseen : deck.motifs, progress, this.difficulties, random);
    return dealMotif(deck, seen, random, rank);
  }

  /**
   * A reveal would give away a daily motif that is under way in some zone, or repeat a word that the server has blocked.
   * Such motifs are dealt only if there is no other.
   */
  private async dealableDeck(game: Game): Promise<Deck> {
    const deck = this.builtInDeck(game.settings);
    const isAllowed = await this.allowedIn(game);
    const dailyIds = await this.dailyMotifs.idsFrom(oldestOpenDay(this.clock.now()));
    const motifs = deck.motifs.filter((motif) => !dailyIds.includes(motif.id) && isAllowed(motif));
    return motifs.length > 0 ? { ...deck, motifs } : deck;
  }

  private async allowedIn(game: Game): Promise<(builtIn: Motif) => boolean> {
    const { language } = game.settings;
    const { isBlocked } = await this.policies.at(game);
    return ({ answers }) => !isBlocked(language, answers[language]?.[0] ?? '');
  }

  private async dealFromPack(game: Game, seen: Seen, random: Random): Promise<Deal | undefined> {
    const { guildId, listings, deck } = await this.packOf(game);
    const motifs = bestSheets(game, deck, seen);
    if (motifs.length === 0) return undefined;
    const dealt = dealMotif({ ...deck, motifs }, seen, random);
    const { id, photoId } = dealt.motif;
    // Marked before the motif is read: a deletion then either spares the photo, or is noticed here.
    if (photoId) await this.workshop.photos.markDealt(photoId);
    const motif = await this.workshop.motifs.withId(guildId, id);
    const isAsListed = motif?.answers[game.settings.language] && motif.photoId === photoId && !motif.review;
    return isAsListed ? { motif, seen: withoutDeleted(dealt.seen, listings) } : this.dealFromPack(game, seen, random);
  }

  private async ideas(game: Game, seen: Seen, random: Random): Promise<Motif[]> {
    const { guildId, deck } = await this.packOf(game);
    const ideas: Motif[] = [];
    for (const { id } of possibleIdeas(game, deck).slice(0, IDEAS)) {
      const motif = await this.workshop.motifs.withId(guildId, id);
      if (motif?.answers[game.settings.language] && !motif.review) ideas.push(motif);
    }
    const { deck: name, language } = game.settings;
    const nameOf = ({ answers }: Motif): string | undefined => answers[language]?.[0]?.toLowerCase();
    const taken = new Set([...game.history.map((turn) => turn.name?.toLowerCase()), ...ideas.map(nameOf)]);
    const words = name !== null && isOfferedDeck(name) ? [] : drawableWords(language);
    const spare =
      words.length > 0
        ? inOfferOrder(game, words).filter(await this.allowedIn(game))
        : await this.pictureIdeas(game, seen, random);
    const isTaken = (motif: Motif): number => Number(taken.has(nameOf(motif)));
    return [...ideas, ...spare.sort((a, b) => isTaken(a) - isTaken(b))].slice(0, IDEAS);
  }

  /** The pictures that the server hasn't seen go first. */
  private async pictureIdeas(game: Game, seen: Seen, random: Random): Promise<Motif[]> {
    const deck = await this.dealableDeck(game);
    const unseen = new Set(unseenIn(deck, seen));
    return shuffled(deck.motifs, random).sort((a, b) => Number(unseen.has(b)) - Number(unseen.has(a)));
  }

  /** The deck is empty if the game has no pack, or its pack has been deleted. */
  private async packOf(game: Game): Promise<{ guildId: string; listings: readonly Listing[]; deck: Deck<Listing> }> {
    const { deck: name } = game.settings;
    const guildId = game.guildId ?? '';
    const listings = name === null || isBuiltInDeck(name) ? [] : await this.workshop.motifs.listings(guildId);
    const pack = findPack(packsIn(listings), name ?? '');
    const { isPublic } = await this.policies.at(game);
    const deck = playableDeck(
      game,
      await filterInSlices(guildId, listings, (listing) => listing.pack === pack && isPublic(listing)),
    );
    return { guildId, listings, deck };
  }

  /** The chosen built-in deck's motifs that have the game's language. A pack is filled up from all the pictures. */
  private builtInDeck({ deck, language }: Settings): Deck {
    const name = deck !== null && isOfferedDeck(deck) ? deck : undefined;
    const all = name === EASY_DECK ? easiest(builtInMotifs(), this.difficulties) : builtInMotifs(name);
    const motifs = all.filter(({ answers }) => answers[language]);
    // Going through part of a deck must not count as having seen all of it.
    return { key: `${name ?? ''}${motifs.length < all.length ? ` ${language}` : ''}`, motifs };
  }
}

function withoutDeleted(seen: Seen, listings: readonly Listing[]): Seen {
  const ids = new Set(listings.map(({ id }) => id));
  const kept = Object.entries(seen.motifs).filter(([id]) => ids.has(id) || !id.startsWith(OWN_ID_PREFIX));
  return { ...seen, motifs: Object.fromEntries(kept) };
}
