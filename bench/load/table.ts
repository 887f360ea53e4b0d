// The players at one table. They go by what Discord shows them, and note how long it takes.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/base/random.ts';
import {
  type Channel,
  type Interaction,
  type Message,
  MissedInteractionError,
  type Person,
  type StandIn,
} from '../../src/playground/stand-in/stand-in.ts';
import { type Shows, type Tally, Waits } from './tally.ts';

const POLL_MS = 100;
const PATIENCE_MS = 15_000;
export const WRONG = 'blorb';

export class LoadTable {
  readonly channel: Channel;
  readonly players: Person[];
  board: Message | undefined;
  /** NaN once the closing message is up. */
  turnOnShow = 0;
  /** Whether the board has changed while the run was measured. */
  wasActive = false;
  private turn = 0;
  private checkedGuesses = 0;
  private readonly boardWaits: Waits;
  private readonly sheetWaits: Waits;

  constructor(
    standIn: StandIn,
    readonly tally: Tally,
    readonly random: Random,
    { people, shard }: { people: number; shard: number },
  ) {
    const guild = standIn.addGuild({ shard });
    this.channel = guild.addChannel('games');
    this.players = Array.from({ length: people }, (_, seat) => guild.addMember(`Player ${seat + 1}`));
    [this.boardWaits, this.sheetWaits] = [new Waits(tally), new Waits(tally)];
  }

  /** One of the bot's public messages has been posted or edited, in the channel or in a player's DM. */
  saw(message: Message): void {
    const { buttons } = message;
    const turn = Number(buttons.map(({ custom_id = '' }) => /^game:\w+:(\d+):/.exec(custom_id)?.[1]).find(Boolean));
    if (message.channel !== this.channel) {
      if (turn !== this.turn) return;
      this.sheetWaits.saw(message);
      this.checkGuesses(message);
      return;
    }
    if (!Number.isNaN(turn)) this.board = message;
    this.wasActive ||= this.tally.isMeasuring;
    if (!Number.isNaN(turn) || message.button(/^again:/)) this.turnOnShow = turn;
    // A reveal ends the wait for the moves that never made it.
    if (message.picture?.name === 'reveal.png') this.close();
    else if (turn === this.turn) this.boardWaits.saw(message);
  }

  beginTurn(number: number): void {
    this.close();
    this.turn = number;
    this.checkedGuesses = 0;
  }

  close(): void {
    this.boardWaits.close();
    this.sheetWaits.close();
  }

  /** Makes a move, and times the messages that should come to show it. */
  async move(
    interact: () => Promise<Interaction>,
    shown: { board?: Shows; trace?: Shows; sheet?: Shows },
  ): Promise<void> {
    const { boardMs, traceMs, sheetMs } = this.tally;
    const callOffs = [
      shown.board && this.boardWaits.expect(shown.board, boardMs),
      shown.trace && this.boardWaits.expect(shown.trace, boardMs, traceMs),
      shown.sheet && this.sheetWaits.expect(shown.sheet, sheetMs),
    ];
    if (this.tally.isMeasuring) this.tally.presses++;
    if (!(await this.act(interact))?.reply?.content.startsWith('⚠️')) return;
    this.tally.refused++;
    for (const callOff of callOffs) callOff?.();
  }

  act(interact: () => Promise<Interaction>): Promise<Interaction | undefined> {
    return interact().catch((error: unknown) => {
      if (!(error instanceof MissedInteractionError)) throw error;
      this.tally.missed++;
      return undefined;
    });
  }

  command(person: Person, name: string, options = {}): Promise<Interaction | undefined> {
    return this.act(() => person.command(this.channel, name, options));
  }

  /** `act` counts from 1. */
  async every(gapMs: number, isDone: () => boolean, act: (count: number) => unknown, endsAt = Infinity): Promise<void> {
    let at = performance.now() + this.random() * gapMs;
    for (let count = 1; ; count++, at += gapMs) {
      await sleep(Math.min(at, endsAt) - performance.now());
      if (this.tally.isOver || at >= endsAt || isDone()) return;
      act(count);
    }
  }

  async timeEvent(task: () => Promise<unknown>): Promise<void> {
    const [start, counts] = [performance.now(), this.tally.isMeasuring];
    await task();
    if (counts) this.tally.eventMs.push(performance.now() - start);
  }

  /** Gives up a while after the run is over. */
  async wait<Value>(condition: () => Value): Promise<Value> {
    for (let leftMs = PATIENCE_MS; !condition() && leftMs > 0; leftMs -= this.tally.isOver ? POLL_MS : 0) {
      await sleep(POLL_MS);
    }
    return condition();
  }

  // The king's list numbers the turn's wrong guesses. One that was lost, doubled or taken for right shifts the numbers.
  private checkGuesses({ selects: [list] }: Message): void {
    const [newest] = list && 'options' in list ? list.options : [];
    const count = Number(newest?.label.split(`${WRONG} `)[1]);
    if (!(count > this.checkedGuesses)) return;
    this.tally.guessesChecked += count - this.checkedGuesses;
    this.checkedGuesses = count;
    if (Number(newest!.value) !== count) this.tally.guessesMisjudged++;
  }
}
