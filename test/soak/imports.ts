// Imports that a kill may cut short. Each has a server of its own, and must end up whole or not at all.
import { createCanvas } from '@napi-rs/canvas';
import { expect } from 'vitest';
import { type Guild, MissedInteractionError, type StandIn } from '../../src/playground/stand-in/stand-in.ts';
import type { Store } from '../../src/store/store.ts';

const MOTIFS = 1500;
const photo = createCanvas(64, 64).toBuffer('image/png').toString('base64');

function fileWith(strokes: string) {
  const motifs = Array.from({ length: MOTIFS }, (_, index) => ({
    answers: { en: [`motif ${index}`] },
    points: 'A1 B2 C5',
    strokes,
    ...(index === 0 && { photo }),
  }));
  return { name: 'pack.json', bytes: Buffer.from(JSON.stringify({ format: 1, name: 'soak', motifs })) };
}

export class Imports {
  private readonly begun: { guild: Guild; isConfirmed(): boolean }[] = [];

  constructor(
    private readonly standIn: StandIn,
    private readonly strokes = '1-2-3',
  ) {}

  /** Resolves once the bot has taken the command, or missed it. */
  async begin() {
    const guild = this.standIn.addGuild();
    const [channel, person] = [guild.addChannel('workshop'), guild.addMember('Importer')];
    const isConfirmed = () => channel.messages.some(({ content }) => content.includes(`${MOTIFS} motifs added`));
    this.begun.push({ guild, isConfirmed });
    await person.command(channel, 'motif import', { file: fileWith(this.strokes) }).catch((error) => {
      if (!(error instanceof MissedInteractionError)) throw error;
    });
    return isConfirmed;
  }

  /** Returns how many ended each way. */
  async check({ database }: Store) {
    const outcomes = { whole: 0, nothing: 0 };
    for (const { guild, isConfirmed } of this.begun) {
      const rowsIn = async (table: 'motifs' | 'photos') =>
        (await database.selectFrom(table).select('id').where('guild_id', '=', guild.id).execute()).length;
      const stored = [await rowsIn('motifs'), await rowsIn('photos')];
      const isWhole = isConfirmed() || stored[0]! > 0;
      expect(stored).toEqual(isWhole ? [MOTIFS, 1] : [0, 0]);
      outcomes[isWhole ? 'whole' : 'nothing']++;
    }
    return outcomes;
  }
}
