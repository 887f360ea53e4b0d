import { randomBytes } from 'node:crypto';
import { Queues } from '../../base/queues.ts';
import { fail, ok, type Result } from '../../base/result.ts';
import type { Listing, Maker } from '../../motifs/own-motif.ts';
import { type DrawingKey, ExhibitStore } from '../../store/moderation/exhibits.ts';
import type { Store } from '../../store/store.ts';
import type { Basics } from '../basics.ts';
import type { Gallery, Viewer } from '../standings/gallery.ts';

export type ModerationProblem = 'needsModerator' | 'notYourDrawing' | 'drawingGone' | 'noLog' | 'notBarred';

/** A member of a server, as a front end vouches for them. */
export type Member = Pick<Maker, 'id' | 'guildId' | 'isModerator'>;

/** The drawings of deleted motifs. The tag is given only to whoever deleted those. */
export interface Leftovers {
  tag: string;
  count: number;
}

type Outcome<Value = undefined> = Promise<Result<Value, ModerationProblem>>;

/** Bars, and what is taken out of the gallery or reported. The workshop has the review of motifs. */
export class Moderation {
  private readonly exhibits: ExhibitStore;
  private readonly reports = new Queues();

  constructor(
    store: Store,
    private readonly basics: Basics,
    private readonly gallery: Gallery,
  ) {
    this.exhibits = new ExhibitStore(store.database);
  }

  async setBarred({ id, guildId, isModerator }: Member, playerId: string, isBarred: boolean): Outcome {
    const { policies, tables, moderationLog } = this.basics;
    if (!isModerator) return fail('needsModerator');
    if ((await policies.at({ guildId })).isBarred(playerId) === isBarred)
      return isBarred ? ok(undefined) : fail('notBarred');
    await policies.setBarred(guildId, playerId, isBarred);
    const game = tables.seatOf(playerId);
    if (isBarred && game?.guildId === guildId) await tables.act(game.id, { type: 'barred', playerId });
    void moderationLog.record(guildId, { kind: isBarred ? 'barred' : 'unbarred', byId: id, playerId });
    return ok(undefined);
  }

  /** A moderator needn't see its channel, as a report may have brought it to them. */
  async removeDrawing({ id, guildId, isModerator }: Member, key: Omit<DrawingKey, 'guildId'>): Outcome {
    const drawing = await this.gallery.turn(guildId, key.gameId, key.number);
    if (drawing && !isModerator && drawing.kingId !== id) return fail('notYourDrawing');
    if (!drawing || !(await this.exhibits.remove({ ...key, guildId }))) return fail('drawingGone');
    void this.basics.moderationLog.record(guildId, { kind: 'removed', byId: id, drawing });
    return ok(undefined);
  }

  /** A drawing is posted once, however many report it. */
  report(viewer: Viewer, { gameId, number }: Omit<DrawingKey, 'guildId'>): Outcome {
    const { clock, moderationLog } = this.basics;
    const { id, guildId } = viewer;
    const key = { guildId, gameId, number };
    return this.reports.run(`${gameId} ${number}`, async () => {
      const drawing = await this.gallery.drawing(viewer, gameId, number);
      if (!drawing) return fail('drawingGone');
      if (await this.exhibits.isReported(key)) return ok(undefined);
      if (!(await moderationLog.record(guildId, { kind: 'reported', byId: id, drawing }))) return fail('noLog');
      await this.exhibits.markReported(key, clock.now());
      return ok(undefined);
    });
  }

  /** For motifs that the member has just deleted. A name alone may be another motif's, so only a moderator goes by it. */
  async leftoversOf(
    { guildId, isModerator }: Member,
    deleted: readonly Pick<Listing, 'id' | 'names'>[],
  ): Promise<Leftovers> {
    const tag = `deleted-${randomBytes(8).toString('hex')}`;
    const ids = deleted.map(({ id }) => id);
    const names = new Set(isModerator ? deleted.flatMap((motif) => Object.values(motif.names)) : []);
    return { tag, count: await this.exhibits.tag(guildId, ids, [...names], tag) };
  }

  async removeLeftovers({ id, guildId }: Member, tag: string): Outcome<number> {
    const count = tag.startsWith('deleted-') ? await this.exhibits.removeTagged(guildId, tag) : 0;
    if (count === 0) return fail('drawingGone');
    void this.basics.moderationLog.record(guildId, { kind: 'cleared', byId: id, count });
    return ok(count);
  }
}
