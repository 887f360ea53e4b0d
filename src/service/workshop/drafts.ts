import { randomBytes } from 'node:crypto';
import { fail, ok } from '../../base/result.ts';
import { strokeKey } from '../../drawing/stroke.ts';
import type { Language } from '../../languages/index.ts';
import { buildAnswers, buildName, type MotifParts } from '../../motifs/build-motif.ts';
import { type Draft, type DraftStart, reworked, startDraft } from '../../motifs/editor/draft.ts';
import { type Edit, editDraft } from '../../motifs/editor/edit.ts';
import { caughtUp, conflictOf, DELETED, revisionOf } from '../../motifs/editor/version.ts';
import { WORKSHOP_LIMITS } from '../../motifs/limits.ts';
import { type Maker, mayChange, namesOf, type OwnMotif, shareName } from '../../motifs/own-motif.ts';
import { nameOf } from '../../motifs/pack.ts';
import { givenName } from '../../motifs/pack-entry.ts';
import { nameKey } from '../../motifs/pack-name.ts';
import { photoOf } from '../../store/workshop/photos.ts';
import { checkedMotif, checkedPhoto } from './checks.ts';
import type { Library } from './library.ts';
import type { WorkshopParts, WorkshopResult } from './parts.ts';
import { announceWaiting, isRudeMotif } from './screening.ts';

/** What the editor's form holds. */
export interface Naming extends Pick<MotifParts, 'answers' | 'domain'> {
  pack: string;
}

/** Motifs in the making. Each is its maker's alone, and every step of it is stored. */
export class Drafts {
  constructor(
    private readonly parts: WorkshopParts,
    private readonly library: Library,
  ) {}

  of(maker: Maker): Promise<Draft[]> {
    return this.parts.store.drafts.of(maker);
  }

  async withId(maker: Maker, draftId: string): Promise<WorkshopResult<Draft>> {
    const [draft] = await this.parts.store.drafts.of(maker, draftId);
    return draft ? ok(draft) : fail({ code: 'draftGone' });
  }

  /** Starts a new motif, or takes up the maker's draft of that name. */
  async begin(maker: Maker, naming: Naming, points?: string, photo?: Buffer): Promise<WorkshopResult<Draft>> {
    const named = checkedNaming(naming);
    if (!named.ok) return named;
    const placed = points ? checkedMotif({ ...named.value, points, mayLackStrokes: true }) : undefined;
    if (placed && !placed.ok) return placed;
    const start = { ...named.value, points: placed?.value.points ?? [], strokes: [] };
    // Better to hear of a taken name or a full server now than after the drawing.
    const admitted = await this.library.admit(maker, start);
    if (!admitted.ok) return admitted;

    const isSame = (draft: Draft): boolean =>
      !draft.motifId && nameKey(draft.pack) === nameKey(start.pack) && shareName(namesOf(draft), namesOf(start));
    return this.open(maker, { ...start, pack: admitted.value.pack }, photo, isSame, (draft) => {
      const hasSynonyms = Object.values(start.answers).some((answers) => answers.length > 1);
      const renamed = hasSynonyms ? { ...draft, answers: { ...draft.answers, ...start.answers } } : draft;
      if (!placed) return renamed;
      const { pen, held, isAdding } = startDraft({ ...start, id: draft.id });
      return { ...reworked(renamed, { points: start.points, strokes: [], pen, held }), isAdding, aim: {} };
    });
  }

  /** Starts a change to a saved motif, or takes up the one that the maker has begun. */
  async revise(maker: Maker, motif: OwnMotif, photo?: Buffer): Promise<WorkshopResult<Draft>> {
    if (!mayChange(maker, motif)) return fail({ code: 'notYours' });
    return this.open(maker, revisionOf(motif), photo, (draft) => draft.motifId === motif.id);
  }

  resume(maker: Maker, known: Draft, photo?: Buffer): Promise<WorkshopResult<Draft>> {
    return this.open(maker, known, photo, (draft) => draft.id === known.id);
  }

  edit(maker: Maker, draftId: string, edit: Edit): Promise<WorkshopResult<Draft>> {
    return this.holding(maker, draftId, async (before) => {
      const draft = editDraft(before, edit);
      const { store } = this.parts;
      if (draft.photoId === before.photoId) await store.drafts.update(draft);
      else await store.change(maker.guildId, ({ drafts }) => drafts.update(draft));
      return ok(draft);
    });
  }

  rename(maker: Maker, draftId: string, naming: Naming): Promise<WorkshopResult<Draft>> {
    return this.holding(maker, draftId, async (before) => {
      // Languages that the form lacks keep their answers. So does a list that wasn't touched, as it may hold commas.
      const changed = Object.entries(naming.answers).filter(
        ([language, text]) => text !== before.answers[language as Language]?.join(', '),
      );
      const wanted = { ...naming, answers: { ...before.answers, ...Object.fromEntries(changed) } };
      const named = checkedNaming(wanted);
      if (!named.ok) return fail(await this.library.screened(maker, named.problem));
      if (isRudeMotif(await this.parts.policies.at(maker), named.value)) return fail({ code: 'rudeName' });
      return this.stored({ ...before, ...named.value, notice: undefined, typed: undefined });
    });
  }

  /** Keeps what a refused form held, for when it is opened again. */
  keepTyped(maker: Maker, draftId: string, typed: Draft['typed']): Promise<WorkshopResult<Draft>> {
    return this.holding(maker, draftId, (draft) => this.stored({ ...draft, typed }));
  }

  /**
   * A refusal leaves the draft's work as it is. A motif that has changed since the draft began is overwritten only if
   * `overwrites` is its version.
   */
  save(maker: Maker, draftId: string, overwrites?: string): Promise<WorkshopResult<OwnMotif>> {
    return this.holding(maker, draftId, async (draft) => {
      const { answers, domain, points, strokes, pack, photoId, motifId } = draft;
      const conflict = conflictOf(draft, await this.savedOf(maker, draft));
      const isOutdated = conflict !== undefined && conflict !== overwrites;
      if (isOutdated || draft.conflict) await this.stored({ ...draft, conflict: isOutdated ? conflict : undefined });
      if (isOutdated) return fail({ code: conflict === DELETED ? 'deletedMeanwhile' : 'changedMeanwhile' });

      // Going back along a line is the easy way to move the pen, and no second stroke.
      const keys = strokes.map(strokeKey);
      const once = strokes.filter((stroke, index) => keys.indexOf(strokeKey(stroke)) === index);
      const built = checkedMotif({ answers, domain, points, strokes: once, mayLackStrokes: photoId !== undefined });
      if (!built.ok) return built;
      const motif = await this.library.admit(maker, { ...built.value, pack, photoId }, motifId);
      if (!motif.ok) return motif;
      await this.parts.store.change(maker.guildId, async ({ motifs, drafts, forgotten }) => {
        if (motif.value.authorId === maker.id) await forgotten.remove(maker.id);
        await motifs.put(maker.guildId, [motif.value]);
        await drafts.remove(draftId);
      });
      await announceWaiting(this.parts, maker, [motif.value]);
      return motif;
    });
  }

  /** Drops the draft's work, and starts again from the motif as it is saved now. */
  reload(maker: Maker, draftId: string): Promise<WorkshopResult<Draft>> {
    return this.holding(maker, draftId, async (before) => {
      const saved = await this.savedOf(maker, before);
      if (!saved) return this.stored(caughtUp(before, saved));
      const draft = startDraft({ ...revisionOf(saved), id: draftId });
      await this.parts.store.change(maker.guildId, ({ drafts }) => drafts.update(draft));
      return ok(draft);
    });
  }

  discard(maker: Maker, draftId: string): Promise<WorkshopResult<Draft>> {
    return this.holding(maker, draftId, async (draft) => {
      await this.parts.store.change(maker.guildId, ({ drafts }) => drafts.remove(draftId));
      return ok(draft);
    });
  }

  private async savedOf({ guildId }: Maker, { motifId }: Draft): Promise<OwnMotif | undefined> {
    return motifId ? this.parts.store.motifs.withId(guildId, motifId) : undefined;
  }

  private async stored(draft: Draft): Promise<WorkshopResult<Draft>> {
    await this.parts.store.drafts.update(draft);
    return ok(draft);
  }

  private holding<Value>(
    maker: Maker,
    draftId: string,
    task: (draft: Draft) => Promise<WorkshopResult<Value>>,
  ): Promise<WorkshopResult<Value>> {
    return this.parts.queues.run(maker.guildId, async () => {
      const draft = await this.withId(maker, draftId);
      return draft.ok ? task(draft.value) : draft;
    });
  }

  private async open(
    maker: Maker,
    start: Omit<DraftStart, 'id'>,
    upload: Buffer | undefined,
    isSame: (draft: Draft) => boolean,
    takeUp: (draft: Draft) => Draft = (draft) => draft,
  ): Promise<WorkshopResult<Draft>> {
    const { store, queues, policies } = this.parts;
    if ((await policies.at(maker)).isBarred(maker.id)) return fail({ code: 'barred' });
    const prepared = await checkedPhoto(maker.guildId, upload, nameOf(start));
    if (!prepared.ok) return prepared;
    const photo = prepared.value && photoOf(maker.guildId, maker.id, prepared.value);
    const withPhoto = photo && { photoId: photo.id };

    return queues.run(maker.guildId, async () => {
      const drafts = await this.of(maker);
      const found = drafts.find(isSame);
      const known = found && caughtUp(found, await this.savedOf(maker, found));
      const limit = WORKSHOP_LIMITS.drafts;
      if (!known && drafts.length >= limit) return fail({ code: 'tooManyDrafts', limit });
      const draft: Draft = known
        ? { ...takeUp(known), ...withPhoto, tab: known.tab === 'draw' && !photo ? 'draw' : 'points', notice: undefined }
        : startDraft({ ...start, ...withPhoto, id: randomBytes(8).toString('hex') });
      await store.change(maker.guildId, async (within) => {
        await within.forgotten.remove(photo?.id);
        await within.photos.add(maker.guildId, photo ? [photo] : []);
        await (known ? within.drafts.update(draft) : within.drafts.add(maker, draft));
      });
      return ok(draft);
    });
  }
}

function checkedNaming(naming: Naming): WorkshopResult<Pick<Draft, 'answers' | 'domain' | 'pack'>> {
  const answers = buildAnswers(naming.answers);
  const domain = buildName(naming.domain ?? '');
  const motifName = givenName(naming);
  if (!answers.ok) return fail({ code: 'badMotif', problems: [{ ...answers.problem, motifName, field: 'answers' }] });
  if (!domain.ok) return fail({ code: 'badMotif', problems: [{ ...domain.problem, motifName, field: 'domain' }] });
  return ok({ answers: answers.value, domain: domain.value.toLowerCase() || undefined, pack: naming.pack });
}
